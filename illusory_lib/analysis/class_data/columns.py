"""Ratings in columns: the rows under a header that has a, b, c, d and rating."""

import re
from functools import lru_cache

from illusory_lib.analysis.class_data.lines import Result
from illusory_lib.analysis.class_data.spreadsheet import names, tidy
from illusory_lib.checks import MAX_COUNT
from illusory_lib.data.ratings import MAX_RATING

REQUIRED = ("a", "b", "c", "d", "rating")
LABELS = ("condition", "experiment", "study", "task")
ESTIMATES = ("majority_estimate", "minority_estimate")  # as the class page saves them
PERSON = re.compile(r"(participant|subject|student|person)([ _]?(id|number))?|id")
NO_RATING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "."}
SUMMARIES = {"total", "totals", "subtotal", "grand total", "sum", "mean", "average"}

NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Header:
    """Where each column is, and how to read a row by it."""

    def __init__(self, cells: list[str]) -> None:
        found = names(cells)
        for name in REQUIRED + LABELS:
            if found.count(name) > 1:
                raise ValueError(f"the header has column {name} more than once")
        # An empty last cell is a stray delimiter, which must not hide the 5 of an unquoted 7,5.
        self.width, self.names = max(i for i, name in enumerate(found, 1) if name), found
        self.counts = [found.index(name) for name in "abcd"]
        self.rating = found.index("rating")
        self.labels = [found.index(name) if name in found else None for name in LABELS]
        self.estimates = [found.index(name) for name in ESTIMATES if set(found) >= set(ESTIMATES)]
        self.ignored = {
            i: tidy(cells[i]) or f"column {i + 1}"
            for i, name in enumerate(found)
            if name not in REQUIRED + LABELS and i not in self.estimates
        }
        self.person = next((i for i in self.ignored if PERSON.fullmatch(found[i])), None)

    def reaches(self, cells: list[str]) -> bool:
        """Whether a row is long enough to have its counts and its rating."""
        return len(cells) > max(self.rating, *self.counts)

    def holds(self, cells: list[str]) -> bool:
        """Whether a row has numbers where the counts belong."""
        return self.reaches(cells) and all(NUMBER.fullmatch(cells[i].strip()) for i in self.counts)

    def read(self, cells: list[str]) -> Result | None:
        """The result in a row that `reaches`, or None if it has no rating."""
        if (first := next(filter(str.strip, cells)).strip(" :")).lower() in SUMMARIES:
            raise ValueError(f"it looks like a summary: delete it, or rename {first!r}")
        past = cells[self.width :]
        if "".join(past[len(self.names) - self.width :]).strip() or (
            past and past[0].strip().isdigit()
        ):
            raise ValueError(
                "it has more cells than the header: "
                "look for a comma inside a value, or two rows run together"
            )
        if (rating := _rating(cells[self.rating])) is None:
            return None
        counts = tuple(map(_count, "abcd", [cells[i] for i in self.counts]))
        name, experiment, study, task = [
            cells[i] if i is not None and i < len(cells) else "" for i in self.labels
        ]
        if experiment.strip():
            name = (
                f"{name} (experiment {experiment})" if name.strip() else f"experiment {experiment}"
            )
        return Result(counts, name, study, task, rating, self._estimates(cells))

    def _estimates(self, cells: list[str]) -> tuple[int, int] | None:
        texts = [tidy("".join(cells[i : i + 1])) for i in self.estimates]
        if not any(texts):
            return None
        majority, minority = map(_count, ESTIMATES, texts)
        if max(majority, minority) > 100:
            raise ValueError("an estimate is over 100%")
        return majority, minority


def _number(text: str) -> float:
    """A number with a decimal point or a decimal comma. NaN if it is neither."""
    text = text.replace("−", "-").replace("–", "-")
    return float(text.replace(",", ".") if NUMBER.fullmatch(text) else "nan")


@lru_cache(4096)
def _rating(text: str) -> float | None:
    text = tidy(text)
    if text.lower() in NO_RATING:
        return None
    if not abs(rating := _number(text)) <= MAX_RATING:
        raise ValueError(f"column rating: {text[:40]!r} is not a number within {MAX_RATING:,} of 0")
    return rating


@lru_cache(4096)
def _count(column: str, text: str) -> int:
    text = tidy(text)
    if THOUSANDS.fullmatch(text):
        raise ValueError(f"column {column}: {text!r} may be thousands or decimals; use digits only")
    value = _number(text)
    if not (0 <= value <= MAX_COUNT and value.is_integer()):
        raise ValueError(
            f"column {column}: {text[:40]!r} is not a whole number from 0 to {MAX_COUNT:,}"
        )
    return int(value)
