"""The slides that the guide for teachers offers, written beside the built pages."""

from pathlib import Path

from sphinx.application import Sphinx

from web.repository import configured
from web.slides.deck import write_deck
from web.slides.lecture import lecture

FILE = "first-impressions.pptx"  # students see the name on the projector


def write_slides(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.name == "html" and "chapters/teachers" in app.env.found_docs:
        repository = configured(app.config)
        book_url = repository.book_url if repository else None
        write_deck(lecture(), Path(app.outdir, FILE), app.config.author, book_url)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", write_slides)
