"""Gradient descent with momentum. Each vector of weights is followed by its velocities."""

import numpy as np

from illusory_lib.models.networks.kernel.compiling import inlined
from illusory_lib.models.networks.kernel.lanes import Pointer, Vector, splat


@inlined
def coasted(weights: Pointer, at: int, coasting: Pointer) -> Vector:
    """Where idle weights have drifted to since their last update."""
    return weights[2 * at] + weights[2 * at + 1] * splat(coasting[0])


@inlined
def descend(weights: Pointer, at: int, weight: Vector, decay: np.float32, step: Vector) -> None:
    velocity = weights[2 * at + 1] * splat(decay) - step
    weights[2 * at + 1] = velocity
    weights[2 * at] = weight + velocity


@inlined
def learn(weights: Pointer, at: int, momentum: np.float32, rate: Vector, error: Vector) -> Vector:
    """Update weights into the outputs, and return the error that they pass back."""
    weight = weights[2 * at]
    descend(weights, at, weight, momentum, rate * error)
    return weight * error
