"""Gradient descent with momentum, and the only code that knows how a layer is laid out.

A layer is a row of pairs: a vector of weights, then the vector of their velocities. `at` counts
the pairs.
"""

import numpy as np
from numpy.typing import NDArray

from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.lanes import (
    LANES,
    Pointer,
    Vector,
    aligned_zeros,
    splat,
    vectors_for,
)

WEIGHT, VELOCITY, PAIR = 0, 1, 2


def empty_layers(networks: int, rows: int, columns: int) -> NDArray[np.float32]:
    """A layer of zeros for each network, as [network, row, vector, WEIGHT or VELOCITY, lane]."""
    return aligned_zeros(networks, rows, vectors_for(columns), PAIR, LANES)


def as_matrices(layer: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """One network's weights and their velocities, each as [row, column], with the padding."""
    return layer[:, :, WEIGHT].reshape(len(layer), -1), layer[:, :, VELOCITY].reshape(
        len(layer), -1
    )


@inlined
def start_weight(layers: NDArray[np.float32], n: int, row: int, column: int, value: float) -> None:
    layers[n, row, column // LANES, WEIGHT, column % LANES] = value
    layers[n, row, column // LANES, VELOCITY, column % LANES] = 0


@inlined
def weight(layer: Pointer, at: int) -> Vector:
    return layer[PAIR * at + WEIGHT]


@inlined
def velocity(layer: Pointer, at: int) -> Vector:
    return layer[PAIR * at + VELOCITY]


@inlined
def descend(layer: Pointer, at: int, start: Vector, decay: np.float32, step: Vector) -> None:
    """Add a step to the decayed velocities, and move the weights on from `start`."""
    change = velocity(layer, at) * splat(decay) - step
    layer[PAIR * at + VELOCITY] = change
    layer[PAIR * at + WEIGHT] = start + change


@inlined
def learn(layer: Pointer, at: int, momentum: np.float32, rate: Vector, error: Vector) -> Vector:
    """Update weights into the outputs, and return the error that they pass back."""
    before = weight(layer, at)
    descend(layer, at, before, momentum, rate * error)
    return before * error
