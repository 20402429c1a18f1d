"""The notebooks as readers get them: in the page, and as downloads that work in any folder."""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from web.comments import without_comments
from web.exercises import exercises, tags
from web.repository import Repository, configured

Notebook = dict[str, Any]

PAGE = r"(?P<page>[\w-]+)\.(?:ipynb|md|html)(?P<anchor>[#?][^\s)\"]*)?"
MARKDOWN_LINK = re.compile(rf"\[(?P<text>[^\[\]]*)\]\({PAGE}\)")
HTML_LINK = re.compile(rf'<a href="{PAGE}">(?P<text>.*?)</a>')

SOLUTION = {"code_prompt_show": "Show the solution", "code_prompt_hide": "Hide the solution"}
NOTE = (
    "*This notebook is a page of the book “Illusory Correlation”. It needs the library"
    " `illusory_lib`: the book's page [“Rerun anything”](rerun.md) says how to install it.*"
)
INSTALL = """\
# This installs the library where it is missing, as on Colab.
# If you are then asked to restart the session, do so and run the notebook again.
from importlib.util import find_spec

if not find_spec("illusory_lib"):
    %pip install --quiet "git+{url}@{branch}\""""


def without_checks(text: str) -> Notebook:
    notebook: Notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = without_comments("".join(cell["source"]))
    return notebook


def _relink(text: str, pattern: re.Pattern[str], form: str, repository: Repository | None) -> str:
    """Point links at the published book. While it has no address, keep only their words."""

    def replace(link: re.Match[str]) -> str:
        if not repository:
            return link["text"]
        url = f"{repository.book_url}/chapters/{link['page']}.html{link['anchor'] or ''}"
        return form.format(text=link["text"], url=url)

    return pattern.sub(replace, text)


def _unrun_cell(name: str, source: str) -> dict[str, Any]:
    unrun: dict[str, Any] = {"metadata": {}, "outputs": [], "execution_count": None}
    return {"cell_type": "code", "id": name, "source": source, **unrun}


def standalone(text: str, repository: Repository | None) -> Notebook:
    """A notebook that expects no other file beside it, with an empty cell for each answer."""
    notebook = without_checks(text)
    for index, exercise in reversed(exercises(notebook["cells"]).items()):
        notebook["cells"].insert(index, _unrun_cell(f"answer-{exercise.number}", ""))
    opening: list[dict[str, Any]] = [{"cell_type": "markdown", "id": "note", "source": NOTE}]
    if repository:
        source = INSTALL.format(url=repository.url, branch=repository.branch)
        opening.append(_unrun_cell("install", source))
    notebook["cells"][:0] = [cell | {"metadata": {}} for cell in opening]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = _relink(cell["source"], MARKDOWN_LINK, "[{text}]({url})", repository)
        for output in cell.get("outputs", []):
            if html := "".join(output.get("data", {}).get("text/html", "")):
                form = '<a href="{url}">{text}</a>'
                output["data"]["text/html"] = _relink(html, HTML_LINK, form, repository)
    return notebook


def prepare_page(app: Sphinx, page: str, source: list[str]) -> None:
    if Path(app.env.doc2path(page)).suffix == ".ipynb":
        notebook = without_checks(source[0])
        for cell in notebook["cells"]:
            if "solution" in tags(cell):
                cell["metadata"]["mystnb"] = SOLUTION
        source[0] = json.dumps(notebook)


def write_downloads(app: Sphinx, error: Exception | None) -> None:
    """Replace the plain copies that the theme's download button points to."""
    if error or app.builder.name != "html":
        return
    for page in app.env.found_docs:
        if (path := Path(app.env.doc2path(page))).suffix == ".ipynb":
            notebook = standalone(path.read_text(encoding="utf-8"), configured(app.config))
            Path(app.outdir, "_sources", f"{page}.ipynb").write_text(json.dumps(notebook, indent=1))


def setup(app: Sphinx) -> None:
    app.connect("source-read", prepare_page)
    app.connect("build-finished", write_downloads)
