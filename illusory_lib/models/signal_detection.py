"""Signal detection theory: sensitivity to the cue, apart from readiness to say yes (Chapter 9)."""

from __future__ import annotations

from dataclasses import dataclass
from math import exp
from statistics import NormalDist

from illusory_lib import checks
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.model import Undefined, require_both_rows
from illusory_lib.table import Table, Tabular


def signal_detection(table: Contingency, *, correction: float = 0) -> Detection:
    """d′ = z(H) − z(F), c = −(z(H) + z(F)) / 2 and β = exp(c d′), for equal variances.

    The table counts a person's predictions: a and b are yes and no with the cue, c and d
    without it. A table of trials stands for someone who says yes as often as the outcome occurs.
    `correction` is added to every cell; 0.5 is usual where one is empty. Musca et al. (2010)
    review this account of the outcome-density effect.

    >>> signal_detection(Contingency(32, 8, 8, 2))
       d′       c      β
    0.000  -0.842  1.000
    """
    require_both_rows(table)
    correction = checks.number("correction", correction)
    a, b, c, d = (cell + correction for cell in table)
    hits, false_alarms = a / (a + b), c / (c + d)
    if {hits, false_alarms} & {0, 1}:
        raise Undefined("a rate of 0 or 1 has an infinite z score: try correction=0.5")
    z = NormalDist().inv_cdf
    d_prime = z(hits) - z(false_alarms)
    criterion = -(z(hits) + z(false_alarms)) / 2
    return Detection(d_prime, criterion, exp(criterion * d_prime))


@dataclass(frozen=True, repr=False)
class Detection(Tabular):
    """Sensitivity d′, and two measures of bias. A `criterion` below 0 is a leaning to say yes."""

    d_prime: float
    criterion: float
    beta: float

    def table(self) -> Table:
        return Table(["d′", "c", "β"], [(self.d_prime, self.criterion, self.beta)])
