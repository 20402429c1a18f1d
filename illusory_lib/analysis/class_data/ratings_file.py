"""A file of ratings, one row for each condition or each person, read into conditions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from unicodedata import normalize

from illusory_lib.analysis.class_data import spreadsheet
from illusory_lib.analysis.class_data.spreadsheet import names, tidy
from illusory_lib.checks import MAX_COUNT
from illusory_lib.data.contingency import Contingency
from illusory_lib.data.ratings import MAX_RATING, Condition

REQUIRED = ("a", "b", "c", "d", "rating")
LABELS = ("condition", "study", "task")
NO_RATING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "."}
SUMMARIES = {"total", "totals", "subtotal", "grand total", "sum", "mean", "average"}
MAX_CONDITIONS = 50_000

NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class RatingsFile:
    """A file's conditions in the order that they first appear, and the rows with no rating."""

    conditions: tuple[Condition, ...]
    unrated: tuple[int, ...]


def read_ratings(path: str | PathLike[str], *, sheet: str | None = None) -> RatingsFile:
    """Read the columns a, b, c, d and rating, and optionally condition, study and task.

    Rows that agree in everything but the rating make one condition.
    """
    ratings: dict[tuple[tuple[int, ...], str, str, str], list[float]] = defaultdict(list)
    first_rows: list[int] = []
    unrated = []
    spellings: dict[tuple[str, str], str] = {}

    @cache
    def label(column: str, text: str) -> str:
        """Labels that differ only in case, spacing or a full stop are one, as first spelled."""
        text = normalize("NFKC", tidy(text))
        return spellings.setdefault((column, text.casefold().rstrip(".")), text)

    for row, cells in _records(spreadsheet.read_rows(Path(path), REQUIRED, sheet)):
        try:
            rating = _rating(cells["rating"])
            if rating is None:
                unrated.append(row)
                continue
            counts = tuple(_count(cell, cells[cell]) for cell in "abcd")
        except ValueError as error:
            raise ValueError(f"row {row}, {error}") from None
        if not any(counts):
            raise ValueError(f"row {row}: a, b, c and d are all 0, so the table has no trials")
        name, study, task = (label(column, cells.get(column, "")) for column in LABELS)
        ratings[counts, name, study, task].append(rating)
        if len(ratings) > len(first_rows):
            first_rows.append(row)
        if len(ratings) > MAX_CONDITIONS:
            raise ValueError(f"row {row} passes the limit of {MAX_CONDITIONS:,} conditions")
    if not ratings:
        raise ValueError("no row has a rating")
    tables = {counts: Contingency(*counts) for counts in {key[0] for key in ratings}}
    conditions = tuple(Condition(tables[key[0]], given, *key[1:]) for key, given in ratings.items())
    _check_labels(conditions, first_rows)
    return RatingsFile(conditions, tuple(unrated))


def _records(rows: Iterator[list[str]]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and its cells by column, skipping titles, headers and blank rows."""
    top = list(islice(rows, spreadsheet.MAX_TITLE_ROWS + 1))
    found, start = spreadsheet.likeliest_header(top, REQUIRED)
    if not found:
        raise ValueError(f"found no header row with {', '.join(REQUIRED)} in separate columns")
    columns, width = _columns(top[start], start + 1), len(top[start])
    for number, row in enumerate(chain(top[start + 1 :], rows), start + 2):
        text = "".join(row).lower()
        if not text.strip():
            continue
        # Pooled files repeat the header, perhaps with the columns in another order.
        if "rating" in text and set(names(row)).issuperset(REQUIRED):
            columns, width = _columns(row, number), len(row)
            continue
        if (first := next(filter(str.strip, row)).strip(" :")).lower() in SUMMARIES:
            raise ValueError(f"row {number} looks like a summary: delete it, or rename {first!r}")
        if "".join(row[width:]).strip():
            raise ValueError(
                f"row {number} has more cells than the header: "
                "look for a comma inside a value, or two rows run together"
            )
        yield number, {name: row[i] if i < len(row) else "" for name, i in columns.items()}


def _columns(header: list[str], number: int) -> dict[str, int]:
    found = names(header)
    for name in REQUIRED + LABELS:
        if name in REQUIRED and name not in found:
            raise ValueError(f"row {number}, the header, has no column {name}")
        if found.count(name) > 1:
            raise ValueError(f"row {number}, the header, has column {name} more than once")
    return {name: found.index(name) for name in REQUIRED + LABELS if name in found}


def _number(text: str) -> float:
    """A number with a decimal point or a decimal comma. NaN if it is neither."""
    text = text.replace("−", "-").replace("–", "-")
    return float(text.replace(",", ".") if NUMBER.fullmatch(text) else "nan")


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


def _check_labels(conditions: tuple[Condition, ...], first_rows: list[int]) -> None:
    """A label typed only at the top of its block would make the other rows a study or a task."""
    has_tasks = any(condition.task for condition in conditions)
    has_studies = {condition.task for condition in conditions if condition.study}
    for condition, row in zip(conditions, first_rows, strict=True):
        if has_tasks and not condition.task:
            raise ValueError(f"row {row}, column task: it is empty, but other rows name a task")
        if condition.task in has_studies and not condition.study:
            raise ValueError(f"row {row}, column study: it is empty, but other rows name a study")
