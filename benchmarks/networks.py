"""Time the network kernel beside its peers: `python -m benchmarks.networks`."""

import math
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from joblib import Parallel, cpu_count, delayed

from benchmarks.peers import Problem, Weights, jax_scan, numpy_batched, pytorch_loop
from illusory_lib import Contingency, Table
from illusory_lib.data.musca import SIMULATION_HIGH
from illusory_lib.models.networks import ARCHITECTURES, Method, train_networks
from illusory_lib.models.networks.reference import training_set
from illusory_lib.progress import progress_bar
from tests.models.networks.snapshot import snapshot

Peer = Callable[[Problem], Weights]

PEERS: dict[str, Peer] = {"JAX": jax_scan, "NumPy": numpy_batched, "PyTorch": pytorch_loop}
CASES = [
    (SIMULATION_HIGH, Method()),
    (Contingency(10, 6, 2, 2), Method()),
    (Contingency(192, 128, 48, 32), Method()),
    (SIMULATION_HIGH, Method(hidden=5)),
    (SIMULATION_HIGH, Method(hidden=20)),
    (SIMULATION_HIGH, Method(hidden=50)),
]
NETWORKS = 100  # as in each of the paper's simulations
CHECKED_UPDATES, TOLERANCE = 800, 1e-3
MOST_UPDATES = 170_000  # for one network: about what Simulation 2 needs
SECONDS, REPEATS = 0.4, 3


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
                for peer in PEERS.values()
                for theirs, matrix in zip(peer(problem), ours, strict=True)
            ]
        )
    )


def best_seconds(run: Callable[[], object]) -> float:
    run()  # Compiling and starting workers are not timed.
    return min(timeit.repeat(run, number=1, repeat=REPEATS))


def peer_seconds(peer: Peer, problem: Problem) -> float:
    """Per update: in this process or split between one for each core, whichever is faster."""
    cores = cpu_count()
    networks = cores if peer is pytorch_loop else NETWORKS
    problem = problem.networks(np.arange(networks) % len(problem.first))
    # Long enough that starting a call does not count against the peer.
    once = min(timeit.repeat(partial(peer, problem), number=1, repeat=2))
    problem = problem._replace(orders=np.tile(problem.orders, math.ceil(SECONDS / once)))
    parts = [problem.networks(part) for part in np.array_split(np.arange(networks), cores)]
    with Parallel(cores, max_nbytes=None) as parallel:
        split = best_seconds(lambda: parallel(delayed(peer)(part) for part in parts))
    return min(split, best_seconds(partial(peer, problem))) / problem.orders.size


def kernel_seconds(design: Contingency, architecture: str, method: Method) -> float:
    """Per update, for a whole call: drawing weights, shuffling and checking the RMSE included."""
    method = replace(method, max_epochs=MOST_UPDATES // design.total)
    train = partial(
        train_networks, [design], architecture, replications=NETWORKS, seed=1, method=method
    )
    updates = train().epochs[..., -1].filled(method.max_epochs).sum() * design.total
    return best_seconds(train) / int(updates)


def main() -> None:
    cases = [(design, kind, method) for design, method in CASES for kind in ARCHITECTURES]
    worst = np.max([disagreement(*case) for case in cases])
    if not worst <= TOLERANCE:
        raise SystemExit(f"a peer's weights differ from the kernel's by {worst:.1e}")
    print(f"After {CHECKED_UPDATES} updates, all weights agree to {worst:.0e}.", flush=True)

    rows = []
    with progress_bar(len(cases), "case") as bar:
        for design, architecture, method in cases:
            problem = shared_problem(design, architecture, method)
            ours = kernel_seconds(design, architecture, method)
            theirs = [peer_seconds(peer, problem) for peer in PEERS.values()]
            times = (1e9 * seconds for seconds in (ours, *theirs))
            rows.append((architecture, design.total, method.hidden, *times, min(theirs) / ours))
            bar.update()
    header = ["Architecture", "Trials", "Hidden", "Kernel", *PEERS, "Ratio"]
    title = f"Nanoseconds per update on {cpu_count()} cores; the fastest peer over the kernel"
    print(Table(header, rows, places=[0] * 7 + [1], title=title))


if __name__ == "__main__":
    main()
