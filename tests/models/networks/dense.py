"""The networks as a textbook writes them: dense, float64, every weight updated on every trial."""

import numpy as np


def training_set(design, architecture, reproduce="inputs"):
    """Inputs (two cue units, then the contexts) and targets, in the order a, b, c, d."""
    cue = np.repeat([[1, 0], [1, 0], [0, 1], [0, 1]], list(design), axis=0)
    outcome = np.repeat([[1, 0], [0, 1], [1, 0], [0, 1]], list(design), axis=0)
    inputs = np.hstack([cue, np.eye(design.total)])
    if architecture == "hetero":
        return inputs, outcome.astype(float)
    return inputs, np.hstack([outcome, inputs if reproduce == "inputs" else cue]).astype(float)


def layer(weights, below):
    return 1 / (1 + np.exp(-(weights[0] + below @ weights[1:])))


def outputs(weights, inputs):
    return layer(weights[1], layer(weights[0], inputs))


def gradients(weights, given, target):
    """Of one trial's cross-entropy, summed over the outputs."""
    hidden = layer(weights[0], given)
    error = layer(weights[1], hidden) - target
    blame = weights[1][1:] @ error * hidden * (1 - hidden)
    return np.outer(np.append(1, given), blame), np.outer(np.append(1, hidden), error)


def train(start, inputs, targets, orders, rate, momentum):
    """The weights before training, then after each epoch."""
    weights = [matrix.astype(float) for matrix in start]
    velocities = [0, 0]
    yield list(weights)
    for order in orders:
        for trial in order:
            for i, gradient in enumerate(gradients(weights, inputs[trial], targets[trial])):
                velocities[i] = momentum * velocities[i] - rate * gradient
                weights[i] = weights[i] + velocities[i]
        yield list(weights)


def perceived(weights):
    (yes_cue, no_cue), (yes_none, no_none) = outputs(weights, np.eye(2, len(weights[0]) - 1))[:, :2]
    return ((yes_cue - yes_none) + (no_none - no_cue)) / 2


def rmse(weights, inputs, targets, over):
    errors = outputs(weights, inputs) - targets
    return np.sqrt(np.mean((errors if over == "all" else errors[:, :2]) ** 2))
