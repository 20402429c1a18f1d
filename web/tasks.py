"""Puts the library's trial orders, counts and predictions into chapters/tasks.md.

static/tasks.js runs the tasks, and writes the reader's own answers into the `data-slot` elements.
"""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from illusory_lib.data import musca
from illusory_lib.data.contingency import TRIAL_TYPES, Contingency
from illusory_lib.data.costello_watts import HAMILTON_GIFFORD, TABLE_1
from illusory_lib.models.indices import outcome_rates
from illusory_lib.models.registry import predict
from illusory_lib.models.trial_orders import trial_order
from illusory_lib.table import Table

ORDERS_PER_DESIGN = 100
GROUP_NAMES = ("Pelna", "Tovik")
STATEMENTS = Path(__file__).with_name("task_statements.json")
DENSITIES = {"high": musca.EXPERIMENT_HIGH, "low": musca.EXPERIMENT_LOW}
MODEL_LABELS = {
    "delta-p": "The counts alone (ΔP)",
    "succession": "Rule of Succession",
    "recall": "The rule, after forgetting",
    "rescorla-wagner": "Rescorla–Wagner",
}


def _design(table: Contingency) -> dict[str, object]:
    orders = [trial_order(table, musca.LONGEST_RUN, seed=i) for i in range(ORDERS_PER_DESIGN)]
    return {"counts": asdict(table), "orders": orders}


def designs() -> str:
    """Everything that the script needs, inside the page so that it works from file://."""
    statements = json.loads(STATEMENTS.read_text(encoding="utf-8"))
    everything = {
        "trialTypes": TRIAL_TYPES,
        "groups": {**_design(TABLE_1), "names": GROUP_NAMES, "statements": statements},
        "martian": {density: _design(table) for density, table in DENSITIES.items()},
    }
    return f'<script type="application/json" id="task-designs">{json.dumps(everything)}</script>'


def _html(table: Table) -> str:
    """The table, with a slot for the script wherever a cell says {name}."""
    return re.sub(r"\{([\w-]+)\}", r'<span data-slot="\1"></span>', table._repr_html_())


def _percent(*shares: float) -> list[float]:
    return [100 * share for share in shares]


def _predictions(table: Contingency) -> list[float]:
    values = predict(table).values
    return [100 * value for model in MODEL_LABELS if (value := values[model]) is not None]


def groups_counts() -> str:
    a, b, c, d = TABLE_1
    people = (group.people.frequent for group in HAMILTON_GIFFORD)
    rows = [
        ("Desirable cards", a, c),
        ("Undesirable cards", b, d),
        ("Desirable, %", *_percent(*outcome_rates(TABLE_1))),
        ("Your estimate, %", "{majority-estimate}", "{minority-estimate}"),
        ("People in 1976, %", *_percent(*people)),
    ]
    return _html(Table(["Group", "{majority} (majority)", "{minority} (minority)"], rows, places=0))


def groups_models() -> str:
    rows = [("You", "{rating}"), *zip(MODEL_LABELS.values(), _predictions(TABLE_1), strict=True)]
    return _html(Table(["Judge", "Gap, in points"], rows, places=1))


def _for_each_density(table_for: Callable[[str], Table]) -> str:
    """One hidden table for each density. The script shows the reader's."""
    return "".join(
        f'<div data-density="{density}" hidden>{_html(table_for(density))}</div>'
        for density in DENSITIES
    )


def _martian_counts(density: str) -> Table:
    a, b, c, d = table = DENSITIES[density]
    rows = [
        ("Felt sick", a, c),
        ("Felt fine", b, d),
        ("Sick, %", *_percent(*outcome_rates(table))),
    ]
    title = f"Your records: {density} outcome density"
    return Table(["Records", "Carrots", "No carrots"], rows, places=0, title=title)


def _martian_models(density: str) -> Table:
    reader = ("You", *("{rating}" if column == density else "–" for column in DENSITIES))
    models = zip(MODEL_LABELS.values(), *map(_predictions, DENSITIES.values()), strict=True)
    header = ["Judge", *(f"{column.capitalize()} density" for column in DENSITIES)]
    return Table(header, [reader, *models], places=1)


PARTS: dict[str, Callable[[], str]] = {
    "designs": designs,
    "groups-counts": groups_counts,
    "groups-models": groups_models,
    "martian-counts": partial(_for_each_density, _martian_counts),
    "martian-models": partial(_for_each_density, _martian_models),
}


class FromLibrary(SphinxDirective):
    """`{task-part} NAME` stands for the HTML of that entry in `PARTS`."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()  # the library can change while the page's source does not
        return [nodes.raw("", PARTS[self.arguments[0]](), format="html")]


def setup(app: Sphinx) -> None:
    app.add_directive("task-part", FromLibrary)
    app.add_css_file("tasks.css")
    app.add_js_file("tasks.js", loading_method="defer")
