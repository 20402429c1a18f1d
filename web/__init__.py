"""What the HTML book adds to the notebooks, as a Sphinx extension."""

from importlib.util import find_spec

from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    app.add_css_file("book.css")
    if find_spec("web.tasks"):
        app.setup_extension("web.tasks")
