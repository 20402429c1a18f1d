"""The mean of `learn` over every order of the trials, exactly, and fast enough to fit."""

import numpy as np

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import Contingencies, Contingency
from illusory_lib.models.model import Undefined
from illusory_lib.models.rescorla_wagner.rule import DEFAULT_LEARNER

MAX_EXACT_TRIALS = 20_000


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
