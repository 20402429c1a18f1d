"""Give each code cell a place for its controls, which static/cells.js fills."""

import json
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx


def printed(cell: dict[str, Any]) -> str:
    """A saved cell's output as text, which a run in the page should give again."""
    return "".join(
        "".join(output["text"] if "text" in output else [*output["data"]["text/plain"], "\n"])
        for output in cell["outputs"]
    )


def add_controls(app: Sphinx, doctree: nodes.document) -> None:
    path = Path(app.env.doc2path(app.env.docname))
    if path.suffix != ".ipynb":
        return
    cells = json.loads(path.read_bytes())["cells"]
    for node in doctree.findall(nodes.container):
        if node.get("nb_element") == "cell_code_source":
            cell = cells[node.parent["cell_index"]]
            if "needs-install" in cell["metadata"].get("tags", []):
                data = "data-needs-install"
            else:
                data = f'data-printed="{escape(printed(cell))}"'
            node += nodes.raw("", f'<div class="cell-controls" {data}></div>', format="html")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_controls)
