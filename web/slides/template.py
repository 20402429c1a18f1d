"""An empty wide presentation. Its master and layouts hold the look, for a teacher to change."""

import re
from typing import Any, NamedTuple

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.presentation import Presentation as Deck
from pptx.util import Inches

from illusory_lib.display.figures import MODEL

WIDTH, HEIGHT = 40 / 3, 7.5
MARGIN = 0.5
FULL = WIDTH - 2 * MARGIN
FONT = "Arial"  # LibreOffice has a font with the same widths, so lines break alike

PLACEHOLDER = """<p:sp {namespaces}><p:nvSpPr><p:cNvPr id="{id}" name="{name}"/>
<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
<p:nvPr><p:ph type="{kind}" {index} hasCustomPrompt="1"/></p:nvPr></p:nvSpPr><p:spPr/>
<p:txBody><a:bodyPr anchor="{anchor}"/><a:lstStyle><a:lvl1pPr {indent}>
<a:spcBef><a:spcPts val="{space}"/></a:spcBef>{bullet}<a:defRPr sz="{size}"/></a:lvl1pPr>
</a:lstStyle><a:p><a:r><a:rPr lang="en-GB"/><a:t>{name}</a:t></a:r></a:p></p:txBody></p:sp>"""
SLIDE_NUMBER = f"""<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="99" name="Slide number"/>
<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
<p:nvPr><p:ph type="sldNum" sz="quarter" idx="12"/></p:nvPr></p:nvSpPr><p:spPr/>
<p:txBody><a:bodyPr/><a:lstStyle/><a:p>
<a:fld id="{{C1FF6DA9-008F-8B48-92A6-B652298478BF}}" type="slidenum"><a:t>#</a:t></a:fld>
</a:p></p:txBody></p:sp>"""


class Place(NamedTuple):
    kind: str
    prompt: str  # seen while editing, and never in the show
    box: tuple[float, float, float, float]  # left, top, width and height, in inches
    points: int = 36
    anchor: str = "t"
    bullets: bool = False


TITLE = Place("title", "Title", (MARGIN, 0.2, FULL, 0.8), anchor="ctr")
TEXT = Place("body", "Text", (MARGIN, 1.4, FULL, 5.4), bullets=True)
CREDIT = Place("body", "Credit", (MARGIN, 6.95, FULL - 0.9, 0.45), 18, "ctr")
LAYOUTS = {
    "Opening": {
        "title": Place("title", "Title", (1, 2, FULL - 1, 1.5), 66, "b"),
        "text": Place("body", "Subtitle", (1, 3.7, FULL - 1, 2)),
    },
    "Text": {"title": TITLE, "text": TEXT},
    "Sources": {"title": TITLE, "text": TEXT._replace(points=24, bullets=False)},
    "Table": {
        "title": TITLE,
        "table": Place("tbl", "Table", (MARGIN + 0.1, 1.3, FULL - 0.2, 3.9)),
        "text": Place("body", "Text", (MARGIN, 5.4, FULL, 1.45), anchor="ctr"),
        "credit": CREDIT,
    },
    "Figure": {
        "title": TITLE,
        "figure": Place("pic", "Figure", (MARGIN, 1, FULL, 5.95)),
        "credit": CREDIT,
    },
    # A teacher's picture goes in an "obj", since a "pic" would crop it.
    "Result": {
        "title": TITLE,
        "result": Place("obj", "Add the figure that you saved", (MARGIN, 1, FULL, 5.3)),
        "text": Place("body", "Text", (MARGIN, 6.3, FULL, 0.65), 32, "ctr"),
    },
    "Link": {
        "title": TITLE,
        "text": TEXT._replace(box=(MARGIN, 1.4, 7, 4.7)),
        "code": Place("obj", "Add the QR code", (7.7, 1.05, 5.1, 5.1)),
        "link": Place("body", "Paste the link", (MARGIN, 6.2, FULL, 0.75), 24, "ctr"),
    },
}


def move(shape: Any, *box: float) -> None:
    shape.left, shape.top, shape.width, shape.height = map(Inches, box)


def add_slide_number(page: Any) -> None:
    page.shapes.element.insert_element_before(parse_xml(SLIDE_NUMBER), "p:extLst")


def _add_placeholder(layout: Any, index: int, place: Place) -> None:
    xml = PLACEHOLDER.format(
        namespaces=nsdecls("p", "a"),
        id=index + 2,
        index=f'idx="{index}"' if index else "",  # LibreOffice ignores a title that has one
        name=place.prompt,
        kind=place.kind,
        anchor=place.anchor,
        size=100 * place.points,
        space=1800 if place.anchor == "t" else 0,
        indent="" if place.bullets else 'marL="0" indent="0"',
        bullet="" if place.bullets else "<a:buNone/>",
    )
    layout.shapes.element.insert_element_before(parse_xml(xml), "p:extLst")
    move(layout.placeholders.get(idx=index), *place.box)


def _restyle(master: Any) -> None:
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    xml = theme.blob.decode().replace("Calibri", FONT)
    theme.blob = re.sub(r'(?<=<a:accent1><a:srgbClr val=")\w+', MODEL[1:], xml).encode()
    [heading] = master.element.xpath(".//p:titleStyle//a:defRPr")
    heading.attrib.update({"b": "1", "sz": str(100 * TITLE.points)})
    heading.getparent().set("algn", "l")
    heading.xpath(".//a:schemeClr")[0].set("val", "accent1")
    title, text, date, footer, number = master.placeholders
    number.element.xpath(".//a:defRPr")[0].set("sz", str(100 * CREDIT.points))
    _, top, _, height = CREDIT.box
    move(title, *TITLE.box)
    move(text, *TEXT.box)
    move(date, MARGIN, top, 3, height)
    move(footer, 4, top, WIDTH - 8, height)
    move(number, WIDTH - MARGIN - 0.8, top, 0.8, height)


def empty_deck() -> Deck:
    """python-pptx cannot add a layout, so its own are emptied and filled again."""
    deck = Presentation()
    deck.slide_width, deck.slide_height = Inches(WIDTH), Inches(HEIGHT)
    del deck.element.xpath("p:sldSz")[0].attrib["type"]
    _restyle(deck.slide_master)
    for spare in list(deck.slide_layouts)[len(LAYOUTS) :]:
        deck.slide_layouts.remove(spare)
    for layout, (name, places) in zip(deck.slide_layouts, LAYOUTS.items(), strict=True):
        layout.name = name
        del layout.element.attrib["type"]
        for shape in list(layout.shapes):
            layout.shapes.element.remove(shape.element)
        for index, place in enumerate(places.values()):
            _add_placeholder(layout, index, place)
        add_slide_number(layout)
    return deck
