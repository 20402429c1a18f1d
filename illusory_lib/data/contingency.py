"""The 2×2 table that both papers study."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from illusory_lib import checks
from illusory_lib.table import Table

# Whether the cue and the outcome are present on each type of trial.
TRIAL_TYPES = {"a": (1, 1), "b": (1, 0), "c": (0, 1), "d": (0, 0)}


@dataclass(frozen=True)
class Contingency:
    """Counts of the four kinds of trial: cue and outcome, cue alone, outcome alone, neither.

    In an experiment on groups, the cue is "a member of the majority" and the outcome is
    "the frequent behaviour".

    >>> Contingency(32, 8, 8, 2).outcome_density
    0.8
    """

    a: int
    b: int
    c: int
    d: int

    def __post_init__(self) -> None:
        for cell in "abcd":
            object.__setattr__(self, cell, checks.count(cell, getattr(self, cell)))
        if self.total == 0:
            raise ValueError("a, b, c and d are all 0: the table has no trials")
        checks.count("a + b + c + d", self.total)

    def __iter__(self) -> Iterator[int]:
        return iter((self.a, self.b, self.c, self.d))

    def __str__(self) -> str:
        return ",".join(map(str, self))

    @property
    def with_cue(self) -> int:
        return self.a + self.b

    @property
    def without_cue(self) -> int:
        return self.c + self.d

    @property
    def total(self) -> int:
        return self.with_cue + self.without_cue

    @property
    def cue_density(self) -> float:
        return self.with_cue / self.total

    @property
    def outcome_density(self) -> float:
        return (self.a + self.c) / self.total

    def _repr_html_(self) -> str:
        rows = [("Cue", self.a, self.b), ("No cue", self.c, self.d)]
        return Table(["Trials", "Outcome", "No outcome"], rows)._repr_html_()


class Contingencies:
    """The counts of several tables, under a `Contingency`'s names, each as an array.

    >>> Contingencies([Contingency(1, 2, 3, 4), Contingency(5, 6, 7, 8)]).with_cue.tolist()
    [3.0, 11.0]
    """

    def __init__(self, tables: Iterable[Contingency]) -> None:
        self.a, self.b, self.c, self.d = np.array([tuple(table) for table in tables], float).T
        self.with_cue = self.a + self.b
        self.without_cue = self.c + self.d
        self.total = self.with_cue + self.without_cue
