"""Three other ways to make the same float32 updates, each written as its users would.

A peer takes a `Problem` and returns the two trained weight arrays. It is handed its starting
weights and trial orders ready made, and never computes an RMSE.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = tuple[Floats, Floats]


class Problem(NamedTuple):
    """Weights are [network, from, to], with the bias in row 0. Orders are [network, update]."""

    first: Floats
    second: Floats
    orders: NDArray[np.int32]
    inputs: Floats
    targets: Floats
    rate: float
    momentum: float

    def networks(self, kept: NDArray[np.int64]) -> "Problem":
        return self._replace(
            first=self.first[kept], second=self.second[kept], orders=self.orders[kept]
        )


def numpy_batched(problem: Problem) -> Weights:
    """All the networks advance together, one trial at a time, in place."""
    first, second = problem.first.copy(), problem.second.copy()
    first_velocity, second_velocity = np.zeros_like(first), np.zeros_like(second)
    inputs = np.insert(problem.inputs, 0, 1, axis=1)
    on = np.nonzero(inputs)[1].reshape(len(inputs), -1)  # the bias, a cue unit and a context
    network = np.arange(len(first))[:, None]
    activity = np.ones((len(first), 1, second.shape[1]), np.float32)
    hidden, step = activity[:, 0, 1:], np.empty_like(second)
    for trials in problem.orders.T:
        rows = network, on[trials]
        hidden[:] = 1 / (1 + np.exp(-first[rows].sum(axis=1)))
        output = 1 / (1 + np.exp(-(activity @ second)[:, 0]))
        error = problem.rate * (output - problem.targets[trials])
        blame = (second[:, 1:] @ error[:, :, None])[:, :, 0] * hidden * (1 - hidden)
        second_velocity *= problem.momentum
        second_velocity -= np.einsum("nh,no->nho", activity[:, 0], error, out=step)
        second += second_velocity
        first_velocity *= problem.momentum
        first_velocity[rows] -= blame[:, None]
        first += first_velocity
    return first, second


def pytorch_loop(problem: Problem) -> Weights:
    """The usual loop: one network at a time, with autograd and `torch.optim.SGD`."""
    import torch

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    inputs, targets = torch.tensor(problem.inputs), torch.tensor(problem.targets)
    loss = torch.nn.BCEWithLogitsLoss(reduction="sum")
    trained = []
    for *start, order in zip(problem.first, problem.second, problem.orders, strict=True):
        layers = [torch.nn.Linear(len(matrix) - 1, matrix.shape[1]) for matrix in start]
        for layer, matrix in zip(layers, start, strict=True):
            layer.load_state_dict(
                {"bias": torch.tensor(matrix[0]), "weight": torch.tensor(matrix[1:].T)}
            )
        model = torch.nn.Sequential(layers[0], torch.nn.Sigmoid(), layers[1])
        optimiser = torch.optim.SGD(model.parameters(), problem.rate, problem.momentum)
        for trial in order.tolist():
            optimiser.zero_grad()
            loss(model(inputs[trial]), targets[trial]).backward()
            optimiser.step()
        trained.append([torch.vstack([layer.bias, layer.weight.T]).detach() for layer in layers])
    first, second = (torch.stack(matrices).numpy() for matrices in zip(*trained, strict=True))
    return first, second


def jax_scan(problem: Problem) -> Weights:
    """`jit(vmap(scan))`, with gradients from `jax.grad`."""
    first, second = _jax_trainer(problem.rate, problem.momentum)(*problem[:5])
    return np.asarray(first), np.asarray(second)


@cache
def _jax_trainer(rate: float, momentum: float) -> Callable[..., Any]:
    import jax
    import jax.numpy as jnp

    def loss(weights: Any, given: Any, target: Any) -> Any:
        first_bias, first, second_bias, second = weights
        net = second_bias + jax.nn.sigmoid(first_bias + given @ first) @ second
        return jnp.sum(jax.nn.softplus(net) - target * net)

    def train(first: Any, second: Any, order: Any, inputs: Any, targets: Any) -> Any:
        def update(state: Any, trial: Any) -> Any:
            weights, velocities = state
            gradients = jax.grad(loss)(weights, inputs[trial], targets[trial])
            velocities = jax.tree.map(lambda v, g: momentum * v - rate * g, velocities, gradients)
            return (jax.tree.map(jnp.add, weights, velocities), velocities), None

        start = first[0], first[1:], second[0], second[1:]
        (weights, _), _ = jax.lax.scan(update, (start, jax.tree.map(jnp.zeros_like, start)), order)
        return jnp.vstack(weights[:2]), jnp.vstack(weights[2:])

    return jax.jit(jax.vmap(train, in_axes=(0, 0, 0, None, None)))
