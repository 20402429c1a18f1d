"""Mark the places for each code cell's controls and each exercise's answer, for static/cells.js."""

import json
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from web.exercises import Cell, exercises, tags

SCRIPTS = ("answers.js", "cell-notices.js", "cell-view.js", "cells.js")


def printed(cell: Cell) -> str:
    """A saved cell's output as text, which a run in the page should give again."""
    return "".join(
        "".join(output["text"] if "text" in output else [*output["data"]["text/plain"], "\n"])
        for output in cell["outputs"]
    )


def _place(attributes: str) -> nodes.raw:
    return nodes.raw("", f"<div {attributes}></div>", format="html")


def add_places(app: Sphinx, doctree: nodes.document) -> None:
    path = Path(app.env.doc2path(app.env.docname))
    if path.suffix != ".ipynb":
        return
    cells = json.loads(path.read_bytes())["cells"]
    by_solution = exercises(cells)
    for node in list(doctree.findall(nodes.container)):
        if node.get("nb_element") != "cell_code_source":
            continue
        box = node.parent
        cell = cells[box["cell_index"]]
        if "needs-install" in tags(cell):
            node += _place('class="cell-controls" data-needs-install')
        else:
            node += _place(f'class="cell-controls" data-printed="{escape(printed(cell))}"')
        if exercise := by_solution.get(box["cell_index"]):
            key = f"{path.stem}/{exercise.key}"
            answer = _place(f'data-answer="{escape(key)}" data-exercise="{exercise.number}"')
            box.parent.insert(box.parent.index(box), answer)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_places)
    for script in SCRIPTS:
        app.add_js_file(script, loading_method="defer")
