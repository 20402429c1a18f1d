"""What was read from some sources of ratings, and what was not."""

from collections.abc import Sequence
from dataclasses import dataclass

from illusory_lib.data.ratings import Condition

MOST_ROWS_NAMED = 10


@dataclass(frozen=True)
class Unread:
    """Something that gave no rating. `row` counts from 1, and is 0 for a whole source.

    `is_error` marks a value that is there but cannot be right, as against one that was lost.
    """

    source: str
    row: int
    text: str
    reason: str
    is_error: bool = False

    def __str__(self) -> str:
        place = f"{self.source}, row {self.row}" if self.row else self.source
        joint = ", " if self.reason.startswith("column ") else ": "
        return f"{place}{joint}{self.reason}" + f" [{self.text}]" * bool(self.text)


@dataclass(frozen=True)
class RatingsFile:
    """Conditions in the order that they first appear, and an account of everything else.

    `unreadable` is every loss: a damaged result, a bad row, a form's response with no result, or
    a whole source. `unrated` is what need be no loss: an empty rating, or prose between results.
    """

    conditions: tuple[Condition, ...]
    unrated: tuple[Unread, ...] = ()
    unreadable: tuple[Unread, ...] = ()
    repeats: int = 0
    ignored_columns: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def results(self) -> int:
        """How many ratings were read, not counting repeats."""
        return sum(condition.n for condition in self.conditions)

    @property
    def notes(self) -> list[str]:
        """Sentences on all that was left out, except the `unreadable`."""
        notes = []
        if self.repeats:
            notes.append(f"Repeated lines, counted once: {self.repeats:,}.")
        if self.unrated:
            rows = _places(self.unrated)
            notes.append(f"Rows with no rating, left out: {len(self.unrated):,} ({rows}).")
        if self.ignored_columns:
            notes.append(f"Columns ignored: {', '.join(self.ignored_columns)}.")
        return [*notes, *self.warnings]


def _places(rows: Sequence[Unread]) -> str:
    named: dict[str, list[str]] = {}
    for each in rows[:MOST_ROWS_NAMED]:
        named.setdefault(each.source, []).append(str(each.row))
    places = (f"row {', '.join(numbers)} of {source}" for source, numbers in named.items())
    return "; ".join(places) + ", ..." * (len(rows) > MOST_ROWS_NAMED)
