"""The learning rule, one trial at a time, and where it settles."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import TRIAL_TYPES, Contingency
from illusory_lib.models.model import require_both_rows
from illusory_lib.table import Table, Tabular


def update(
    v_cue: Numbers, v_context: Numbers, cue: Numbers, outcome: Numbers, learner: Learner
) -> tuple[Numbers, Numbers]:
    """One trial of Rescorla and Wagner (1972): ΔV = αβ(λ − ΣV), for whatever is present.

    >>> update(0, 0, cue=1, outcome=1, learner=Learner())
    (0.2, 0.1)
    """
    target = outcome + (1 - outcome) * learner.no_outcome_value
    beta = outcome * learner.outcome_rate + (1 - outcome) * learner.no_outcome_rate
    surprise = target - (cue * v_cue + v_context)
    return (
        v_cue + cue * learner.cue_rate * beta * surprise,
        v_context + learner.context_rate * beta * surprise,
    )


@dataclass(frozen=True)
class Learner:
    """The model's parameters: α for cue and context, β with and without the outcome.

    The weights begin at `cue_start` and `context_start`. λ is 1 with the outcome, and
    `no_outcome_value` without it.
    """

    cue_rate: float = 0.2
    context_rate: float = 0.1
    outcome_rate: float = 1
    no_outcome_rate: float = 1
    cue_start: float = 0
    context_start: float = 0
    no_outcome_value: float = 0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            is_rate = name.endswith("rate")
            checks.number(name, value, 0 if is_rate else -1, 1, above=is_rate)


DEFAULT_LEARNER = Learner()


@dataclass(frozen=True, repr=False, eq=False)
class Weights(Tabular):
    """The two associative strengths. In a curve, item t is the weight after t trials."""

    cue: Numbers
    context: Numbers

    def table(self) -> Table:
        final = (np.ravel(self.cue)[-1], np.ravel(self.context)[-1])
        return Table(["Final cue weight", "Final context weight"], [final])


def learn(order: str, learner: Learner = DEFAULT_LEARNER) -> Weights:
    """The weights through one order of trials, written as a string of a, b, c and d.

    >>> learn("aab").cue.round(3).tolist()
    [0.0, 0.2, 0.34, 0.238]
    """
    curve = [(learner.cue_start, learner.context_start)]
    for trial in order:
        checks.one_of("each trial", trial, TRIAL_TYPES)
        curve.append(update(*curve[-1], *TRIAL_TYPES[trial], learner))
    return Weights(*np.array(curve, float).T)


def equilibrium(table: Contingency, learner: Learner = DEFAULT_LEARNER) -> Weights:
    """Where `expected_curve` settles: the mean surprise is 0 both with the cue and without it.

    With one β, and outcomes coded 1 and 0, the cue's weight there is ΔP.

    >>> equilibrium(Contingency(6, 2, 4, 4)).cue
    0.25
    """
    require_both_rows(table)

    def prediction(outcomes: int, no_outcomes: int) -> float:
        up, down = outcomes * learner.outcome_rate, no_outcomes * learner.no_outcome_rate
        return (up + down * learner.no_outcome_value) / (up + down)

    with_cue, context_alone = prediction(table.a, table.b), prediction(table.c, table.d)
    return Weights(with_cue - context_alone, context_alone)
