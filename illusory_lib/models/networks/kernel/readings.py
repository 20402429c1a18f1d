"""Between epochs: measure a network's RMSE with its weights frozen, and probe it."""

import math

from illusory_lib.models.networks.kernel import hidden, outputs
from illusory_lib.models.networks.kernel.arithmetic import logistic, two_totals
from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.group import COPY, CUE_PRESENT, FIRST_CONTEXT, Group
from illusory_lib.models.networks.kernel.lanes import LANES, lane, numbers, one_hot, splat, vectors
from illusory_lib.models.networks.method import CUE_UNITS, OUTCOME_UNITS

# The quick sum is rounded differently from the full one, and must never overrule it.
ROUNDING_MARGIN = 1.0001


@inlined
def _contexts_alone_exceed(group: Group, n: int, now: int, allowed: float) -> bool:
    """Most of the error is on the copy of each trial's own context, which is quick to find."""
    squares = 0.0
    for v in range(group.output_vectors):
        # Each lane collects the net input to one output, on the trial that it stands for.
        first, net, used = v * LANES - COPY, splat(0), splat(0)
        for context in range(max(first, FIRST_CONTEXT), min(first + LANES, group.outputs - COPY)):
            hidden.forward(group, n, numbers(group.cue, 0)[context - FIRST_CONTEXT], context, now)
            own = one_hot(context - first)
            net, used = net + outputs.net_input(group, n, v) * own, used + own
        error = (logistic(net) - splat(1)) * used
        squares += lane(two_totals(error * error, splat(0)), 0)
        if squares > allowed * ROUNDING_MARGIN:
            return True
    return False


@inlined
def _rmse(group: Group, n: int, now: int, criterion: float) -> float:
    """The RMSE, or infinity once it is sure to miss `criterion`."""
    terms = group.trials * group.rmse_outputs
    allowed, squares = criterion * criterion * terms, 0.0
    if group.rmse_outputs > LANES and _contexts_alone_exceed(group, n, now, allowed):
        return math.inf
    errors = vectors(group.error, n)
    for trial in range(group.trials):
        cue, context = numbers(group.cue, 0)[trial], FIRST_CONTEXT + trial
        hidden.forward(group, n, cue, context, now)
        outputs.forward(group, n, cue, context, numbers(group.outcome, 0)[trial])
        total = errors[0] * errors[0]
        if group.rmse_outputs == OUTCOME_UNITS:
            squares += lane(total, 0) + lane(total, 1)
        else:
            for v in range(1, group.output_vectors):
                total = total + errors[v] * errors[v]
            squares += lane(two_totals(total, total), 0)
        if squares > allowed:
            return math.inf
    return math.sqrt(squares / terms)


@inlined
def take_readings(group: Group, n: int, epoch: int) -> bool:
    """Take any readings that are due, and say whether more are to come."""
    now, no_context = epoch * group.trials, FIRST_CONTEXT + group.trials
    for reading in range(group.taken[n], len(group.criteria)):
        if epoch < group.earliest[reading]:
            return True
        rmse = _rmse(group, n, now, group.criteria[reading])
        if rmse == math.inf:
            return True
        group.updated[n, no_context] = now
        for cue in range(CUE_UNITS):
            hidden.forward(group, n, CUE_PRESENT + cue, no_context, now)
            outputs.forward(group, n, CUE_PRESENT + cue, no_context, -1)
            for unit in range(OUTCOME_UNITS):
                group.probes[n, reading, cue, unit] = group.error[n, unit]
        group.epochs[n, reading], group.rmse[n, reading] = epoch, rmse
        group.taken[n] += 1
    return False
