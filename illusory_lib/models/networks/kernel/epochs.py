"""A group's life: draw its weights, then train it an epoch at a time."""

from collections.abc import Iterator

import numpy as np

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.kernel import hidden, outputs
from illusory_lib.models.networks.kernel.compiling import compiled, inlined
from illusory_lib.models.networks.kernel.group import FIRST_CONTEXT, Group, allocate, group_size
from illusory_lib.models.networks.kernel.lanes import LANES, Pointer, numbers
from illusory_lib.models.networks.kernel.readings import take_readings
from illusory_lib.models.networks.kernel.streams import draw, shuffle, starting_weight, stream
from illusory_lib.models.networks.method import OUTCOME_UNITS, Method, layer_sizes

# Vectors of weights to update before going back to Python, which can then notice Ctrl-C.
BRIEFLY = 20_000_000


@inlined
def _put(weights: Pointer, width: int, row: int, column: int, weight: float) -> None:
    weights[2 * LANES * (row * width + column // LANES) + column % LANES] = weight


@inlined
def _draw_weights(group: Group, n: int, key: np.uint64) -> None:
    # A weight depends only on its two units, so networks of any size share what they can.
    lower, upper = numbers(group.input_weights, n), numbers(group.output_weights, n)
    input_key, outcome_key, copy_key = draw(key, 0), draw(key, 1), draw(key, 2)
    for unit in range(1, group.hidden):
        for source in range(FIRST_CONTEXT + group.trials):
            weight = starting_weight(draw(input_key, source), unit)
            _put(lower, group.hidden_vectors, source, unit, weight)
    for unit in range(group.hidden):
        for output in range(group.outputs):
            if output < OUTCOME_UNITS:
                weight = starting_weight(draw(outcome_key, output), unit)
            else:
                weight = starting_weight(draw(copy_key, unit), output - OUTCOME_UNITS)
            if group.is_wide:
                _put(upper, group.output_vectors, unit, output, weight)
            else:
                _put(upper, group.hidden_vectors, output, unit, weight)


@compiled
def _start(group: Group, replication: int, weights_key: np.uint64, order_key: np.uint64) -> None:
    for n in range(len(group.taken)):
        group.order_key[n] = draw(order_key, replication + n)
        _draw_weights(group, n, draw(weights_key, replication + n))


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
            hidden.forward(group, n, cue[trial], FIRST_CONTEXT + trial, now)
        for i in range(count):
            n = learning[i]
            trial = numbers(group.order, n)[place]
            outcome = numbers(group.outcome, 0)[trial]
            outputs.forward(group, n, cue[trial], FIRST_CONTEXT + trial, outcome)
        for i in range(count):
            outputs.backward(group, learning[i])
        for i in range(count):
            n = learning[i]
            trial = numbers(group.order, n)[place]
            hidden.backward(group, n, cue[trial], FIRST_CONTEXT + trial, now)


@compiled
def train_briefly(group: Group) -> bool:
    """Train for a fraction of a second, and say whether there is more to do."""
    work = 0
    epoch, count = group.clock[0], group.clock[1]
    while work < BRIEFLY:
        before, count = count, 0
        for i in range(before):
            if take_readings(group, group.learning[i], epoch):
                group.learning[count] = group.learning[i]
                count += 1
        if count == 0 or epoch == group.last_epoch:
            return False
        _train_epoch(group, epoch, count)
        epoch += 1
        group.clock[0], group.clock[1] = epoch, count
        work += count * group.trials * group.hidden * group.output_vectors
    return True
