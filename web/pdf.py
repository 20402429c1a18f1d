"""Print the built HTML book as one PDF: `python -m web.pdf HTML_FOLDER PDF_FILE`."""

import sys
import tempfile
from collections.abc import Iterator
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import Browser

from web import chromium

DOCUMENT = """<!DOCTYPE html>
<html lang="en" data-theme="light"><meta charset="utf-8"><title>{title}</title>
<link rel="stylesheet" href="{static}/pygments.css">
<link rel="stylesheet" href="{static}/book.css">
<link rel="stylesheet" href="{static}/print.css">
<script>MathJax = {{options: {{processHtmlClass: "math"}}}}</script>
<script defer src="{static}/mathjax/tex-svg-full.js"></script>
<header><p class="title">{title}</p><p>{author}</p><nav>{contents}</nav></header>
{articles}</html>"""


def _pages(folder: Path) -> Iterator[tuple[str, BeautifulSoup]]:
    """Each page's file name and HTML, in reading order."""
    name: str | None = "index.html"
    while name:
        page = BeautifulSoup((folder / name).read_text(encoding="utf-8"), "html.parser")
        yield name, page
        following = page.select_one("link[rel=next]")
        name = str(following["href"]) if following else None


def _part(page: BeautifulSoup, selector: str) -> Tag:
    return page.select(selector)[0]


def _for_paper(part: Tag, name: str) -> Tag:
    """Unfold a part of the page `name`, and make its ids and links work in one long document."""
    for unwanted in part.select(
        "script, form.explorer, .headerlink, .tag_hide-input details, .toctree-wrapper"
    ):
        unwanted.extract()
    for folded in part.select("details"):
        folded["open"] = ""
    for target in part.select("[id]"):
        target["id"] = f"{name}-{target['id']}"
    for link in part.select("a[href]"):
        url = urlsplit(str(link["href"]))
        if url.path.startswith("../"):  # a download, which only the site has
            link.unwrap()
        elif not url.scheme:
            link["href"] = f"#{url.path or name}" + (f"-{url.fragment}" if url.fragment else "")
    for figure in part.select("figure[data-slider]"):
        value = figure.select("data")[int(str(figure["data-start"]))]["value"]
        figure.select("figcaption")[0].append(f" ({figure['data-slider']}: {value}.)")
    return part


def document(html: Path) -> str:
    """The whole book as one plain page."""
    pages = dict(_pages(html / "chapters"))
    front = pages["index.html"]
    return DOCUMENT.format(
        title=escape(_part(front, ".logo__title").text),
        author=escape(_part(front, ".component-author").text),
        static=(html / "_static").resolve().as_uri(),
        contents=_for_paper(_part(front, ".bd-docs-nav > div"), "index.html"),
        articles="".join(
            f'<div class="page" id="{name}">{_for_paper(_part(page, "article"), name)}</div>'
            for name, page in pages.items()
        ),
    )


def print_book(browser: Browser, html: Path, pdf: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, browser.new_page() as page:
        file = Path(folder, "book.html")
        file.write_text(document(html), encoding="utf-8")
        page.goto(file.as_uri(), timeout=0)
        page.evaluate("MathJax.startup.promise")
        page.pdf(path=pdf, prefer_css_page_size=True, outline=True, tagged=True)


if __name__ == "__main__":
    html, pdf = map(Path, sys.argv[1:])
    with chromium.launch(chromium.find() or sys.exit(chromium.MISSING)) as browser:
        print_book(browser, html, pdf)
    print(f"The PDF is {pdf}.")
