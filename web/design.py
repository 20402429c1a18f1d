"""The scripts of chapters/design.md, where a teacher makes a link to an experiment."""

from sphinx.application import Sphinx

from web import scripts, tasks

PAGE = "chapters/design"
QRCODE_GENERATOR = "2.0.4"
SCRIPTS = (
    *tasks.LINK_SCRIPTS,
    "qrcode.js",
    "qr-code.js",
    "python-form.js",
    "design-form.js",
    "design.js",
)


def setup(app: Sphinx) -> None:
    app.add_css_file("design.css")
    scripts.add_to_page(app, PAGE, SCRIPTS)
    without = "The designer will draw no QR codes"
    scripts.copy_from_npm(app, "qrcode-generator", QRCODE_GENERATOR, "qrcode.js", without=without)
    tasks.keep_book_title_off(app, PAGE)
