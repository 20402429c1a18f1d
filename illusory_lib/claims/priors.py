"""Chapter 8: other priors, and the strength of the evidence."""

from collections.abc import Iterator

import numpy as np
from scipy import stats

from illusory_lib.claims.rules import Case, Claim, Finding, listed, same
from illusory_lib.data.costello_watts import HAMILTON_GIFFORD, TABLE_1
from illusory_lib.models.priors import bayes_factor, beta_gap, chance_minority_higher


def _gap(alpha: float, beta: float) -> tuple[float, str]:
    gap = beta_gap(TABLE_1, alpha, beta)
    return gap, f"Beta({alpha:g}, {beta:g}) gives a gap of {listed(gap, places=4)}"


def _evidence() -> Iterator[Finding]:
    gap, factor = beta_gap(TABLE_1, 1, 1), bayes_factor(TABLE_1)
    statement = "The rational conclusion is that a correlation exists"
    yield Claim("CW-Q-correlated", "Introduction", statement).by_cases(
        Case(gap > 0, f"if equal rates are ruled out in advance, the expected gap is {gap:.4f}"),
        Case(factor < 1, f"if not, Table 1 favours one common rate by {factor:.2f} to 1"),
    )
    chance, rates = chance_minority_higher(TABLE_1), np.arange(1, 1000) / 1000
    modes = [rates[stats.binom.pmf(g.rare, g.size, rates).argmax()] for g in HAMILTON_GIFFORD]
    statement = "The rule gives the answer most likely to be correct"
    yield Claim("CW-Q-likeliest", "Discussion", statement).by_cases(
        Case(chance > 0.5, f"in a forced choice, the minority is higher with chance {chance:.3f}"),
        Case(modes[1] > modes[0], f"for the single likeliest rates, which are {listed(*modes)}"),
    )


def findings() -> Iterator[Finding]:
    yield from _evidence()

    uniform, uniform_text = _gap(1, 1)
    jeffreys, jeffreys_text = _gap(0.5, 0.5)
    claim = Claim("CW-Q-jeffreys", "Footnote 4", "The Jeffreys prior keeps the effect")
    yield claim.by_test(jeffreys > 0, jeffreys_text)

    near_zero, text = _gap(1, 9)
    claim = Claim("CW-Q-boundary", "Discussion", "A prior piled near 0 or 1 may cancel the effect")
    yield claim.by_test(near_zero <= 0, f"{text}, and {_gap(4, 9)[1]}")

    piles = (_gap(height, height) for height in (9, 200))
    claim = Claim("CW-Q-central", "Discussion", "A prior piled near one half magnifies the effect")
    yield claim.by_cases(*(Case(gap > uniform, text) for gap, text in piles))

    flat_in_odds = beta_gap(TABLE_1, 1e-9, 1e-9)
    statement = "Knowing nothing commits you to the uniform prior's answer"
    yield Claim("CW-Q-indifference", "Discussion", statement).by_cases(
        Case(uniform > 0, f"with indifference over the rate, {uniform_text}"),
        Case(
            same(flat_in_odds, uniform),
            "with indifference over log(rate / (1 − rate)), "
            f"the gap is {listed(flat_in_odds, places=4)}",
        ),
    )

    chances = np.arange(101) / 100
    peak = chances[stats.entropy([chances, 1 - chances]).argmax()]
    statement = "Events with a chance near one half carry the most information"
    yield Claim("CW-Q-attention", "Discussion", statement).by_test(
        same(peak, 0.5), f"The mean information per observation peaks at a chance of {peak}"
    )
