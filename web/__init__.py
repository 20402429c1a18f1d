"""What the HTML book adds to the notebooks, as a Sphinx extension. See docs/publishing.md."""

from sphinx.application import Sphinx

PARTS = ("cells", "comments", "guesses", "notebooks", "repository", "runtime", "tasks")


def setup(app: Sphinx) -> None:
    app.add_css_file("book.css")
    app.add_css_file("controls.css")
    for script in ("widgets.js", "python.js", "cells.js", "figures.js"):
        app.add_js_file(script, loading_method="defer")
    for part in PARTS:
        app.setup_extension(f"{__name__}.{part}")
