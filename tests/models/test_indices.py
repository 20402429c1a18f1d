from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from illusory_lib import Contingency
from illusory_lib.data.contingency import Contingencies
from illusory_lib.models.indices import (
    Undefined,
    a_minus_b,
    causal_power,
    delta_p,
    generative_power,
    outcome_density,
    preventive_power,
    weighted_cells,
)

tables = st.builds(Contingency, *[st.integers(1, 10**6)] * 4)


@given(tables)
def test_delta_p_is_the_determinant_over_the_row_totals(table):
    a, b, c, d = table
    assert delta_p(table) == pytest.approx(float(Fraction(a * d - b * c, (a + b) * (c + d))))


@given(tables)
def test_power_is_the_strength_that_turns_the_base_rate_into_the_rate_with_the_cue(table):
    base, power = table.c / table.without_cue, causal_power(table)
    implied = base + power * (1 - base) if power >= 0 else base * (1 + power)
    assert implied == pytest.approx(table.a / table.with_cue)
    assert -1 <= power <= 1


@given(*[st.integers(1, 1000)] * 4)
def test_proportional_rows_give_exactly_zero(yes, no, top, bottom):
    table = Contingency(yes * top, no * top, yes * bottom, no * bottom)
    assert delta_p(table) == causal_power(table) == preventive_power(table) == 0


@pytest.mark.parametrize(
    ("model", "counts", "reason"),
    [
        (delta_p, (0, 0, 3, 4), "never present"),
        (causal_power, (3, 4, 0, 0), "never absent"),
        (causal_power, (8, 0, 8, 0), "always occurs without"),
        (generative_power, (1, 7, 4, 4), "does not generate"),
        (preventive_power, (7, 1, 4, 4), "does not prevent"),
        (preventive_power, (0, 8, 0, 8), "nothing to prevent"),
    ],
)
def test_undefined_says_why(model, counts, reason):
    with pytest.raises(Undefined, match=reason):
        model(Contingency(*counts))


def test_prevention_is_defined_at_the_ceiling():
    assert causal_power(Contingency(6, 2, 8, 0)) == -0.25


def test_each_weight_goes_with_its_own_cell():
    value = weighted_cells(Contingency(7, 5, 3, 2), 0.8, 0.5, 0.25)
    assert value == pytest.approx((7 - 4 - 1.5 + 0.5) / (7 + 4 + 1.5 + 0.5))


def test_weighted_cells_takes_many_tables_and_weights():
    each = [Contingency(7, 5, 3, 2), Contingency(0, 1, 0, 9)]
    values = weighted_cells(Contingencies(each), np.array([[0.5], [2.0]]))
    assert values.tolist() == [[weighted_cells(table, w) for table in each] for w in (0.5, 2.0)]


def test_bad_weights_are_refused():
    with pytest.raises(ValueError, match="c_weight"):
        weighted_cells(Contingency(1, 1, 1, 1), c_weight=-1)
    with pytest.raises(Undefined, match="weight of 0"):
        weighted_cells(Contingency(0, 5, 0, 0), b_weight=0)


def test_baselines():
    table = Contingency(1, 5, 3, 7)
    assert (outcome_density(table), a_minus_b(table)) == (4 / 16, -4 / 16)
