import random
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from illusory_lib import (
    pull_by_definition,
    recall_mean,
    recall_pull,
    rule_of_succession,
    simulate_recall,
)


def algorithm_2(k, n, f, draw):
    """The paper's pseudocode, line by line."""
    m = c = 0
    for i in range(1, n + 1):
        if draw() > f:
            m += 1
            if i <= k:
                c += 1
    return (c + 1) / (m + 2)


@settings(max_examples=50)
@given(st.integers(0, 4), st.integers(0, 4), st.fractions(0, 1, max_denominator=1000))
def test_the_closed_form_matches_every_pattern_of_recall(k, others, f):
    n, exact = k + others, Fraction(0)
    for kept in product((0, 1), repeat=n):
        m = sum(kept)
        exact += (1 - f) ** m * f ** (n - m) * Fraction(sum(kept[:k]) + 1, m + 2)
    assert recall_mean(k, n, f) == pytest.approx(float(exact), rel=1e-13)


@given(st.integers(0, 200), st.floats(0, 1))
def test_the_closed_form_of_the_pull_is_its_definition(n, f):
    assert recall_pull(n, f) == pytest.approx(pull_by_definition(n, f), rel=1e-11)


@pytest.mark.parametrize("n", [0, 1, 13, 1000, 10**6, 10**9])
@pytest.mark.parametrize("f", [0, 1e-9, 0.5, 0.9933, 0.9934, 1 - 1e-7, 1 - 1e-9, 1 - 1e-15])
def test_the_pull_is_accurate_where_the_closed_form_cancels(n, f):
    with localcontext(prec=80):
        kept = 1 - Decimal(f)
        exact = ((n + 2) * kept - 1 + Decimal(f) ** (n + 2)) / ((n + 1) * (n + 2) * kept**2)
    assert recall_pull(n, f) == pytest.approx(float(exact), rel=1e-13, abs=0)


def test_no_forgetting_is_the_rule_and_total_forgetting_is_a_half():
    k, n = np.int32([0, 4, 300_000]), np.int32([0, 13, 10**6])
    assert recall_mean(k, n, 0) == pytest.approx(rule_of_succession(k, n))
    assert recall_mean(k, n, 1) == pytest.approx(0.5)


def test_the_simulation_agrees_with_the_pseudocode_and_the_closed_form():
    draw = random.Random(1).random
    literal = [algorithm_2(4, 12, 0.6, draw) for _ in range(20_000)]
    run = simulate_recall(4, 12, 0.6, draws=300_000, seed=1)
    assert abs(run.mean - np.mean(literal)) < 4 * stats.sem(literal)
    assert abs(run.mean - recall_mean(4, 12, 0.6)) < 4 * run.standard_error
    assert run.sd == pytest.approx(np.std(literal), rel=0.03)


def test_a_simulation_with_nothing_random_has_no_spread():
    run = simulate_recall(4, 13, 0, draws=200_000, seed=1)
    assert (run.mean, run.sd) == pytest.approx((1 / 3, 0), abs=1e-14)
