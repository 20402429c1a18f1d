from fractions import Fraction
from itertools import product
from math import comb, factorial, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, special

from illusory_lib import Contingency
from illusory_lib.models.causal_support import (
    causal_support,
    preventive_support,
    signed_support,
    support_by_definition,
)
from illusory_lib.models.indices import Undefined

SMALL = [counts for counts in product([0, 1, 2, 5], repeat=4) if any(counts)]


def beta(i, j):
    """The integral of w^i (1 − w)^j from 0 to 1."""
    return Fraction(factorial(i) * factorial(j), factorial(i + j + 1))


@pytest.mark.parametrize(
    ("counts", "value"),
    [
        ((8, 0, 8, 0), 0.30984),
        ((4, 4, 4, 4), -0.70289),
        ((0, 8, 0, 8), -log(9)),
        ((8, 0, 0, 8), 8.01916),
    ],
)
def test_values_found_by_quadrature(counts, value):
    table = Contingency(*counts)
    assert causal_support(table) == signed_support(table) == pytest.approx(value, abs=5e-6)


def test_noisy_or_against_exact_integration():
    for a, b, c, d in SMALL:
        # Expand (w0 + (1 − w0) w1)^a, and integrate each term over both strengths.
        link = sum(comb(a, k) * beta(a - k + c, k + b + d) * beta(k, b) for k in range(a + 1))
        exact = log(link / beta(a + c, b + d))
        assert causal_support(Contingency(a, b, c, d)) == pytest.approx(exact, abs=1e-12)


def test_noisy_and_not_against_exact_integration():
    for a, b, c, d in SMALL:
        # Expand (1 − w0 (1 − w1))^b.
        link = sum((-1) ** k * comb(b, k) * beta(a + k + c, d) / (a + k + 1) for k in range(b + 1))
        exact = log(link / beta(a + c, b + d))
        assert preventive_support(Contingency(a, b, c, d)) == pytest.approx(exact, abs=1e-12)


@pytest.mark.parametrize(
    "counts", [(40000, 10000, 20000, 5000), (30000, 20000, 10000, 40000), (9900, 10100, 5050, 4950)]
)
def test_large_counts_against_numerical_integration(counts):
    a, b, c, d = counts

    def density(w0):
        log_beta = special.xlogy(c, w0) + special.xlog1py(d - 1, -w0) - special.betaln(c + 1, d + 1)
        return np.exp(log_beta) * special.betaincc(a + 1, b + 1, w0)

    peak = c / (c + d)
    area, _ = integrate.quad(density, peak - 0.05, peak + 0.05, epsabs=0, limit=200)
    rows = special.betaln(a + 1, b + 1) + special.betaln(c + 1, d + 1)
    expected = log(area) + rows - special.betaln(a + c + 1, b + d + 1)
    assert causal_support(Contingency(*counts)) == pytest.approx(expected, abs=1e-7)


@given(st.integers(1, 30), st.integers(0, 30), st.integers(0, 30))
def test_signed_support_rises_with_each_outcome_after_the_cue(with_cue, c, d):
    values = [signed_support(Contingency(a, with_cue - a, c, d)) for a in range(with_cue + 1)]
    assert np.all(np.diff(values) > -1e-12)


def test_too_many_trials():
    with pytest.raises(Undefined, match="at most"):
        causal_support(Contingency(10**8, 1, 1, 1))


@pytest.mark.parametrize("counts", [(8, 0, 8, 0), (6, 2, 4, 4), (2, 6, 4, 4), (32, 8, 8, 2)])
def test_the_finite_sum_is_the_definition(counts):
    table = Contingency(*counts)
    assert causal_support(table) == pytest.approx(support_by_definition(table), abs=0.001)
