"""Mark the quotations that ask the reader to guess, for book.css to style."""

from docutils import nodes
from sphinx.application import Sphinx


def mark(_app: Sphinx, doctree: nodes.document) -> None:
    for quotation in doctree.findall(nodes.block_quote):
        if quotation.astext().startswith("Guess first."):
            quotation["classes"].append("guess")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", mark)
