"""What the Monte Carlo simulations share: the generator, batching, and the result."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.table import Table, Tabular

MAX_DRAWS = 10**9
BATCH = 2**16


def generator(seed: int) -> np.random.RandomState:
    """A seeded generator. NumPy promises never to change what `RandomState` draws."""
    return np.random.RandomState(np.random.PCG64(checks.seed(seed)))


def batches(total: int, size: int = BATCH) -> Iterator[int]:
    """Batch sizes that add up to `total`, so that memory does not grow with it."""
    return (min(size, total - done) for done in range(0, total, size))


@dataclass(frozen=True, repr=False)
class Simulated(Tabular):
    """The mean of `draws` simulated estimates, and the standard deviation of one of them."""

    mean: float
    sd: float
    draws: int

    @property
    def standard_error(self) -> float:
        return float(self.sd / np.sqrt(self.draws))

    def __float__(self) -> float:
        return self.mean

    def table(self) -> Table:
        row = (self.draws, self.mean, self.standard_error)
        return Table(["Draws", "Mean", "Standard error"], [row], places=4)


def average(draw: Callable[[int], NDArray[np.float64]], draws: int) -> Simulated:
    """Average `draws` values from `draw(size)`, a batch at a time."""
    draws = checks.count("draws", draws, 2, MAX_DRAWS)
    done, mean, squares = 0, 0.0, 0.0
    for size in batches(draws):
        values = draw(size)
        # Pooling deviations, not raw squares, keeps a tiny spread accurate.
        shift = values.mean() - mean
        squares += values.var() * size + shift**2 * done * size / (done + size)
        done += size
        mean += shift * size / done
    return Simulated(float(mean), float(np.sqrt(squares / (draws - 1))), draws)
