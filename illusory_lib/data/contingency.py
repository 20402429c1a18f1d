"""The 2×2 table that both papers study."""

from collections.abc import Iterator
from dataclasses import dataclass

from illusory_lib import checks
from illusory_lib.table import Table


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
