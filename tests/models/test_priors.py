import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

from illusory_lib import Contingency
from illusory_lib.models.priors import (
    bayes_factor,
    beta_estimate,
    beta_gap,
    chance_minority_higher,
    discrete_estimate,
    log_bayes_factor,
    shared_prior_gap,
)

cells = st.integers(0, 25)
tables = st.tuples(cells, cells, cells, cells).filter(any).map(lambda t: Contingency(*t))
quick = settings(max_examples=15)


def area(function):
    return integrate.quad(function, 0, 1, epsabs=0, epsrel=1e-9)[0]


@pytest.mark.parametrize("prior", [(1, 1), (0.5, 0.5), (9, 2)])
def test_the_beta_estimate_is_the_posterior_mean(prior):
    def posterior(p):
        return stats.beta.pdf(p, *prior) * p**4 * (1 - p) ** 9

    mean = area(lambda p: p * posterior(p)) / area(posterior)
    assert beta_estimate(4, 13, *prior) == pytest.approx(mean)


def test_a_fine_discrete_prior_approaches_the_rule():
    rates = [(i + 0.5) / 2000 for i in range(2000)]
    assert discrete_estimate(4, 13, rates, [1] * 2000) == pytest.approx(5 / 15)


@quick
@given(tables)
def test_the_chance_that_the_minority_is_higher_by_integration(t):
    exact = area(
        lambda p: stats.beta.pdf(p, t.d + 1, t.c + 1) * stats.beta.cdf(p, t.b + 1, t.a + 1)
    )
    assert chance_minority_higher(t) == pytest.approx(exact)


@quick
@given(tables)
def test_the_bayes_factor_by_integration(t):
    def evidence(frequent, rare):
        return area(lambda p: p**rare * (1 - p) ** frequent)

    exact = evidence(t.a + t.c, t.b + t.d) / evidence(t.a, t.b) / evidence(t.c, t.d)
    assert bayes_factor(t) == pytest.approx(exact)


@pytest.mark.parametrize("t", [(18_000, 8_000, 9_000, 4_000), (30_000, 100, 100, 30_000)])
def test_the_bayes_factor_for_huge_counts_matches_whole_number_arithmetic(t):
    def log_ways(frequent, rare):
        return math.log((frequent + rare + 1) * math.comb(frequent + rare, rare))

    a, b, c, d = t
    exact = log_ways(a, b) + log_ways(c, d) - log_ways(a + c, b + d)
    assert log_bayes_factor(Contingency(*t)) == pytest.approx(exact, abs=1e-8)


@pytest.mark.parametrize("strength", [0.3, 2, 200])
@pytest.mark.parametrize("t", [Contingency(18, 8, 9, 4), Contingency(900, 0, 3, 0)])
def test_the_shared_prior_by_integration(t, strength):
    def weight(centre):
        prior = strength * centre, strength * (1 - centre)
        return stats.betabinom.pmf([t.b, t.d], [t.with_cue, t.without_cue], *prior).prod()

    gap = area(lambda c: weight(c) * beta_gap(t, strength * c, strength * (1 - c))) / area(weight)
    assert shared_prior_gap(t, strength) == pytest.approx(gap)
