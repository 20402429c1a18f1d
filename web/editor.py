"""The book's `editor/` folder: the parts of prism-code-editor that static/rich-editor.js uses."""

import re
import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util import logging

from web import fetch

VERSION = "5.4.0"
OUR_MODULE = Path(__file__).with_name("static") / "rich-editor.js"
IMPORT = re.compile(r'^import (?:[^"]* from )?"([^"]+)";', re.MULTILINE)


def _imports(module: Path) -> list[str]:
    return IMPORT.findall(module.read_text(encoding="utf-8"))


def _with_imports(module: Path) -> set[Path]:
    return {module.resolve()}.union(*(_with_imports(module.parent / to) for to in _imports(module)))


def publish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    folder = Path(app.outdir, "editor")
    shutil.rmtree(folder, ignore_errors=True)
    try:
        package = fetch.npm_package("prism-code-editor", VERSION).resolve()
    except fetch.Unavailable as reason:
        logging.getLogger(__name__).info(f"The editor will be a plain box: {reason}.", color="red")
        return
    built = package / "dist"
    # The whole package has hundreds of languages.
    used = [built / name.removeprefix("../editor/") for name in _imports(OUR_MODULE)]
    for file in {built / "layout.css"}.union(*map(_with_imports, used)):
        copy = folder / file.relative_to(built)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    shutil.copy(package / "LICENSE", folder)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", publish)
    app.add_css_file("editor.css")
    app.add_js_file("editor.js", loading_method="defer")
