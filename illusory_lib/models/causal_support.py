"""Causal support: the evidence that there is a link at all, whatever its strength (Chapter 9)."""

from math import log

import numpy as np

from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.model import Undefined

MAX_SUPPORT_TRIALS = 4 * 10**6


def support_by_definition(table: Contingency) -> float:
    """ln P(table | the cue generates the outcome) − ln P(table | no link), on a grid.

    From Griffiths and Tenenbaum (2005). The background gives the outcome with chance w₀.
    With a link, the cue raises that to w₀ + w₁ − w₀w₁ (a noisy-OR). Both strengths have uniform
    priors.

    >>> round(support_by_definition(Contingency(8, 0, 0, 8)), 3)
    8.019
    """
    a, b, c, d = table
    w0, w1 = (np.mgrid[:500, :500] + 0.5) / 500

    def evidence(with_cue: Numbers) -> float:
        return float(np.mean(with_cue**a * (1 - with_cue) ** b * w0**c * (1 - w0) ** d))

    return log(evidence(w0 + w1 - w0 * w1) / evidence(w0))


def causal_support(table: Contingency) -> float:
    """ln P(table | the cue generates the outcome) − ln P(table | no link), exactly.

    The means in `support_by_definition` come to a finite sum of positive terms:

        (1 + r₀ + r₀r₁ + … + r₀r₁⋯rₐ₋₁) / (b + 1),
        where rᵢ = (a − i)(b + d + 1 + i) / ((a + c − i)(b + 2 + i)).

    A negative value is evidence against a generative link, which is not evidence of prevention.

    >>> round(causal_support(Contingency(8, 0, 0, 8)), 5)
    8.01916
    """
    if table.total > MAX_SUPPORT_TRIALS:
        raise Undefined(f"causal support is computed for at most {MAX_SUPPORT_TRIALS:,} trials")
    a, b, c, d = table
    i = np.arange(a, dtype=float)
    ratios = (a - i) * (b + d + 1 + i) / ((a + c - i) * (b + 2 + i))
    log_terms = np.cumsum(np.log(ratios))
    return float(np.logaddexp.reduce(log_terms, initial=0) - np.log(b + 1))


def preventive_support(table: Contingency) -> float:
    """Support for a cue that lowers the outcome's chance to w₀(1 − w₁) (a noisy-AND-NOT).

    To prevent the outcome is to generate its absence, so the columns trade places.

    >>> round(preventive_support(Contingency(0, 8, 8, 0)), 5)
    8.01916
    """
    return causal_support(Contingency(table.b, table.a, table.d, table.c))


def signed_support(table: Contingency) -> float:
    """Support on one scale from "prevents" to "causes". The joining rule is this book's own.

    Where ΔP ≥ 0 it is `causal_support`. Where ΔP < 0 it is the lower of that and minus
    `preventive_support`. Either alone would misorder the tables: the first hardly tells strong
    prevention from none, and the second is positive where the evidence of prevention is weak.

    >>> [round(signed_support(Contingency(k, 8 - k, 8 - k, k)), 1) for k in (0, 3, 4, 8)]
    [-8.0, -1.3, -0.7, 8.0]
    """
    if table.a * table.d >= table.b * table.c:
        return causal_support(table)
    return min(causal_support(table), -preventive_support(table))
