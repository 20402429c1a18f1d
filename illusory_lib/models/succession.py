"""The Rule of Succession, and the simulation that arrives at it (Chapters 2 and 3)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import Contingency
from illusory_lib.models.simulation import BATCH, MAX_DRAWS, batches, generator
from illusory_lib.table import Table, Tabular

MAX_SIMULATED_N = 10**6


def rule_of_succession(k: Numbers, n: Numbers) -> Numbers:
    """The rate to expect in a population after seeing a feature in `k` of `n` items.

    Equation 2 of Costello and Watts (2019). Takes numbers or arrays; a `Fraction` gives an
    exact answer.

    >>> rule_of_succession(2, 8)
    0.3
    """
    k, n = checks.k_of_n(k, n)
    return (k + 1) / (n + 2)


def succession_contrast(table: Contingency) -> float:
    """The rule's estimate of the outcome's rate with the cue, minus its estimate without.

    For two groups this is the gap: how much more the minority seems to show the rare feature.

    >>> round(succession_contrast(Contingency(18, 8, 9, 4)), 4)
    0.0119
    """
    with_cue = rule_of_succession(table.a, table.with_cue)
    without_cue = rule_of_succession(table.c, table.without_cue)
    return float(with_cue - without_cue)


def succession_error(n: Numbers) -> Numbers:
    """The rule's mean squared error against the true rate, under the uniform prior.

    >>> round(succession_error(4), 4)
    0.0278
    """
    return 1 / (6 * (checks.counts("n", n) + 2))


@dataclass(frozen=True, repr=False, eq=False)
class PriorSimulation(Tabular):
    """Algorithm 1's result. Each array is indexed by k, the count in the sample.

    `mean` is masked for a k that never came up, and `standard_error` for one that came up
    fewer than twice.
    """

    n: int
    samples: NDArray[np.int64]
    mean: np.ma.MaskedArray
    standard_error: np.ma.MaskedArray

    def table(self) -> Table:
        k = np.arange(self.n + 1)
        columns = [k, self.samples, k / self.n, self.mean, self.standard_error]
        header = ["K", "Samples", "Sample share", "Mean true rate", "Standard error"]
        return Table(header, zip(*(column.tolist() for column in columns), strict=True))


def simulate_prior(n: int, *, cycles: int = 10_000, seed: int) -> PriorSimulation:
    """Algorithm 1 of Costello and Watts (2019): the mean rate behind each count in `n` items.

    >>> simulate_prior(1, seed=1).mean.round(1).tolist()
    [0.3, 0.7]
    """
    n = checks.count("n", n, 1, MAX_SIMULATED_N)
    cycles = checks.count("cycles", cycles, 1, MAX_DRAWS)
    random = generator(seed)
    samples, total, squares = np.zeros((3, n + 1))
    for size in batches(cycles, max(BATCH, n)):
        rate = random.random_sample(size)  # a population for each cycle
        k = random.binomial(n, rate)  # a sample from each population
        samples += np.bincount(k, minlength=n + 1)  # file each rate under its sample's count
        total += np.bincount(k, rate, n + 1)
        squares += np.bincount(k, rate**2, n + 1)
    mean = total / np.ma.masked_equal(samples, 0)
    variance = (squares - total * mean) / np.ma.masked_less(samples - 1, 1)
    return PriorSimulation(n, samples.astype(np.int64), mean, np.ma.sqrt(abs(variance) / samples))
