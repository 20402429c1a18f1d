"""The Rescorla–Wagner model, with a cue and a context that is always present (Chapter 9)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingencies import Contingencies
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.indices import Undefined, require_both_rows
from illusory_lib.models.simulation import generator
from illusory_lib.table import Table, Tabular

# Whether the cue and the outcome are present on each type of trial.
TRIAL_TYPES = {"a": (1, 1), "b": (1, 0), "c": (0, 1), "d": (0, 0)}

MAX_CURVE_TRIALS = 10**5
MAX_ORDERS = 10**6
MAX_UPDATES = 10**8
MAX_EXACT_TRIALS = 20_000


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


def mean_over_orders(
    table: Contingency | Contingencies,
    cue_rate: Numbers = DEFAULT_LEARNER.cue_rate,
    context_rate: Numbers = DEFAULT_LEARNER.context_rate,
) -> Numbers:
    """The cue's final weight, averaged exactly over every order of the table's own trials.

    The other parameters keep their defaults. The mean weights then close in on ΔP for the cue
    and P(outcome | no cue) for the context. The cue's weight falls short by a share of each of
    those two distances, and the shares depend only on how many trials have the cue.

    >>> round(mean_over_orders(Contingency(32, 8, 8, 2)), 3)
    0.28
    """
    cue_rate = checks.between("cue_rate", cue_rate, 0, 1, above=True)
    context_rate = checks.between("context_rate", context_rate, 0, 1, above=True)
    if np.max(table.total) > MAX_EXACT_TRIALS:
        raise Undefined(f"the mean over orders is computed for at most {MAX_EXACT_TRIALS:,} trials")
    context_goal = table.c / np.maximum(table.without_cue, 1)
    cue_goal = table.a / np.maximum(table.with_cue, 1) - context_goal
    of_cue, of_context = _shortfall(table.with_cue, table.without_cue, cue_rate, context_rate)
    weight = cue_goal - of_cue * cue_goal - of_context * context_goal
    return weight if np.ndim(weight) else float(weight)


def _shortfall(
    with_cue: Numbers, without_cue: Numbers, cue_rate: Numbers, context_rate: Numbers
) -> Numbers:
    """How much of a starting error in each weight ends up in the cue's, on average over orders.

    An order of n trials is one trial followed by an order of n − 1, so one pass up through n
    serves every table. Rates run along the last axis, and counts of cue trials along the first.
    """
    rates = np.broadcast_arrays(cue_rate, context_rate)
    cue_rate, context_rate = (rate.ravel() for rate in rates)
    cues, totals = np.ravel(with_cue).astype(int), np.ravel(with_cue + without_cue).astype(int)
    most_with, most_without = int(cues.max()), int(np.max(without_cue))
    # Row k + 1 is for orders with k cue trials. Row 0 is padding, which gets a chance of 0.
    of_cue, of_context = np.zeros((2, most_with + 2, len(cue_rate)))
    of_cue[1] = 1
    found = np.empty((2, len(totals), len(cue_rate)))
    wanted = set(totals.tolist())
    for n in range(1, totals.max() + 1):
        first, last = max(0, n - most_without), min(n, most_with)
        fewer, same = slice(first, last + 1), slice(first + 1, last + 2)
        chance = np.arange(first, last + 1)[:, None] / n  # that the first trial has the cue
        learned = cue_rate * of_cue[fewer] + context_rate * of_context[fewer]
        of_cue[same], of_context[same] = (
            chance * (of_cue[fewer] - learned) + (1 - chance) * of_cue[same],
            chance * (of_context[fewer] - learned)
            + (1 - chance) * (1 - context_rate) * of_context[same],
        )
        if n in wanted:
            rows = cues[totals == n] + 1
            found[:, totals == n] = of_cue[rows], of_context[rows]
    table_index = np.arange(len(totals)).reshape(np.shape(with_cue))
    return found[:, table_index, np.arange(len(cue_rate)).reshape(rates[0].shape)]
