"""Chapter 9: what Musca et al. say of ΔP, causal power, Rescorla–Wagner and signal detection."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from illusory_lib.claims.rules import Case, Claim, Finding, listed, rising, same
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


def _rescorla_wagner() -> Iterator[Finding]:
    def fades(high: Contingency, low: Contingency, learner: Learner, when: str) -> Case:
        effect = equilibrium(high, learner).cue - equilibrium(low, learner).cue
        return Case(same(effect, 0), f"{when}, high minus low settles at {listed(effect)}")

    unequal = Learner(no_outcome_rate=0.5)
    statement = "In Rescorla–Wagner, the effect of density vanishes with training"
    yield Claim("M-RW-transient", WHERE, statement).by_cases(
        fades(EXPERIMENT_HIGH, EXPERIMENT_LOW, unequal, "at ΔP = 0"),
        fades(SAME_CONTINGENCY[-1], SAME_CONTINGENCY[0], unequal, "at ΔP = 0.2 with unequal β"),
    )

    def stays_positive(learner: Learner, when: str) -> Case:
        lowest = expected_curve(EXPERIMENT_LOW, learner).cue[1:].min()
        return Case(lowest >= 0, f"{when}, the mean weight's lowest value is {lowest:.3f}")

    yield Claim("M-RW-positive", WHERE, "Rescorla–Wagner cannot give a negative effect").by_cases(
        stays_positive(Learner(), "starting from zero"),
        stays_positive(Learner(context_start=0.5), "if the learner starts by expecting one half"),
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

    high, low = map(signal_detection, (EXPERIMENT_HIGH, EXPERIMENT_LOW))
    statement = "Density can shift response bias both ways and leave sensitivity alone"
    yield Claim("M-SDT-logic", WHERE, statement).by_cases(
        Case(
            same(high.d_prime, low.d_prime) and high.criterion < 0 < low.criterion,
            f"measured by c, which is {listed(high.criterion, low.criterion)} at the same d′",
        ),
        Case(high.beta < low.beta, f"measured by β, which is {listed(high.beta, low.beta)}"),
    )
    statement = "People's d′ ignores outcome density, and their bias follows it"
    yield Claim("M-SDT-data", WHERE, statement).not_checkable(
        "These findings are cited from other papers, with no data."
    )
