"""What one task's conditions say about its design: their order, their names and their factors."""

import re
from collections.abc import Iterable, Sequence

from illusory_lib.analysis.class_data.lines import CUE, RARE
from illusory_lib.data.ratings import Condition

CUES = tuple(CUE.values())


def is_groups(condition: Condition) -> bool:
    return bool(RARE.keys() & condition.options)


def rare_is_desirable(condition: Condition) -> bool:
    return "good" in condition.options


def cue(condition: Condition) -> str:
    """Concurrent or delayed, if the condition's name says."""
    return next((each for each in CUES if each in condition.name.lower()), "")


def in_order(conditions: Iterable[Condition]) -> list[Condition]:
    """The same whoever answered first: by cue, and then from high outcome density to low."""
    return sorted(
        conditions, key=lambda c: (c.study, cue(c), -c.table.outcome_density, c.name, *c.table)
    )


def is_two_by_two(conditions: Sequence[Condition]) -> bool:
    """Whether conditions `in_order` are two tables, each with either cue."""
    tables = [condition.table for condition in conditions]
    cues = [cue(condition) for condition in conditions]
    return cues == sorted(CUES * 2) and tables[:2] == tables[2:] and tables[0] != tables[1]


def labels(conditions: Sequence[Condition]) -> list[str]:
    """Names for a class to read, with the table wherever a name alone would not tell."""
    has_studies = len({condition.study for condition in conditions}) > 1
    names = [
        " ".join(filter(None, [c.study * has_studies, _spelled_out(c.name)])) for c in conditions
    ]
    return [
        name if name and names.count(name) == 1 else f"table {c.table} {name}".strip()
        for name, c in zip(names, conditions, strict=True)
    ]


def _spelled_out(name: str) -> str:
    return re.sub(rf"^(high|low)-({'|'.join(CUES)})$", r"\1 density, \2", name)
