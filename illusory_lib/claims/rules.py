"""A claim, and the rules that turn a computation into its verdict."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, SupportsFloat

from illusory_lib.table import rounded

STANDARD_ERRORS_ALLOWED = 3
LARGEST_MISS_ALLOWED = 4  # standard errors, for the worst of many simulated cells
ROUNDING_NOISE = 1e-12


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    WITHIN_ERROR = "within-error"
    MISPRINT = "misprint"
    CONDITIONAL = "conditional"
    NOT_REPRODUCED = "not-reproduced"
    UNSETTLED = "unsettled"
    NOT_CHECKABLE = "not-checkable"


@dataclass(frozen=True)
class Finding:
    """A row of the ledger: what a paper says, what we compute, and the verdict."""

    id: str
    where: str
    statement: str
    printed: str
    computed: str
    verdict: Verdict


class Case(NamedTuple):
    """One computed test of a claim. `holds` is None where an interval cannot decide."""

    holds: bool | None
    evidence: str


@dataclass(frozen=True)
class Claim:
    """What a paper says and where. Each method is one rule for judging it."""

    id: str
    where: str
    statement: str

    def judged(self, printed: str, computed: str, verdict: Verdict) -> Finding:
        return Finding(self.id, self.where, self.statement, printed, computed, verdict)

    def by_value(
        self,
        printed: float,
        computed: SupportsFloat,
        *,
        places: int = 2,
        standard_error: float = 0,
        earlier_rounding: float = 0,
    ) -> Finding:
        """Reproduced if `computed` rounds to `printed`.

        Within error if it is an exact half, or misses by no more than three standard errors
        of the paper's own simulation plus the rounding of a value that it was derived from.
        """
        miss = abs(float(computed) - printed) - 0.5 * 10**-places
        allowed = STANDARD_ERRORS_ALLOWED * standard_error + earlier_rounding
        if miss < -ROUNDING_NOISE:
            verdict = Verdict.REPRODUCED
        elif miss <= allowed + ROUNDING_NOISE:
            verdict = Verdict.WITHIN_ERROR
        else:
            verdict = Verdict.NOT_REPRODUCED
        return self.judged(rounded(printed, places), rounded(computed, places + 2), verdict)

    def by_cases(self, *cases: Case, printed: str = "") -> Finding:
        """Reproduced if every case holds, not reproduced if none does, conditional if some do.

        Unsettled if undecided cases leave open which of those it is.
        """
        outcomes = {None if case.holds is None else bool(case.holds) for case in cases}
        if outcomes >= {True, False}:
            verdict = Verdict.CONDITIONAL
        elif None in outcomes:
            verdict = Verdict.UNSETTLED
        else:
            verdict = Verdict.REPRODUCED if outcomes == {True} else Verdict.NOT_REPRODUCED
        labels = {True: "Holds", False: "Fails", None: "Undecided"}
        computed = " ".join(f"{labels[case.holds]}: {case.evidence}." for case in cases)
        return self.judged(printed, computed, verdict)

    def by_test(self, holds: bool, evidence: str, *, printed: str = "") -> Finding:
        """Reproduced if the one computed test holds, and not reproduced if it fails."""
        verdict = Verdict.REPRODUCED if holds else Verdict.NOT_REPRODUCED
        return self.judged(printed, f"{evidence}.", verdict)

    def not_checkable(self, reason: str, *, printed: str = "") -> Finding:
        return self.judged(printed, reason, Verdict.NOT_CHECKABLE)


def same(first: SupportsFloat, second: SupportsFloat) -> bool:
    """Equal, apart from floating-point noise."""
    return abs(float(first) - float(second)) < ROUNDING_NOISE


def listed(*values: SupportsFloat, places: int = 3) -> str:
    """Values for a line of evidence: fractions exactly, others to `places` decimals."""
    return ", ".join(str(v) if isinstance(v, Fraction) else rounded(v, places) for v in values)


def rising(*values: float) -> bool:
    return all(a < b for a, b in pairwise(values))


def small_samples(largest: int, smallest: int = 1) -> list[tuple[Fraction, Fraction]]:
    """Every k of n up to `largest`, as fractions, for checking an identity exactly."""
    sizes = range(smallest, largest + 1)
    return [(Fraction(k), Fraction(n)) for n in sizes for k in range(n + 1)]
