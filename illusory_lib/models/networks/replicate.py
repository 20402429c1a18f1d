"""Train many networks, sharing the replications out through joblib."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.method import (
    DEFAULT_METHOD,
    LayerSizes,
    Method,
    check_trainable,
    layer_sizes,
)
from illusory_lib.models.networks.training import Training, perceived_contingency

MAX_REPLICATIONS = 100_000
MAX_READINGS = 5_000_000  # designs × replications × readings, which all stay in memory
MAX_JOBS = 1_024
# Enough tasks that the workers finish together, each small enough that the bar keeps moving.
TASKS_PER_WORKER = 32
MOST_GROUPS_IN_A_TASK = 8


@dataclass
class _Run:
    """What the tasks of one run share. Threads all see `abandoned` change."""

    architecture: str
    method: Method
    seed: int
    abandoned: bool = False

    def train(self, design: Contingency, replications: range) -> NDArray[np.float64]:
        """Perceived contingency, epochs and RMSE, each as [replication, reading]."""
        from illusory_lib.models.networks import kernel

        results = []
        for group in kernel.groups(design, self.architecture, self.method, self.seed, replications):
            while not self.abandoned and kernel.train_briefly(group):
                pass
            if self.abandoned:
                return np.empty(0)
            with_cue, without_cue = group.probes.astype(np.float64).transpose(2, 3, 0, 1)
            results.append([perceived_contingency(with_cue, without_cue), group.epochs, group.rmse])
        return np.concatenate(results, axis=1)


def _checked_designs(designs: object, architecture: str, method: Method) -> tuple[Contingency, ...]:
    listed = isinstance(designs, Iterable) and not isinstance(designs, Contingency)
    checked: tuple[Contingency, ...] = tuple(designs) if listed else ()  # type: ignore[arg-type]
    if not checked:
        raise ValueError(f"designs must be a list of one or more Contingency, not {designs!r}")
    for design in checked:
        check_trainable(design, architecture, method)
    return checked


def _task_size(sizes: LayerSizes, networks: int, workers: int) -> int:
    """A whole number of groups, unless that would leave a worker idle."""
    from illusory_lib.models.networks.kernel.group import group_size

    share, group = -(-networks // workers), group_size(sizes)
    groups = min(-(-share // (TASKS_PER_WORKER * group)), MOST_GROUPS_IN_A_TASK)
    return min(groups * group, share)


def train_networks(
    designs: Iterable[Contingency],
    architecture: str,
    *,
    replications: int = 50,
    seed: int,
    method: Method = DEFAULT_METHOD,
    jobs: int | None = None,
) -> Training:
    """Train one "hetero" or "auto-hetero" network for each design in each replication.

    The designs of a replication start from the same weights. A network's result depends only
    on the seed, its replication, its design, the architecture and the method. `jobs` is the
    number of workers: by default, one for each core.
    """
    from joblib import Parallel, delayed, effective_n_jobs

    from illusory_lib.progress import progress_bar

    designs = _checked_designs(designs, architecture, method)
    replications = checks.count("replications", replications, 1, MAX_REPLICATIONS)
    jobs = -1 if jobs is None else checks.count("jobs", jobs, 1, MAX_JOBS)
    run = _Run(architecture, method, checks.seed(seed))
    networks, readings = len(designs) * replications, len(method.readings)
    checks.count("designs × replications × readings", networks * readings, 1, MAX_READINGS)

    workers = effective_n_jobs(jobs)
    sizes = [_task_size(layer_sizes(d, architecture, method), networks, workers) for d in designs]
    tasks = [
        (d, range(start, min(start + size, replications)))
        for d, size in enumerate(sizes)
        for start in range(0, replications, size)
    ]
    results = np.empty((3, len(designs), replications, readings))
    parallel = Parallel(jobs, prefer="threads", return_as="generator", batch_size=1)
    try:
        with progress_bar(networks, "network") as bar:
            finished = parallel(delayed(run.train)(designs[d], span) for d, span in tasks)
            for (d, span), result in zip(tasks, finished, strict=True):
                results[:, d, span] = result
                bar.update(len(span))
    finally:
        # Ctrl-C reaches only this thread, and joblib cannot stop the others.
        run.abandoned = True

    perceived, epochs, rmse = results
    missed = np.isnan(rmse)
    masked = (
        np.ma.MaskedArray(values, missed.copy()) for values in (perceived, epochs.astype(int), rmse)
    )
    return Training(designs, architecture, method, run.seed, *masked)
