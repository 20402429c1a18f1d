"""A figure as SVG in short lines, where a small change to the figure changes few lines."""

import io
import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring

from matplotlib.figure import Figure

SHARED = ("clip-path", "style")
HASHED_ID = re.compile(r"\b(?:[mph]|C\d+_\d+_)[0-9a-f]{10}\b")
PATH_PIECE = re.compile(r"C[^MLQC]*|(?:[MLQ][^MLQC]*){1,4}")
ROOT = (
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'\n"
    " width='{width}' height='{height}' viewBox='{viewBox}' stroke-linejoin='round'>"
)


def _coarse(number: re.Match[str]) -> str:
    return f"{round(float(number[0]) + 1e-7, 2) + 0.0:g}"


def _settle(root: Element) -> None:
    """Last-bit differences between machines would reach coordinates, and ids hashed from them."""
    ids: dict[str, str] = {}
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        attributes, element.attrib = element.attrib, {}
        for name, value in attributes.items():
            value = re.sub(r"-?\d+\.\d{3,}", _coarse, " ".join(value.replace("'", "").split()))
            value = HASHED_ID.sub(lambda hashed: ids.setdefault(hashed[0], f"id{len(ids)}"), value)
            if not value.startswith("rotate(-0 "):
                element.set(re.sub(r"\{.*xlink\}", "xlink:", name), value)


def _shapes(parent: Element) -> Iterator[Element]:
    """What is drawn, without matplotlib's numbered groups, which one more artist renumbers."""
    for child in parent:
        if child.tag == "g" and set(child.keys()) <= {"id", "clip-path"}:
            for shape in _shapes(child):
                if shape.tag != "defs" and "clip-path" in child.attrib:
                    shape.set("clip-path", child.attrib["clip-path"])
                yield shape
        elif child.find("style") is None:  # its rule would stop shapes inheriting from groups
            yield child


def _take_look(shape: Element) -> str:
    """Remove and return the attributes that a group can hold for `shape`."""
    if re.search(r"(^| )opacity", shape.get("style", "")):  # a group would blend overlaps first
        return ""
    return "".join(f" {name}='{shape.attrib.pop(name)}'" for name in SHARED if name in shape.attrib)


def _element(shape: Element, inside: str) -> str:
    if path := shape.get("d"):
        shape.set("d", "\n ".join(piece.strip() for piece in PATH_PIECE.findall(path)))
    tag = shape.tag + "".join(f" {name}='{escape(value)}'" for name, value in shape.items())
    return f"<{tag}>{inside}</{shape.tag}>" if inside else f"<{tag}/>"


def _whole(shape: Element) -> str:
    children = "".join(f"\n {_whole(child)}" for child in shape)
    if shape.tag == "text":  # space between its parts would be drawn
        children = children.replace("\n <tspan ", "<tspan\n ")
    return _element(shape, children if len(shape) else escape(shape.text or "", quote=False))


def as_svg(drawing: Figure) -> str:
    """The same on every machine. Neighbours that look alike name their colour once."""
    file = io.StringIO()
    drawing.savefig(
        file, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
    )
    root = fromstring(file.getvalue())
    _settle(root)
    lines = [ROOT.format_map(root.attrib)]
    for look, shapes in groupby(_shapes(root), _take_look):
        lines += [f"<g{look}>", *(f" {_whole(shape)}" for shape in shapes), "</g>"]
    return "\n".join([*lines, "</svg>"]).replace("</g>\n<g", "</g><g")
