"""A researcher's own model: an ordinary function of one table, from outside the package."""

import math

import numpy as np
import pytest

from illusory_lib import (
    Condition,
    Contingency,
    Model,
    Parameter,
    Undefined,
    compare,
    compare_file,
    predict,
    published_conditions,
    weighted_cells,
)
from illusory_lib.data.zero_contingency import FILE
from illusory_lib.models.registry import CELL_WEIGHTS

TABLES = [Contingency(*counts) for counts in np.random.RandomState(1).randint(1, 12, (12, 4))]


def discounting(table, weight):
    if table.a > table.c:  # arrays would fail here, and in `math`
        return math.sqrt(table.a) - weight * table.c
    return math.sqrt(table.a) - weight * table.b


def rated(rule):
    return [Condition(table, [5 + 20 * rule(table)]) for table in TABLES]


@pytest.mark.parametrize(("unit", "low"), [(1, 0), (1000, 0), (1e-4, 0), (1, -1)])
def test_a_parameter_is_recovered_whatever_its_range(unit, low):
    weight = Parameter("weight", 0.5 * unit, low * unit, unit)
    mine = Model("mine", lambda table, weight: discounting(table, weight / unit), [weight])
    comparison = compare(rated(lambda t: discounting(t, 0.237)), models=["succession", mine])
    assert comparison["mine"].parameters["weight"] == pytest.approx(0.237 * unit)
    assert (comparison["mine"].intercept, comparison["mine"].slope) == pytest.approx((5, 20))
    assert (list(comparison.fits), comparison.leading) == (["mine", "succession"], ("mine",))


def test_one_table_at_a_time_gives_the_fit_of_the_library_s_own_model():
    conditions = published_conditions()[::3]

    def plain(table, b_weight, c_weight, d_weight):
        yes, no = table.a + d_weight * table.d, b_weight * table.b + c_weight * table.c
        return (yes - no) / (yes + no)

    models = [Model("plain", plain, CELL_WEIGHTS), "weighted-cells"]
    comparison = compare(conditions, models=models)
    assert comparison["plain"].parameters == comparison["weighted-cells"].parameters
    assert comparison.ranks == {"plain": 1, "weighted-cells": 1}


def test_many_parameters():
    def five(table, b, c, d, bend, length):
        return weighted_cells(table, b, c, d) + bend * table.cue_density + length / table.a

    truth = {"b": 0.8, "c": 0.4, "d": 0.2, "bend": 0.5, "length": 0.1}
    model = Model("five", five, [Parameter(name, 0.5) for name in truth])
    assert compare(rated(lambda t: five(t, **truth)), models=[model])["five"].r > 0.999


def test_values_at_which_a_model_is_undefined_are_passed_over():
    def fussy(table, weight):
        if weight > 0.9:
            raise Undefined("too heavy")
        return math.nan if weight > 0.8 else discounting(table, weight) * weight / weight

    model = Model("fussy", fussy, [Parameter("weight", 0.5, low=0)])
    fit = compare(rated(lambda table: discounting(table, 0.3)), models=[model])["fussy"]
    assert fit.parameters == {"weight": 0.3}


def test_dividing_by_zero_sets_a_model_aside():
    ratio = Model("ratio", lambda table: table.a / table.b)
    conditions = [*rated(lambda table: table.a), Condition(Contingency(1, 0, 1, 1), [3])]
    comparison = compare(conditions, models=[ratio, "delta-p"])
    assert "division by zero" in comparison.unfitted["ratio"]
    assert comparison["delta-p"].ratings == 13


def test_predict_and_compare_file_take_it_too():
    mine = Model("mine", discounting, [Parameter("weight", 0.5)])
    assert predict(Contingency(4, 1, 2, 1), models=[mine]).values == {"mine": 1}
    assert list(compare_file(FILE, models=iter([mine])).tasks[""].fits) == ["mine"]


@pytest.mark.parametrize(
    ("message", "models"),
    [
        ("models must be a list", lambda: "succession"),
        ("number of models", lambda: []),
        ("must be one of outcome-density, .*not 'sucession'", lambda: ["sucession"]),
        ("unless it is a Model", lambda: [discounting]),
        ("'recall' more than once", lambda: ["recall", Model("recall", lambda table: 1)]),
        ("missing a required argument: 'weight'", lambda: [Model("x", discounting)]),
        ("must be a Parameter", lambda: [Model("x", discounting, ["weight"])]),
        ("default of weight.* from 0.001 to 1, not 2", lambda: [Parameter("weight", 2)]),
        ("high, for weight, must be above 3", lambda: [Parameter("weight", 2, low=3)]),
        ("x must return a number, not None", lambda: [Model("x", lambda table: None)]),
        ("from 0 to 6", lambda: [Model("x", max, [Parameter(name, 1) for name in "abcdefg"])]),
    ],
)
def test_a_mistake_is_named(message, models):
    with pytest.raises(ValueError, match=message):
        compare(rated(lambda table: table.a), models=models())
