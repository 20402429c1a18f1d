"""Other ways to make the same float32 updates, each written as its users would.

A peer takes a `Problem` and returns the two trained weight arrays. It is handed its starting
weights and trial orders ready made, and never computes an RMSE.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numba import njit, prange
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

    @property
    def on(self) -> NDArray[np.uint32]:
        """Each trial's rows of the first layer: the bias, a cue unit and a context."""
        _, rows = np.nonzero(np.insert(self.inputs, 0, 1, axis=1))
        return rows.reshape(-1, 3).astype(np.uint32)

    def networks(self, kept: NDArray[np.int64]) -> "Problem":
        return self._replace(
            first=self.first[kept], second=self.second[kept], orders=self.orders[kept]
        )


ZERO, ONE = np.float32(0), np.float32(1)


@njit(fastmath=True, error_model="numpy", inline="always")
def _logistic(net: float) -> float:
    return ONE / (ONE + np.exp(-net))


@njit(fastmath=True, error_model="numpy", inline="always")
def _polynomial_logistic(net: float) -> float:
    """numba's `exp` takes one number at a time. This is (e**x)**32 for a small x, in vectors."""
    x = min(max(net, np.float32(-30)), np.float32(30)) * np.float32(-1 / 32)
    power = np.float32(1 / 120) + x * np.float32(1 / 720)
    power = np.float32(1 / 6) + x * (np.float32(1 / 24) + x * power)
    return ONE / (ONE + (ONE + x * (ONE + x * (np.float32(1 / 2) + x * power))) ** 32)


@cache
def _numba_trainer(logistic: Any) -> Callable[..., None]:
    @njit(fastmath=True, error_model="numpy", parallel=True)
    def train(first, second, orders, on, targets, rate, momentum, moved, left):
        units, outputs = second.shape[1:]
        wide = outputs > 2  # The longer side of the second layer is kept contiguous.
        for n in prange(len(first)):
            w1, w2 = first[n].copy(), second[n].copy() if wide else second[n].T.copy()
            v1, v2, updated = np.zeros_like(w1), np.zeros_like(w2), np.zeros(len(w1), np.int64)
            hidden, blame = np.ones(units, np.float32), np.zeros(units, np.float32)
            net, error = np.zeros(units - 1, np.float32), np.zeros(outputs, np.float32)
            for now in range(orders.shape[1]):
                trial = orders[n, now]
                net[:], blame[:], error[:] = 0, 0, 0
                for k in range(3):  # An idle row catches up on its momentum when it is next on.
                    i = on[trial, k]
                    drift, decay = moved[now - updated[i]], left[now - updated[i]]
                    updated[i] = now + 1
                    for h in range(units - 1):
                        w1[i, h] += drift * v1[i, h]
                        v1[i, h] *= decay
                        net[h] += w1[i, h]
                for h in range(units - 1):
                    hidden[h + 1] = logistic(net[h])
                if wide:
                    for h in range(units):
                        level = hidden[h]
                        for o in range(outputs):
                            error[o] += level * w2[h, o]
                else:
                    for o in range(outputs):
                        total = ZERO
                        for h in range(units):
                            total += hidden[h] * w2[o, h]
                        error[o] = total
                for o in range(outputs):
                    error[o] = logistic(error[o])
                for o in range(outputs):
                    error[o] = rate * (error[o] - targets[trial, o])
                if wide:
                    for h in range(units):
                        level, total = hidden[h], ZERO
                        for o in range(outputs):
                            total += w2[h, o] * error[o]
                            change = momentum * v2[h, o] - level * error[o]
                            v2[h, o], w2[h, o] = change, w2[h, o] + change
                        blame[h] = total
                else:
                    for o in range(outputs):
                        wrong = error[o]
                        for h in range(units):
                            blame[h] += w2[o, h] * wrong
                            change = momentum * v2[o, h] - hidden[h] * wrong
                            v2[o, h], w2[o, h] = change, w2[o, h] + change
                for h in range(units - 1):
                    net[h] = blame[h + 1] * hidden[h + 1] * (ONE - hidden[h + 1])
                for k in range(3):
                    i = on[trial, k]
                    for h in range(units - 1):
                        v1[i, h] -= net[h]
                        w1[i, h] += v1[i, h]
            for i in range(len(w1)):
                for h in range(units - 1):
                    first[n, i, h] = w1[i, h] + moved[orders.shape[1] - updated[i]] * v1[i, h]
            second[n] = w2 if wide else w2.T

    return train


def numba_loops(problem: Problem, logistic: Any = _logistic) -> Weights:
    """Plain loops, with fastmath and a thread for each core."""
    first, second = problem.first.copy(), problem.second.copy()
    powers = problem.momentum ** np.arange(1, 2 * len(problem.inputs) + 2)
    moved, left = np.cumsum(powers) - powers, np.where(powers < 1e-12, 0, powers)  # no denormals
    numbers = map(np.float32, (problem.rate, problem.momentum, moved, left))
    _numba_trainer(logistic)(first, second, problem.orders, problem.on, problem.targets, *numbers)
    return first, second


def numba_own_exp(problem: Problem) -> Weights:
    """The same, as an expert might tune it."""
    return numba_loops(problem, _polynomial_logistic)


def numpy_batched(problem: Problem) -> Weights:
    """All the networks advance together, one trial at a time, in place."""
    first, second = problem.first.copy(), problem.second.copy()
    first_velocity, second_velocity = np.zeros_like(first), np.zeros_like(second)
    on, network = problem.on.astype(np.intp), np.arange(len(first))[:, None]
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
