"""A group's life: draw its weights, train it an epoch at a time, and take its readings."""

import math
from collections.abc import Iterator

import numpy as np

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.kernel import layers
from illusory_lib.models.networks.kernel.arithmetic import two_totals
from illusory_lib.models.networks.kernel.compiling import compiled, inlined
from illusory_lib.models.networks.kernel.group import (
    CUE_PRESENT,
    FIRST_CONTEXT,
    Group,
    allocate,
    group_size,
)
from illusory_lib.models.networks.kernel.lanes import LANES, Pointer, lane, numbers, splat, vectors
from illusory_lib.models.networks.kernel.streams import draw, shuffle, starting_weight, stream
from illusory_lib.models.networks.method import CUE_UNITS, OUTCOME_UNITS, Method, layer_sizes

# Vectors of weights to update before going back to Python, which can then notice Ctrl-C.
BRIEFLY = 20_000_000


@inlined
def _draw_layer(
    weights: Pointer, rows: int, width: int, first: int, stop: int, key: np.uint64
) -> None:
    # A weight depends only on its two units, so networks of any size share what they can.
    for row in range(rows):
        row_key = draw(key, row)
        for unit in range(first, stop):
            at = 2 * LANES * (row * width + unit // LANES) + unit % LANES
            weights[at] = starting_weight(row_key, unit)


@compiled
def _start(group: Group, replication: int, weights_key: np.uint64, order_key: np.uint64) -> None:
    hidden, width = group.hidden, group.hidden_vectors
    for n in range(len(group.taken)):
        group.order_key[n] = draw(order_key, replication + n)
        key = draw(weights_key, replication + n)
        inputs = FIRST_CONTEXT + group.trials
        _draw_layer(numbers(group.input_weights, n), inputs, width, 1, hidden, draw(key, 0))
        _draw_layer(numbers(group.outcome_weights, n), 2, width, 0, hidden, draw(key, 1))
        _draw_layer(
            numbers(group.auto_weights, n),
            hidden,
            group.reproduced_vectors,
            0,
            group.reproduced,
            draw(key, 2),
        )


def groups(
    design: Contingency, architecture: str, method: Method, seed: int, replications: range
) -> Iterator[Group]:
    """The untrained networks of these replications, a group at a time."""
    keys = stream(f"weights {seed:x}"), stream(f"order {seed:x} {design}")
    size = group_size(layer_sizes(design, architecture, method))
    for first in replications[::size]:
        group = allocate(design, architecture, method, min(size, replications.stop - first))
        _start(group, first, *keys)
        yield group


@inlined
def _train_epoch(group: Group, epoch: int, count: int) -> None:
    learning, cue = numbers(group.learning, 0), numbers(group.cue, 0)
    if epoch < group.shuffles:
        for i in range(count):
            n = learning[i]
            shuffle(numbers(group.order, n), group.trials, draw(group.order_key[n], epoch))
    for place in range(group.trials):
        now = epoch * group.trials + place
        for i in range(count):
            n = learning[i]
            trial = numbers(group.order, n)[place]
            layers.forward_hidden(group, n, cue[trial], FIRST_CONTEXT + trial, now)
        for i in range(count):
            n = learning[i]
            trial = numbers(group.order, n)[place]
            layers.forward_outcomes(group, n, numbers(group.outcome, 0)[trial])
        if group.reproduced:
            for i in range(count):
                n = learning[i]
                trial = numbers(group.order, n)[place]
                layers.forward_auto(group, n, cue[trial], FIRST_CONTEXT + trial)
            for i in range(count):
                layers.backward_auto(group, learning[i])
        for i in range(count):
            n = learning[i]
            trial = numbers(group.order, n)[place]
            layers.backward_outcomes_and_hidden(group, n, cue[trial], FIRST_CONTEXT + trial, now)


@inlined
def _rmse(group: Group, n: int, now: int, criterion: float) -> float:
    """The RMSE with the weights frozen, or infinity once it is sure to miss `criterion`."""
    terms = group.trials * group.rmse_outputs
    allowed, squares = criterion * criterion * terms, 0.0
    for trial in range(group.trials):
        cue = numbers(group.cue, 0)[trial]
        layers.forward_hidden(group, n, cue, FIRST_CONTEXT + trial, now)
        layers.forward_outcomes(group, n, numbers(group.outcome, 0)[trial])
        error = vectors(group.outcome_error, n)[0]
        error = error * error
        squares += lane(error, 0) + lane(error, 1)
        if group.rmse_outputs > OUTCOME_UNITS:
            layers.forward_auto(group, n, cue, FIRST_CONTEXT + trial)
            errors, total = vectors(group.auto_error, n), splat(0)
            for v in range(group.reproduced_vectors):
                total = total + errors[v] * errors[v]
            squares += lane(two_totals(total, total), 0)
        if squares > allowed:
            return math.inf
    return math.sqrt(squares / terms)


@inlined
def _take_readings(group: Group, n: int, epoch: int) -> bool:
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
            layers.forward_hidden(group, n, CUE_PRESENT + cue, no_context, now)
            layers.forward_outcomes(group, n, -1)
            for unit in range(OUTCOME_UNITS):
                group.probes[n, reading, cue, unit] = group.outcome_error[n, unit]
        group.epochs[n, reading], group.rmse[n, reading] = epoch, rmse
        group.taken[n] += 1
    return False


@compiled
def train_briefly(group: Group) -> bool:
    """Train for a fraction of a second, and say whether there is more to do."""
    work = 0
    epoch, count = group.clock[0], group.clock[1]
    while work < BRIEFLY:
        before, count = count, 0
        for i in range(before):
            if _take_readings(group, group.learning[i], epoch):
                group.learning[count] = group.learning[i]
                count += 1
        if count == 0 or epoch == group.last_epoch:
            return False
        _train_epoch(group, epoch, count)
        epoch += 1
        group.clock[0], group.clock[1] = epoch, count
        work += count * group.trials * group.hidden * (1 + group.reproduced_vectors)
    return True
