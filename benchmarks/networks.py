"""Time the network kernel beside its peers: `python -m benchmarks.networks`."""

import math
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from joblib import Parallel, cpu_count, delayed
from numba import njit

from benchmarks import peers
from benchmarks.peers import Floats, Problem, Weights
from illusory_lib import Contingency, Table
from illusory_lib.data.musca import SIMULATION_HIGH
from illusory_lib.models.networks import ARCHITECTURES, Method, kernel, train_networks
from illusory_lib.models.networks.kernel.lanes import splat, vectors
from illusory_lib.models.networks.kernel.snapshot import snapshot
from illusory_lib.models.networks.kernel.weights import descend, weight
from illusory_lib.models.networks.reference import training_set
from illusory_lib.progress import progress_bar

Peer = Callable[[Problem], Weights]
# Something to time, and the number of updates that it makes.
Job = tuple[Callable[[], object], int]

CLOSE_PEERS: dict[str, Peer] = {"numba": peers.numba_loops, "Own exp": peers.numba_own_exp}
DISTANT_PEERS: dict[str, Peer] = {
    "JAX": peers.jax_scan,
    "NumPy": peers.numpy_batched,
    "PyTorch": peers.pytorch_loop,
}
CASES = [
    (SIMULATION_HIGH, Method()),
    (Contingency(10, 6, 2, 2), Method()),
    (Contingency(192, 128, 48, 32), Method()),
    (SIMULATION_HIGH, Method(hidden=5)),
    (SIMULATION_HIGH, Method(hidden=20)),
    (SIMULATION_HIGH, Method(hidden=50)),
    # The kernel was not tuned on these two.
    (Contingency(18, 8, 9, 4), Method(hidden=32)),
    (Contingency(30, 95, 70, 55), Method(hidden=14)),
]
NETWORKS = 100  # as in each of the paper's simulations
CHECKED_UPDATES, TOLERANCE = 800, 1e-3
MOST_UPDATES = 170_000  # for one network: about what Simulation 2 needs
SECONDS, CLOSE_ROUNDS, DISTANT_ROUNDS = 0.1, 5, 2
GOAL = 5


