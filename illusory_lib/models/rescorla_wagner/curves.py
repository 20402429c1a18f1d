"""How the weights change from trial to trial, on average and over many orders."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import TRIAL_TYPES, Contingency
from illusory_lib.models.rescorla_wagner.rule import DEFAULT_LEARNER, Learner, Weights, update
from illusory_lib.models.simulation import generator
from illusory_lib.table import Table, Tabular

MAX_CURVE_TRIALS = 10**5
MAX_ORDERS = 10**6
MAX_UPDATES = 10**8


def expected_curve(
    table: Contingency, learner: Learner = DEFAULT_LEARNER, *, trials: int | None = None
) -> Weights:
    """The exact mean weights when each trial is drawn independently, in the table's proportions.

    The update is linear in the weights, so their mean follows the mean of the four updates.

    >>> round(float(expected_curve(Contingency(32, 8, 8, 2)).cue[50]), 3)
    0.285
    """
    trials = checks.count("trials", table.total if trials is None else trials, 0, MAX_CURVE_TRIALS)
    cue, outcome = np.array(list(TRIAL_TYPES.values()), float).T
    shares = np.array(list(table)) / table.total
    curve = [(learner.cue_start, learner.context_start)]
    for _ in range(trials):
        v_cue, v_context = update(*curve[-1], cue, outcome, learner)
        curve.append(((shares * v_cue).sum(), (shares * v_context).sum()))
    return Weights(*np.array(curve, float).T)


@dataclass(frozen=True, repr=False, eq=False)
class LearningCurves(Tabular):
    """The cue's weight over many orders. Item t of a curve is for the weight after t trials.

    `low` and `high` enclose the middle 90% of orders. `final` has each order's last weight.
    """

    mean: NDArray[np.float64]
    sd: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]
    context_mean: NDArray[np.float64]
    final: NDArray[np.float64]

    @property
    def standard_error(self) -> NDArray[np.float64]:
        return self.sd / float(np.sqrt(len(self.final)))

    @property
    def share_negative(self) -> float:
        """The share of orders that end with a negative weight for the cue."""
        return float(np.mean(self.final < 0))

    def table(self) -> Table:
        header = ["Orders", "Final cue weight", "Standard error", "SD", "Share below 0"]
        last = (self.mean[-1], self.standard_error[-1], self.sd[-1])
        return Table(header, [(len(self.final), *last, self.share_negative)])


def learning_curves(
    table: Contingency, learner: Learner = DEFAULT_LEARNER, *, orders: int = 1000, seed: int
) -> LearningCurves:
    """Learn the table's own trials in many shuffled orders.

    >>> round(float(learning_curves(Contingency(32, 8, 8, 2), seed=1).mean[-1]), 1)
    0.3
    """
    trials = checks.count("the number of trials", table.total, 1, MAX_CURVE_TRIALS)
    orders = checks.count("orders", orders, 2, min(MAX_ORDERS, MAX_UPDATES // trials))
    random = generator(seed)

    def summary(v_cue: Numbers, v_context: Numbers) -> tuple[float, ...]:
        low, high = np.quantile(v_cue, [0.05, 0.95])
        return v_cue.mean(), v_cue.std(ddof=1), low, high, v_context.mean()

    v_cue = np.full(orders, float(learner.cue_start))
    v_context = np.full(orders, float(learner.context_start))
    curves = [summary(v_cue, v_context)]
    # Each order deals from its own pile, sorted a, b, c, d. These are where a, b and c end.
    ends = np.cumsum([table.a, table.b, table.c])[:, None].repeat(orders, axis=1)
    for left in range(trials, 0, -1):
        before = random.randint(left, size=orders, dtype=np.int32) < ends
        ends -= before
        cue, outcome = before[1], before[0] | (before[2] & ~before[1])
        v_cue, v_context = update(v_cue, v_context, 1.0 * cue, 1.0 * outcome, learner)
        curves.append(summary(v_cue, v_context))
    mean, sd, low, high, context_mean = np.array(curves).T
    return LearningCurves(mean, sd, low, high, context_mean, v_cue)
