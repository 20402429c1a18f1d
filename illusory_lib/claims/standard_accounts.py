"""Chapter 9: what Musca et al. say of ΔP, causal power, Rescorla–Wagner and signal detection."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from illusory_lib.claims.evidence import listed, rising
from illusory_lib.claims.rules import Case, Claim, Finding, same
from illusory_lib.data.contingency import TRIAL_TYPES, Contingency
from illusory_lib.data.musca import DESIGNS, EXPERIMENT_HIGH, EXPERIMENT_LOW
from illusory_lib.models.indices import causal_power, delta_p
from illusory_lib.models.rescorla_wagner import (
    Learner,
    equilibrium,
    expected_curve,
    learn,
)
from illusory_lib.models.signal_detection import signal_detection

WHERE = "Introduction"
TABLES = [table for table, _, _ in DESIGNS.values()]
# ΔP is 0.2 in each, and the outcome grows more common.
SAME_CONTINGENCY = [Contingency(k + 2, 8 - k, k, 10 - k) for k in (2, 4, 6)]
NO_BIAS = {"criterion": 0, "beta": 1}


def _indices() -> Iterator[Finding]:
    densities = [(table.a + table.c) / trials for table, trials, _ in DESIGNS.values()]
    yield Claim("M-T1", "Table 1", "Cells a and c are the trials with the outcome").by_test(
        densities == [density for _, _, density in DESIGNS.values()],
        f"Read that way, the four designs have outcome densities {listed(*densities, places=1)}",
    )
    tables = [Contingency(*cells) for cells in product(range(1, 5), repeat=4)]
    yield Claim(
        "M-E1", "Equation 1", "ΔP is zero exactly when cue and outcome are unrelated"
    ).by_test(
        all(np.sign(delta_p(t)) == np.sign(t.a * t.d - t.b * t.c) for t in tables),
        f"Its sign was compared with that of ad − bc on {len(tables)} tables",
    )
    powers = [causal_power(table) for table in SAME_CONTINGENCY]
    statement = "At a fixed positive ΔP, causal power rises with outcome density"
    yield Claim("M-E2", "Equation 2", statement).by_test(
        rising(*powers), f"At ΔP = {listed(delta_p(SAME_CONTINGENCY[0]))} it goes {listed(*powers)}"
    )
    powers = [causal_power(table) for table in TABLES]
    yield Claim("M-E2-zero", WHERE, "At ΔP = 0, causal power is zero at any density").by_test(
        all(same(power, 0) for power in powers), f"The four designs give {listed(*powers)}"
    )


def _delta_rule(order: str, rate: float) -> float:
    """The cue's weight in one linear unit, trained by gradient descent on its squared error."""
    weights = np.zeros(2)
    for trial in order:
        cue, outcome = TRIAL_TYPES[trial]
        inputs = np.array([cue, 1])
        weights += rate * (outcome - weights @ inputs) * inputs
    return float(weights[0])


def _fades(tables: tuple[Contingency, Contingency]) -> Case:
    high, low = (equilibrium(table, Learner(no_outcome_rate=0.5)).cue for table in tables)
    return Case(same(high, low), f"high minus low settles at {listed(high - low)}")


def _stays_positive(learner: Learner) -> Case:
    lowest = expected_curve(EXPERIMENT_LOW, learner).cue[1:].min()
    return Case(lowest >= 0, f"the mean weight's lowest value is {lowest:.3f}")


def _shifts_only_the_bias(setting: tuple[str, list[Contingency]]) -> Case:
    measure, tables = setting
    high, low = map(signal_detection, tables)
    liberal, cautious = getattr(high, measure), getattr(low, measure)
    return Case(
        same(high.d_prime, low.d_prime) and liberal < NO_BIAS[measure] < cautious,
        f"it is {listed(liberal, cautious)}, with d′ at {listed(high.d_prime, low.d_prime)}",
    )


def _rescorla_wagner() -> Iterator[Finding]:
    statement = "In Rescorla–Wagner, the effect of density vanishes with training"
    yield Claim("M-RW-transient", WHERE, statement).by_cases(
        _fades,
        {
            "with unequal learning rates at ΔP = 0": (EXPERIMENT_HIGH, EXPERIMENT_LOW),
            "with unequal learning rates at ΔP = 0.2": (SAME_CONTINGENCY[-1], SAME_CONTINGENCY[0]),
        },
    )
    yield Claim("M-RW-positive", WHERE, "Rescorla–Wagner cannot give a negative effect").by_cases(
        _stays_positive,
        {
            "starting from zero": Learner(),
            "starting by expecting one half": Learner(context_start=0.5),
        },
    )

    counts = [(table.a + table.d, table.b + table.c) for table in TABLES]
    statement = "The weight fades because matching and mismatching trials even out"
    yield Claim("M-RW-reason", WHERE, statement).by_test(
        all(matching == mismatching for matching, mismatching in counts),
        "In the paper's four designs they stay at " + ", ".join(f"{m}:{n}" for m, n in counts),
        printed="a + d = b + c",
    )

    order = "abacaadb" * 5
    ours, delta = learn(order, Learner(0.1, 0.1)).cue[-1], _delta_rule(order, 0.1)
    yield Claim("M-RW-delta", "Simulation 1", "Rescorla–Wagner is the delta rule").by_test(
        same(ours, delta), f"After the same {len(order)} trials: {listed(ours, delta, places=6)}"
    )


def findings() -> Iterator[Finding]:
    yield from _indices()
    yield from _rescorla_wagner()

    unrelated = [EXPERIMENT_HIGH, EXPERIMENT_LOW]
    statement = "Density can shift response bias both ways and leave sensitivity alone"
    yield Claim("M-SDT-logic", WHERE, statement).by_cases(
        _shifts_only_the_bias,
        {
            "for the bias c at ΔP = 0": ("criterion", unrelated),
            "for the bias β at ΔP = 0.2": ("beta", [SAME_CONTINGENCY[-1], SAME_CONTINGENCY[0]]),
            "for the bias β at ΔP = 0": ("beta", unrelated),
        },
    )
    statement = "People's d′ ignores outcome density, and their bias follows it"
    yield Claim("M-SDT-data", WHERE, statement).not_checkable(
        "These findings are cited from other papers, with no data."
    )
