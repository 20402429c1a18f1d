"""The scripts that only some pages load."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from web import fetch

CHART_JS = "4.6.4"
SCRIPTS = {
    "chapters/class-data": ["python-form.js", "class-page.js"],
    "chapters/explorer": ["chart.umd.min.js", "pile-chart.js", "python-form.js", "explorer.js"],
    "chapters/ledger": ["ledger.js"],
}


def copy_chart_js(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    copy = Path(app.outdir, "_static", "chart.umd.min.js")
    try:
        shutil.copy(fetch.npm_package("chart.js", CHART_JS) / "dist" / copy.name, copy)
    except fetch.Unavailable as reason:
        logging.getLogger(__name__).info(f"The explorer will not draw: {reason}.", color="red")
        copy.touch()


def add_scripts(app: Sphinx, page: str, *_: Any) -> None:
    for script in SCRIPTS.get(page, []):
        app.add_js_file(script, priority=600, loading_method="defer")


def setup(app: Sphinx) -> None:
    app.add_css_file("class-page.css")
    app.add_css_file("explorer.css")
    app.connect("html-page-context", add_scripts)
    app.connect("build-finished", copy_chart_js)
