import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from illusory_lib import (
    noisy_error,
    noisy_mean,
    optimal_sample_size,
    rule_of_succession,
    simulate_noisy_recall,
)


@given(st.integers(0, 500), st.integers(1, 500))
def test_at_the_matching_size_noise_equals_the_rule(k, others):
    n = k + others
    noise = Fraction(1, n + 2)
    assert optimal_sample_size(noise) == n
    assert noisy_mean(Fraction(k, n), noise) == rule_of_succession(Fraction(k), n)


@pytest.mark.parametrize(("n", "d"), [(1, 0.1), (8, 0.1), (32, 0.3), (5, 0)])
def test_the_error_matches_integration_over_true_rates(n, d):
    k = np.arange(n + 1)

    def one_count(p):
        return stats.binom.pmf(k, n, p * (1 - d) + (1 - p) * d) @ (k / n - p) ** 2

    def averaged_out(p):
        return stats.binom.pmf(k, n, p) @ (k / n * (1 - d) + (1 - k / n) * d - p) ** 2

    assert noisy_error(n, d) == pytest.approx(integrate.quad(one_count, 0, 1)[0])
    assert noisy_error(n, d, recounts=math.inf) == pytest.approx(
        integrate.quad(averaged_out, 0, 1)[0]
    )


@pytest.mark.parametrize("noise_from", ["recalled", "seen"])
@pytest.mark.parametrize("when_empty", ["half", "discard", "zero"])
def test_each_reading_of_the_simulation_matches_its_exact_mean(noise_from, when_empty):
    k, n, f = 1, 4, 0.7
    m = np.arange(1, n + 1)
    d = 1 / ((m if noise_from == "recalled" else n) + 2)
    exact = (stats.binom.pmf(m, n, 1 - f) * (k / n * (1 - d) + (1 - k / n) * d)).sum()
    exact = {"half": exact + f**n / 2, "discard": exact / (1 - f**n), "zero": exact}[when_empty]
    run = simulate_noisy_recall(
        k, n, f, noise_from=noise_from, when_empty=when_empty, draws=200_000, seed=1
    )
    assert abs(run.mean - exact) < 4 * run.standard_error
