"""Scripts that only one page loads: the book's own, and those that come from npm."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from web import fetch


def add_to_page(app: Sphinx, page: str, scripts: Iterable[str]) -> None:
    def add(app: Sphinx, name: str, *_: Any) -> None:
        if name == page:
            for script in scripts:
                app.add_js_file(script, priority=600, loading_method="defer")

    app.connect("html-page-context", add)


def copy_from_npm(app: Sphinx, package: str, version: str, file: str, *, without: str) -> None:
    """Put a file from the package's `dist` in `_static`. `without` says what is lost with it."""

    def copy(app: Sphinx, error: Exception | None) -> None:
        if error or app.builder.name != "html":
            return
        target = Path(app.outdir, "_static", file)
        try:
            shutil.copy(fetch.npm_package(package, version) / "dist" / file, target)
        except fetch.Unavailable as reason:
            logging.getLogger(__name__).info(f"{without}: {reason}.", color="red")
            target.touch()

    app.connect("build-finished", copy)
