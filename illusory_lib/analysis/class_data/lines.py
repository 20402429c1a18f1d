"""The line that a task gives each student, and the conditions that such lines name.

docs/commands.md gives the format.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from illusory_lib.data.contingency import Contingency
from illusory_lib.data.musca import EXPERIMENT_HIGH, EXPERIMENT_LOW

RARE = {"bad": "rare-undesirable", "good": "rare-desirable"}
CUE = {"stays": "concurrent", "goes": "delayed"}
SCALES = {"one": (0, 100), "two": (-100, 100)}
TWO_WAY = "-two-way"  # ends the task's name, as only tasks are never pooled
DENSITIES = {tuple(EXPERIMENT_HIGH): "high-", tuple(EXPERIMENT_LOW): "low-"}

CAUSAL_TASK = "martian|cause[0-9a-f]{4}"
_COUNTS = r"(?:-\d{1,9}){4}"
LINE = re.compile(
    rf"ic2-(?:groups{_COUNTS}-(?:bad|good)-\d{{1,3}}-"
    rf"|(?:{CAUSAL_TASK}){_COUNTS}-(?:stays|goes)-(?:one|two)-n?)"
    r"\d{1,3}-[0-9a-f]{8}-[0-9a-f]{4}",
    re.ASCII,
)


class Result(NamedTuple):
    """One person's rating. `line` is the result line that it came from, if any."""

    counts: tuple[int, ...]
    name: str
    study: str
    task: str
    rating: float
    estimates: tuple[int, int] | None = None
    line: str = ""


def result_line(
    task: str, table: Contingency, options: Sequence[str], answers: Sequence[int], identifier: str
) -> str:
    """The line for one student, whose `identifier` is 8 hex digits.

    >>> result_line("groups", Contingency(18, 8, 9, 4), ["bad"], [66, 56], "1f3a9c07")[:-5]
    'IC2-groups-18-8-9-4-bad-66-56-1f3a9c07'
    """
    written = (str(answer).replace("-", "n") for answer in answers)
    start = "-".join(["IC2", task, *map(str, table), *options, *written, identifier])
    line = f"{start}-{_hash(start.lower()):04x}"
    if not LINE.fullmatch(line.lower()):
        raise ValueError(f"{line} is not a result line")
    return line


def parse_line(line: str) -> Result:
    """The result in a match of `LINE`."""
    start, identifier, check = line[:-13], line[-13:-5], line[-4:]
    if _hash(identifier, _hash_of_start(start)) != int(check, 16):
        raise ValueError("the line was mistyped or changed: its last four characters do not match")
    return Result(*_fields(start), line)


def _hash(text: str, value: int = 0) -> int:
    for code in text.encode():
        value = (value * 131 + code) % 65521
    return value


_hash_of_start = lru_cache(2**15)(_hash)


@lru_cache(2**15)
def _fields(start: str) -> tuple[tuple[int, ...], str, str, str, float, tuple[int, int] | None]:
    _, task, *cells, option, first, second, _ = start.split("-")
    counts = tuple(map(int, cells))
    Contingency(*counts)  # refuses a table that cannot be
    if task != "groups":
        name = DENSITIES.get(counts, "") + CUE[option]
        return (
            counts,
            name,
            "",
            task + TWO_WAY * (first == "two"),
            int(second.replace("n", "-")),
            None,
        )
    majority, minority = int(first), int(second)
    if max(majority, minority) > 100:
        raise ValueError("an estimate is over 100%")
    # The estimates are of desirable behaviour, and the rating is of the frequent one.
    rating = majority - minority if option == "bad" else minority - majority
    return counts, RARE[option], "", task, rating, (majority, minority)


@lru_cache(4096)
def design(task: str, name: str) -> tuple[tuple[int, int] | None, tuple[str, ...]]:
    """The scale and the options of a condition, if its labels are those of the book's tasks."""
    task, name = task.lower(), name.lower()
    for option, label in RARE.items():
        if (task, name) == ("groups", label):
            return SCALES["two"], (option,)
    if re.fullmatch(f"({CAUSAL_TASK})({TWO_WAY})?", task):
        scale = "two" if task.endswith(TWO_WAY) else "one"
        for option, label in CUE.items():
            if re.fullmatch(f"(high-|low-)?{label}", name):
                return SCALES[scale], (option, scale)
    return None, ()
