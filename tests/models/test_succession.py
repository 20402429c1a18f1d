import random
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from illusory_lib import Contingency, rule_of_succession, simulate_prior, succession_contrast
from illusory_lib.models.succession import succession_error


def algorithm_1(n, cycles):
    """The paper's pseudocode, line by line."""
    draw = random.Random(1).random
    lists = [[] for _ in range(n + 1)]
    for _ in range(cycles):
        p = draw()
        k = 0
        for _ in range(n):
            if draw() < p:
                k += 1
        lists[k].append(p)
    return lists


@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_the_rule_is_the_mean_of_the_beta_posterior(k, others):
    assert rule_of_succession(k, k + others) == pytest.approx(stats.beta.mean(k + 1, others + 1))


def test_fractions_stay_exact():
    assert rule_of_succession(Fraction(8), 26) == Fraction(9, 28)


def test_small_integer_arrays_do_not_overflow():
    assert rule_of_succession(np.int8([127]), np.int8([127])) == [128 / 129]


def test_an_empty_row_gets_the_prior():
    assert succession_contrast(Contingency(3, 0, 0, 0)) == pytest.approx(4 / 5 - 1 / 2)


def test_the_simulation_agrees_with_the_pseudocode():
    run = simulate_prior(4, cycles=200_000, seed=1)
    assert run.samples.sum() == 200_000
    for k, rates in enumerate(algorithm_1(4, 20_000)):
        assert abs(run.mean[k] - np.mean(rates)) < 4 * stats.sem(rates)
        assert run.standard_error[k] * run.samples[k] ** 0.5 == pytest.approx(np.std(rates), 0.05)


def test_a_count_that_never_came_up_is_masked():
    run = simulate_prior(50, cycles=20, seed=1)
    assert np.array_equal(run.mean.mask, run.samples == 0)
    assert np.array_equal(run.standard_error.mask, run.samples < 2)
    assert "n/a" in repr(run)


def test_the_seed_decides_the_run():
    first, again, other = (repr(simulate_prior(4, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("n", [0, 1, 13])
def test_the_error_of_the_rule_by_integration(n):
    k = np.arange(n + 1)
    error, _ = integrate.quad(
        lambda p: stats.binom.pmf(k, n, p) @ ((k + 1) / (n + 2) - p) ** 2, 0, 1
    )
    assert succession_error(n) == pytest.approx(error)
