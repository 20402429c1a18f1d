"""Keep the checks on the prose, which are comments, out of the pages and the search index."""

import re
from pathlib import Path

from sphinx.application import Sphinx


def without_comments(markdown: str) -> str:
    return re.sub(r"<!--.*?-->", "", markdown, flags=re.DOTALL)


def prepare_page(app: Sphinx, page: str, source: list[str]) -> None:
    if Path(app.env.doc2path(page)).suffix == ".md":
        source[0] = without_comments(source[0])


def clean_downloads(app: Sphinx, _error: Exception | None) -> None:
    for file in Path(app.outdir, "_sources").rglob("*.md"):
        file.write_text(without_comments(file.read_text(encoding="utf-8")), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.connect("source-read", prepare_page)
    app.connect("build-finished", clean_downloads)
