"""The comparison of each task in a file, as text, HTML and JSON."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from html import escape
from typing import Any

from illusory_lib.analysis.class_data.ratings_file import RatingsFile
from illusory_lib.analysis.comparison import Comparison, mean_interval
from illusory_lib.analysis.comparison.fitting import Fit
from illusory_lib.table import Table

MOST_CONDITIONS_SHOWN = 200
MOST_TABLES_SHOWN = 6


@dataclass(frozen=True, repr=False)
class Report:
    """One comparison for each task (named "" if the file has none), and what was read."""

    tasks: dict[str, Comparison]
    file: RatingsFile

    @property
    def unrated(self) -> tuple[int, ...]:
        """The numbers of the rows with no rating."""
        return tuple(each.row for each in self.file.unrated)

    @property
    def rows(self) -> int:
        """The number of rows with a rating."""
        return sum(comparison.rows for comparison in self.tasks.values())

    def _parts(self) -> Iterator[str | Table]:
        yield f"Rows with a rating: {self.rows:,}."
        yield from self.file.notes
        if self.file.unreadable:
            yield f"Unreadable, left out: {len(self.file.unreadable):,}."
            yield from map(str, self.file.unreadable)
        for task, comparison in self.tasks.items():
            if task:
                yield f"Task: {task}"
            if len(comparison.conditions) <= MOST_CONDITIONS_SHOWN:
                yield comparison.conditions_table()
            else:
                yield f"There are {len(comparison.conditions):,} conditions: --json lists them."
            if len(comparison.predictions) <= MOST_TABLES_SHOWN:
                yield comparison.predictions_table()
            if comparison.fits:
                yield from (comparison.table(), comparison.conclusion)
                yield from (comparison.parameters_table(), comparison.signs_table())
            yield from comparison.notes

    def __repr__(self) -> str:
        blocks = (f"\n{part}\n" if isinstance(part, Table) else part for part in self._parts())
        return "\n".join(blocks).replace("\n\n\n", "\n\n").replace(".\nTask: ", ".\n\nTask: ")

    def _repr_html_(self) -> str:
        return "\n".join(
            part._repr_html_() if isinstance(part, Table) else f"<p>{escape(part)}</p>"
            for part in self._parts()
        )

    def as_dict(self) -> dict[str, Any]:
        """What `illusory compare --json` prints."""
        each = self.tasks.values()
        return {
            "rows": self.rows,
            "unrated_rows": len(self.unrated),
            "repeats": self.file.repeats,
            "ignored_columns": self.file.ignored_columns,
            "unreadable": [asdict(each) for each in self.file.unreadable],
            "models": [model for comparison in each for model in _models(comparison)],
            "conditions": [row for comparison in each for row in _conditions(comparison)],
            "notes": [{"task": c.task, "note": note} for c in each for note in c.notes]
            + [{"task": "", "note": note} for note in self.file.warnings],
        }


def _scores(fit: Fit) -> dict[str, Any]:
    return {
        "r": fit.r,
        "rmse": fit.rmse,
        "adjusted_rmse": fit.adjusted_rmse,
        "held_out_rmse": fit.held_out_rmse,
        "held_out_interval": fit.held_out and fit.held_out.interval,
        "held_out_by_study": fit.held_out and fit.held_out.by_study,
        "free_parameters": fit.free_parameters,
        "parameters": fit.parameters,
        "intercept": fit.intercept,
        "slope": fit.slope,
        "negative_slope": fit.is_reversed,
        "sign_matches": fit.sign_matches,
        "zero_predictions": fit.zero_predictions,
    }


def _models(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for name, fit in comparison.fits.items():
        label = {"name": name, "task": comparison.task, "rows": comparison.rows}
        standing = {"rank": comparison.ranks[name], "leading": name in comparison.leading}
        through_zero = {"through_zero": _scores(comparison.through_zero[name])}
        yield label | standing | _scores(fit) | through_zero
    for name, reason in comparison.unfitted.items():
        scores = {"leading": False} | dict.fromkeys(["rank", "r", "rmse", "held_out_rmse"])
        yield {"name": name, "task": comparison.task, "rows": 0, **scores, "unfitted": reason}


def _conditions(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for condition in comparison.conditions:
        yield {
            "task": condition.task,
            "study": condition.study,
            "condition": condition.name,
            **vars(condition.table),
            "n": condition.n,
            "mean": condition.mean,
            "interval": mean_interval(condition) if condition.n > 1 else None,
            "predictions": comparison.predictions[condition.table].values,
        }