def shared_problem(design: Contingency, architecture: str, method: Method) -> Problem:
    """Two networks with the kernel's own starting weights and trial orders."""
    look = partial(snapshot, design, architecture, method)
    epochs = range(1, CHECKED_UPDATES // design.total + 1)
    first, second = zip(*(look(0, replication=r)[0] for r in (0, 1)), strict=True)
    orders = [np.concatenate([look(epoch, replication=r)[1] for epoch in epochs]) for r in (0, 1)]
    inputs, targets = (array.astype(np.float32) for array in training_set(design, architecture))
    start = np.stack(first), np.stack(second), np.array(orders, np.int32)
    return Problem(*start, inputs, targets, method.rate, method.momentum)


def disagreement(design: Contingency, architecture: str, method: Method) -> float:
    """The largest difference between any peer's trained weight and the kernel's."""
    problem = shared_problem(design, architecture, method)
    ours, _ = snapshot(design, architecture, method, CHECKED_UPDATES // design.total, replication=1)
    return float(
        np.max(
            [
                np.abs(theirs[1] - matrix).max()
                for peer in (CLOSE_PEERS | DISTANT_PEERS).values()
                for theirs, matrix in zip(peer(problem), ours, strict=True)
            ]
        )
    )


def best_nanoseconds(jobs: list[Job], rounds: int) -> list[float]:
    """Per update. The jobs take turns, so that a busy spell does not fall on just one."""
    times = [
        [timeit.timeit(run, number=1) / updates for run, updates in jobs] for _ in range(rounds)
    ]
    return list(1e9 * np.min(times, axis=0))


def lengthened(peer: Peer, problem: Problem, networks: int = NETWORKS) -> Problem:
    """Long enough that starting a call does not count against the peer."""
    problem = problem.networks(np.arange(networks) % len(problem.first))
    once = min(timeit.repeat(partial(peer, problem), number=1, repeat=2))
    return problem._replace(orders=np.tile(problem.orders, math.ceil(SECONDS / once)))


def distant_nanoseconds(peer: Peer, problem: Problem) -> float:
    """In this process or split between one for each core, whichever is faster."""
    cores = cpu_count()
    problem = lengthened(peer, problem, cores if peer is peers.pytorch_loop else NETWORKS)
    parts = map(problem.networks, np.array_split(np.arange(len(problem.first)), cores))
    with Parallel(cores, max_nbytes=None) as parallel:
        runs = partial(parallel, list(map(delayed(peer), parts))), partial(peer, problem)
        # The extra round is for compiling, and for starting the workers.
        jobs: list[Job] = [(run, problem.orders.size) for run in runs]
        return min(best_nanoseconds(jobs, 1 + DISTANT_ROUNDS))


def kernel_job(design: Contingency, architecture: str, method: Method) -> Job:
    train = partial(
        train_networks, [design], architecture, replications=NETWORKS, seed=1, method=method
    )
    return train, int(train().epochs[..., -1].filled(method.max_epochs).sum()) * design.total


@njit
def _move_weights(layers: Floats, count: int, times: int) -> None:
    layer = vectors(layers, 0)
    for _ in range(times):
        for at in range(count):
            descend(layer, at, weight(layer, at), np.float32(0.7), splat(1e-3))


def writing_job(design: Contingency, architecture: str, method: Method) -> Job:
    """Nothing but moving one network's output weights, counted as if every core did the same."""
    layers, times = (
        kernel.allocate(design, architecture, method, 1, range(1)).output_weights,
        50_000,
    )
    _, rows, width, *_ = layers.shape
    return partial(_move_weights, layers, rows * width, times), times * cpu_count()


def measure(design: Contingency, architecture: str, method: Method) -> dict[str, float]:
    problem, epochs = shared_problem(design, architecture, method), MOST_UPDATES // design.total
    bare = replace(method, order="fixed", at_epochs=(epochs // 10,))
    jobs = {
        "Kernel": kernel_job(design, architecture, replace(method, max_epochs=epochs)),
        "Updates only": kernel_job(design, architecture, bare),
        "Writing only": writing_job(design, architecture, method),
    }
    for name, peer in CLOSE_PEERS.items():
        longer = lengthened(peer, problem)
        jobs[name] = partial(peer, longer), longer.orders.size
    times = dict(zip(jobs, best_nanoseconds(list(jobs.values()), CLOSE_ROUNDS), strict=True))
    times |= {name: distant_nanoseconds(peer, problem) for name, peer in DISTANT_PEERS.items()}
    return times | {
        "Ratio": times["numba"] / times["Kernel"],
        "Ratio to own exp": times["Own exp"] / times["Kernel"],
        "Goal": times["numba"] / GOAL,
    }


def main() -> None:
    cases = [(design, kind, method) for kind in ARCHITECTURES for design, method in CASES]
    worst = np.max([disagreement(*case) for case in cases])
    if not worst <= TOLERANCE:
        raise SystemExit(f"a peer's weights differ from the kernel's by {worst:.1e}")
    print(f"After up to {CHECKED_UPDATES} updates, all weights agree to {worst:.0e}.", flush=True)

    measured = []
    with progress_bar(len(cases), "case") as bar:
        for case in cases:
            measured.append(measure(*case))
            bar.update()
    for columns in (
        {"Kernel": 1, "numba": 1, "Ratio": 1} | dict.fromkeys(DISTANT_PEERS, 0),
        dict.fromkeys(["Goal", "Updates only", "Writing only", "Own exp", "Ratio to own exp"], 1),
    ):
        rows = [
            (architecture, design.total, method.hidden, *(times[name] for name in columns))
            for (design, architecture, method), times in zip(cases, measured, strict=True)
        ]
        header = ["Architecture", "Trials", "Hidden", *columns]
        title = f"Nanoseconds per update on {cpu_count()} cores"
        print(Table(header, rows, places=[0, 0, 0, *columns.values()], title=title), end="\n\n")


if __name__ == "__main__":
    main()
