"""Train many networks, sharing the replications out between workers."""

import math
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.networks.duration import (
    announce_or_refuse,
    expected_seconds,
    how_to_shorten,
)
from illusory_lib.models.networks.method import DEFAULT_METHOD, Method, check_trainable, layer_sizes
from illusory_lib.models.networks.training import Training, perceived_contingency
from illusory_lib.models.networks.workers import share_out, workers

MAX_REPLICATIONS = 100_000
MAX_READINGS = 5_000_000  # designs × replications × readings, which all stay in memory
MAX_JOBS = 1_024
# Long enough to be worth starting, and short enough that the workers finish together.
TASK_SECONDS = 0.05


@dataclass
class _Run:
    """What the tasks of one run share. Threads all see `abandoned` change."""

    architecture: str
    method: Method
    seed: int
    abandoned: bool = False

    def spans(self, design: Contingency, replications: int, share: int) -> Iterator[range]:
        """One design's tasks: whole groups of networks, up to one worker's `share`."""
        from illusory_lib.models.networks.kernel import group_size

        group = group_size(layer_sizes(design, self.architecture, self.method))
        seconds = expected_seconds([design], self.architecture, share, self.method)
        size = min(group * math.ceil(share / math.ceil(seconds / TASK_SECONDS) / group), share)
        return (range(replications)[start : start + size] for start in range(0, replications, size))

    def train(self, task: tuple[Contingency, range]) -> NDArray[np.float64]:
        """Perceived contingency, epochs and RMSE, each as [replication, reading]."""
        from illusory_lib.models.networks import kernel

        design, replications = task
        group = kernel.allocate(design, self.architecture, self.method, self.seed, replications)
        while not self.abandoned and kernel.train_briefly(group):
            pass
        with_cue, without_cue = group.probes.astype(np.float64).transpose(2, 3, 0, 1)
        return np.array([perceived_contingency(with_cue, without_cue), group.epochs, group.rmse])


def _checked_designs(designs: object, architecture: str, method: Method) -> tuple[Contingency, ...]:
    listed = isinstance(designs, Iterable) and not isinstance(designs, Contingency)
    checked: tuple[Contingency, ...] = tuple(designs) if listed else ()  # type: ignore[arg-type]
    if not checked:
        raise ValueError(f"designs must be a list of one or more Contingency, not {designs!r}")
    for design in checked:
        check_trainable(design, architecture, method)
    return checked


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
    from illusory_lib.progress import progress_bar

    designs = _checked_designs(designs, architecture, method)
    replications = checks.count("replications", replications, 1, MAX_REPLICATIONS)
    jobs = None if jobs is None else checks.count("jobs", jobs, 1, MAX_JOBS)
    run = _Run(architecture, method, checks.seed(seed))
    networks, readings = len(designs) * replications, len(method.readings)
    checks.count("designs × replications × readings", networks * readings, 1, MAX_READINGS)

    seconds = expected_seconds(designs, architecture, replications, method)
    announce_or_refuse(seconds, how_to_shorten(designs, architecture, method), jobs)

    sharing = workers(jobs)
    share = min(math.ceil(networks / sharing), replications)
    tasks = [
        (d, span)
        for d, design in enumerate(designs)
        for span in run.spans(design, replications, share)
    ]
    results = np.empty((3, len(designs), replications, readings))
    finished = share_out(run.train, [(designs[d], span) for d, span in tasks], sharing)
    try:
        with closing(finished), progress_bar(networks, "network") as bar:
            for (d, span), result in zip(tasks, finished, strict=True):
                results[:, d, span.start : span.stop] = result
                bar.update(len(span))
    finally:
        # Ctrl-C reaches only this thread, which cannot stop the others.
        run.abandoned = True

    perceived, epochs, rmse = results
    missed = np.isnan(rmse)
    masked = (
        np.ma.MaskedArray(values, missed.copy()) for values in (perceived, epochs.astype(int), rmse)
    )
    return Training(designs, architecture, method, run.seed, *masked)
