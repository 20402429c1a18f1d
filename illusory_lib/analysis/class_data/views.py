"""What to show a class about one task: rows of dots, and the tests that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from illusory_lib.analysis.class_data import design
from illusory_lib.analysis.class_data.outcomes import (
    Outcome,
    card_shares,
    rating_outcomes,
    regression_outcomes,
)
from illusory_lib.analysis.class_data.published import (
    Published,
    published_estimates,
    published_means,
)
from illusory_lib.data.ratings import Condition
from illusory_lib.models.indices import delta_p

MOST_ROWS, MOST_DOTS = 12, 5000


@dataclass(frozen=True)
class Row:
    """`kind` chooses the colour. `reference` is what the evidence alone would give."""

    label: str
    condition: Condition
    kind: str
    reference: float | None
    published: list[Published]


@dataclass(frozen=True)
class View:
    """One figure and its tests. The axis reaches `ends`, and `reference` names the rows'."""

    title: str
    axis: str
    ends: Sequence[float]
    reference: str
    rows: list[Row]
    outcomes: list[Outcome]

    @property
    def can_be_drawn(self) -> bool:
        dots = sum(row.condition.n for row in self.rows)
        return len(self.rows) <= MOST_ROWS and dots <= MOST_DOTS


def views(conditions: Sequence[Condition]) -> Iterator[View]:
    """The ratings in one task's conditions, and in the groups task the two estimates too."""
    ordered = design.in_order(conditions)
    labels = design.labels(ordered)
    yield _ratings(ordered, labels)
    for label, condition in zip(labels, ordered, strict=True):
        if any(condition.estimates) and _has_both_groups(condition):
            yield _estimates(condition, f": {label}" * (len(ordered) > 1))


def _has_both_groups(condition: Condition) -> bool:
    return bool(condition.table.with_cue and condition.table.without_cue)


def _ratings(conditions: list[Condition], labels: list[str]) -> View:
    is_groups = all(map(design.is_groups, conditions))
    densities = sorted({condition.table.outcome_density for condition in conditions})
    kinds = dict(zip(densities, ["low", "high"], strict=True)) if len(densities) == 2 else {}

    def row(label: str, condition: Condition) -> Row:
        gap = 100 * delta_p(condition.table) if is_groups and _has_both_groups(condition) else None
        kind = "" if is_groups else kinds.get(condition.table.outcome_density, "")
        return Row(label, condition, kind, gap, published_means(condition))

    rows, outcomes = list(map(row, labels, conditions)), rating_outcomes(conditions)
    if is_groups:
        axis = "Gap (above 0: minority linked to rare acts)"
        return View("The gap", axis, [0], "the cards’ gap", rows, outcomes)
    ends = [end for condition in conditions for end in condition.scale or [0]]
    return View("The ratings", "Rating", ends, "", rows, outcomes)


def _estimates(condition: Condition, which: str) -> View:
    columns = zip(*filter(None, condition.estimates), strict=True)
    rows = [
        Row(group, replace(condition, ratings=given, estimates=()), group, share, published)
        for group, given, share, published in zip(
            ["majority", "minority"],
            columns,
            card_shares(condition),
            published_estimates(condition),
            strict=True,
        )
    ]
    outcomes = regression_outcomes(condition)
    if missing := condition.estimates.count(None):
        outcomes.append(Outcome(f"Results with a gap but no estimates, left out here: {missing}."))
    axis = "Estimate of desirable behaviour, %"
    return View(f"The two estimates{which}", axis, [0, 100], "the cards’ share", rows, outcomes)
