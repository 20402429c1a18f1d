from itertools import permutations, product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from illusory_lib import Contingency
from illusory_lib.data.contingency import Contingencies
from illusory_lib.models.indices import Undefined
from illusory_lib.models.rescorla_wagner import (
    Learner,
    equilibrium,
    expected_curve,
    learn,
    learning_curves,
    mean_over_orders,
)

UNUSUAL = Learner(0.4, 0.3, 0.9, 0.5, cue_start=-0.2, context_start=0.5, no_outcome_value=-1)
rates = st.floats(0.001, 1)


def in_blocks(counts):
    return "".join(kind * n for kind, n in zip("abcd", counts, strict=True))


def every_curve(counts, learner):
    return np.array([learn(o, learner).cue for o in sorted(set(permutations(in_blocks(counts))))])


@pytest.mark.parametrize(
    ("no_outcome_rate", "counts", "cue", "context"),
    [
        (0.8, (32, 8, 8, 2), 0.034287093206, 0.416976184916),
        (0.8, (8, 32, 2, 8), 0.000003126252, 0.078830871583),
        (0.4, (32, 8, 8, 2), 0.185906106285, 0.477927598991),
        (0.4, (8, 32, 2, 8), 0.002701941316, 0.111355360170),
    ],
)
def test_values_from_calmr_0_8_0_and_pyndl_1_2_4(no_outcome_rate, counts, cue, context):
    weights = learn(in_blocks(counts), Learner(0.3, 0.1, 0.8, no_outcome_rate))
    assert (weights.cue[-1], weights.context[-1]) == pytest.approx((cue, context), abs=1e-12)


def test_start_weights_and_outcome_coding():
    weights = learn("b", UNUSUAL)
    surprise = -1 - (-0.2 + 0.5)
    assert weights.cue == pytest.approx([-0.2, -0.2 + 0.4 * 0.5 * surprise])
    assert weights.context == pytest.approx([0.5, 0.5 + 0.3 * 0.5 * surprise])


@settings(max_examples=60)
@given(st.tuples(*[st.integers(0, 3)] * 4).filter(lambda n: 0 < sum(n) < 7), rates, rates)
def test_mean_over_orders_against_enumeration(counts, cue_rate, context_rate):
    expected = every_curve(counts, Learner(cue_rate, context_rate))[:, -1].mean()
    found = mean_over_orders(Contingency(*counts), cue_rate, context_rate)
    assert found == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("counts", [(32, 8, 8, 2), (5, 25, 40, 10)])
def test_mean_over_orders_against_shuffling(counts):
    curves = learning_curves(Contingency(*counts), orders=20_000, seed=1)
    error = mean_over_orders(Contingency(*counts)) - curves.mean[-1]
    assert abs(error) < 4 * curves.standard_error[-1]


def test_many_tables_and_rates_at_once():
    tables = [Contingency(*n) for n in [(32, 8, 8, 2), (0, 0, 3, 1), (4, 1, 0, 0), (1, 9, 30, 10)]]
    found = mean_over_orders(Contingencies(tables), np.array([[0.1], [0.7]]), 0.3)
    assert found.tolist() == [[mean_over_orders(t, r, 0.3) for t in tables] for r in (0.1, 0.7)]


def test_learning_curves_against_every_order():
    exact = every_curve((2, 1, 2, 1), UNUSUAL)
    curves = learning_curves(Contingency(2, 1, 2, 1), UNUSUAL, orders=50_000, seed=1)
    assert np.all(abs(curves.mean - exact.mean(0)) <= 4 * curves.standard_error + 1e-12)
    assert curves.sd == pytest.approx(exact.std(0), abs=0.005)
    assert curves.share_negative == pytest.approx(np.mean(exact[:, -1] < 0), abs=0.01)
    assert set(curves.final) == set(exact[:, -1])
    inside = (exact[:, -1] >= curves.low[-1]) & (exact[:, -1] <= curves.high[-1])
    assert inside.mean() == pytest.approx(0.9, abs=0.02)


def test_expected_curve_against_every_sequence():
    shares = dict(zip("abcd", (0.1, 0.2, 0.3, 0.4), strict=True))
    exact = sum(
        prod(map(shares.get, order)) * learn(order, UNUSUAL).cue
        for order in product("abcd", repeat=4)
    )
    assert expected_curve(Contingency(1, 2, 3, 4), UNUSUAL, trials=4).cue == pytest.approx(exact)


@pytest.mark.parametrize("learner", [Learner(), UNUSUAL])
def test_the_expected_curve_ends_at_the_equilibrium(learner):
    table = Contingency(7, 3, 2, 9)
    curve, settled = expected_curve(table, learner, trials=2000), equilibrium(table, learner)
    assert (curve.cue[-1], curve.context[-1]) == pytest.approx((settled.cue, settled.context))


def test_bad_input():
    with pytest.raises(ValueError, match="cue_rate"):
        Learner(cue_rate=0)
    with pytest.raises(ValueError, match="each trial"):
        learn("abe")
    with pytest.raises(ValueError, match="orders"):
        learning_curves(Contingency(500, 500, 0, 0), orders=10**6, seed=1)
    with pytest.raises(Undefined, match="never absent"):
        equilibrium(Contingency(3, 1, 0, 0))
    with pytest.raises(Undefined, match="at most 20,000 trials"):
        mean_over_orders(Contingency(20_000, 1, 1, 1))
