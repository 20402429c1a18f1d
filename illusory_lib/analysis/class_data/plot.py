"""Ratings against each model's predictions, one panel for each model."""

from os import PathLike
from typing import Any

import numpy as np
from matplotlib import rc_context

from illusory_lib.analysis.class_data.report import Report
from illusory_lib.analysis.comparison import Comparison, mean_interval
from illusory_lib.analysis.comparison.least_squares import NEGLIGIBLE
from illusory_lib.display.figures import MODEL, PEOPLE, reference_line, styled
from illusory_lib.table import rounded

COLUMNS = 4
MARKERS = "os^Dv<>P"  # as many conditions as a legend can tell apart


def draw_model(axes: Any, comparison: Comparison, model: str) -> None:
    """Mean ratings against one model: as fitted, with its line, or else at its defaults."""
    conditions = comparison.conditions
    if fit := comparison.fits.get(model):
        x = fit.raw
        ends = [x.argmin(), x.argmax()]
        axes.plot(x[ends], fit.fitted[ends], color=MODEL)
        detail = "constant" if fit.r is None else f"r = {rounded(fit.r, 2)}"
        detail += ", leading" * (model in comparison.leading)
    else:
        x = np.array([comparison.predictions[c.table][model] for c in conditions], float)
        detail = "undefined" if np.isnan(x).all() else "not fitted"
    if len(conditions) <= len(MARKERS):
        for condition, at, marker in zip(conditions, x, MARKERS, strict=False):
            label = " ".join(filter(None, [condition.study, condition.name]))
            axes.plot([at, at], np.array(mean_interval(condition), float), color=PEOPLE, lw=1)
            label = f"{condition.table} {_short(label)}"
            axes.plot(at, condition.mean, marker, color=PEOPLE, fillstyle="none", label=label)
    else:
        axes.plot(x, [c.mean for c in conditions], "o", color=PEOPLE, markersize=3, alpha=0.6)
    if np.ptp(x) < NEGLIGIBLE:  # or the axis would magnify rounding error
        axes.set_xlim(x[0] - 0.5, x[0] + 0.5)
    reference_line(axes)
    axes.locator_params("x", nbins=3)
    axes.set_title(f"{model}\n{detail}")


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"


def save_plot(report: Report, path: str | PathLike[str]) -> None:
    """Draw every task in `report` to a file, in the format that its suffix names."""
    models = {task: [*each.fits, *each.unfitted] for task, each in report.tasks.items()}
    rows = -(-max(map(len, models.values())) // COLUMNS)
    canvas = styled(width=2.6 * COLUMNS, height=(2.3 * rows + 1) * len(models))
    # Labels come from the file, where a $ is only a dollar sign.
    with canvas as (drawing, unused), rc_context({"text.parse_math": False}):
        unused.remove()
        blocks = drawing.subfigures(len(models), squeeze=False).flat
        for block, (task, comparison) in zip(blocks, report.tasks.items(), strict=True):
            legend: dict[str, Any] = {}
            for place, model in enumerate(models[task], 1):
                axes = block.add_subplot(rows, COLUMNS, place, sharey=next(iter(block.axes), None))
                draw_model(axes, comparison, model)
                axes.set_xlabel("Prediction")
                handles, labels = axes.get_legend_handles_labels()
                legend |= dict(zip(labels, handles, strict=True))
            block.suptitle(_short(task) or "Ratings against predictions")
            block.supylabel("Mean rating", fontsize="medium")
            if legend:
                block.legend(legend.values(), legend, loc="outside lower center", ncols=2)
        drawing.savefig(path, dpi=150)
