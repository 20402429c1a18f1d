"""The memory of a few networks that learn one design side by side.

An update is a chain of steps that each wait for the last. Taking several independent networks
through each step together keeps the CPU busy meanwhile, and changes no result.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.kernel.lanes import ALIGNMENT, LANES, aligned_zeros, vectors_for
from illusory_lib.models.networks.method import (
    CUE_UNITS,
    OUTCOME_UNITS,
    LayerSizes,
    Method,
    layer_sizes,
    unshuffled_order,
)

# Input units, in order. The bias is also unit 0 of the hidden layer.
BIAS, CUE_PRESENT, CUE_ABSENT, FIRST_CONTEXT = range(4)
# The outputs start with the outcome units. Output i + COPY reproduces input i.
COPY = OUTCOME_UNITS - CUE_PRESENT

LARGEST_GROUP = 8
CACHE_BYTES = 24_000

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


class Group(NamedTuple):
    """In the weight arrays, each vector of weights is followed by its vector of velocities."""

    trials: int
    hidden: int  # with the bias
    hidden_vectors: int
    outputs: int
    output_vectors: int
    is_wide: bool  # see outputs.py
    rmse_outputs: int
    rate: np.float32
    momentum: np.float32
    shuffles: int  # how many epochs start with a shuffle
    last_epoch: int

    cue: Integers  # [trial]: the input unit that is on
    outcome: Integers  # [trial]: the outcome unit that should be on
    coasting: Floats  # [idle trials, 2]: see `_coasting`
    hidden_mask: Floats  # 1 for a real hidden unit, 0 for the bias and the padding
    bias_mask: Floats
    output_mask: Floats
    earliest: Integers  # [reading]: the first epoch at which it can be taken
    criteria: NDArray[np.float64]  # [reading]

    # One row for each network.
    input_weights: Floats  # [input, hidden]; a last input, all 0, stands for no context
    output_weights: Floats  # [hidden, output] if wide, and otherwise [output, hidden]
    updated: Integers  # [input]: the number of trials gone by at its last update
    order: Integers
    order_key: NDArray[np.uint64]
    activity: Floats  # [hidden]
    error: Floats  # [output]: its level minus its target
    blame: Floats  # [hidden]: the error passed back
    blame_terms: Floats  # [hidden, lane]: the same, not yet summed

    learning: Integers  # the networks with readings left to take come first
    clock: Integers  # epochs done, and networks still learning
    taken: Integers  # [network]: readings so far
    probes: Floats  # [network, reading, cue present or absent, outcome unit]
    epochs: Integers  # [network, reading]
    rmse: NDArray[np.float64]  # [network, reading]; NaN until taken


def _coasting(momentum: float, longest: int) -> Floats:
    """After k idle trials, a weight has moved [k, 0] velocities, and [k, 1] of it is left.

    The second figure includes the decay on the trial that ends the wait.
    """
    powers = np.cumprod(np.full(longest + 1, momentum))
    moved = np.concatenate([[0], np.cumsum(powers[:-1])])
    # What is left is soon too small to matter, and denormal numbers are slow.
    return np.stack([moved, np.where(powers < 1e-12, 0, powers)], axis=1).astype(np.float32)


def _mask(length: int, start: int, stop: int) -> Floats:
    mask = aligned_zeros(length)
    mask[start:stop] = 1
    return mask


def group_size(sizes: LayerSizes) -> int:
    """As many networks as keep the weights that change on every trial in the CPU's first cache."""
    each = 2 * ALIGNMENT * (sizes.hidden + 1) * vectors_for(sizes.outputs)
    return max(1, min(CACHE_BYTES // each, LARGEST_GROUP))


def allocate(design: Contingency, architecture: str, method: Method, networks: int) -> Group:
    """A group whose weights have yet to be drawn."""
    sizes = layer_sizes(design, architecture, method)
    hidden, is_wide = sizes.hidden + 1, sizes.outputs > OUTCOME_UNITS
    hidden_vectors, output_vectors = vectors_for(hidden), vectors_for(sizes.outputs)
    upper_vectors = hidden * output_vectors if is_wide else OUTCOME_UNITS * hidden_vectors
    rows = 1 + CUE_UNITS + design.total + 1
    counts, readings = list(design), len(method.readings)
    earliest, criteria = zip(*method.due, strict=True)
    return Group(
        trials=design.total,
        hidden=hidden,
        hidden_vectors=hidden_vectors,
        outputs=sizes.outputs,
        output_vectors=output_vectors,
        is_wide=is_wide,
        rmse_outputs=sizes.outputs if method.rmse_over == "all" else OUTCOME_UNITS,
        rate=np.float32(method.rate),
        momentum=np.float32(method.momentum),
        shuffles=method.shuffles,
        last_epoch=method.last_epoch,
        cue=np.repeat([CUE_PRESENT, CUE_PRESENT, CUE_ABSENT, CUE_ABSENT], counts),
        outcome=np.repeat([0, 1, 0, 1], counts),
        coasting=_coasting(method.momentum, 2 * design.total),
        hidden_mask=_mask(hidden_vectors, 1, hidden),
        bias_mask=_mask(hidden_vectors, 0, 1),
        output_mask=_mask(output_vectors, 0, sizes.outputs),
        earliest=np.array(earliest),
        criteria=np.array(criteria),
        input_weights=aligned_zeros(networks, 2 * rows * hidden_vectors),
        output_weights=aligned_zeros(networks, 2 * upper_vectors),
        updated=np.zeros((networks, rows), np.int64),
        order=np.tile(unshuffled_order(design, method), (networks, 1)),
        order_key=np.zeros(networks, np.uint64),
        activity=aligned_zeros(networks, hidden_vectors),
        error=aligned_zeros(networks, output_vectors),
        blame=aligned_zeros(networks, hidden_vectors),
        blame_terms=aligned_zeros(networks, LANES * hidden_vectors),
        learning=np.arange(networks),
        clock=np.array([0, networks]),
        taken=np.zeros(networks, np.int64),
        probes=np.full((networks, readings, CUE_UNITS, OUTCOME_UNITS), np.nan, np.float32),
        epochs=np.zeros((networks, readings), np.int64),
        rmse=np.full((networks, readings), np.nan),
    )


def weight_matrices(group: Group, n: int) -> tuple[Floats, Floats]:
    """Network `n`'s two layers as [from, to], with the bias in row 0 and the outcomes first."""

    def unpack(weights: Floats, rows: int, columns: int) -> Floats:
        pairs: Floats = weights[n].reshape(rows, vectors_for(columns), 2, LANES)
        return pairs.transpose(2, 0, 1, 3).reshape(2, rows, -1)[:, :, :columns]

    inputs = FIRST_CONTEXT + group.trials
    weights, velocities = unpack(group.input_weights, inputs + 1, group.hidden)[:, :inputs, 1:]
    idle = group.clock[0] * group.trials - group.updated[n, :inputs]
    idle[BIAS] = 0
    if group.is_wide:
        upper = unpack(group.output_weights, group.hidden, group.outputs)[0]
    else:
        upper = unpack(group.output_weights, group.outputs, group.hidden)[0].T
    return weights + velocities * group.coasting[idle, :1], upper
