"""Noisy counting: each remembered item is misread with some chance (Chapter 6)."""

from typing import Literal, get_args

import numpy as np

from illusory_lib import checks
from illusory_lib.checks import Numbers
from illusory_lib.models.recall import draw_recalled
from illusory_lib.models.simulation import Simulated, average, generator

NoiseFrom = Literal["recalled", "seen"]
WhenEmpty = Literal["half", "discard", "zero"]


def noisy_mean(share: Numbers, noise: Numbers) -> Numbers:
    """Equation 3 of Costello and Watts (2019): the mean share when items are misread.

    >>> round(noisy_mean(0.25, 0.1), 4)
    0.3
    """
    share = checks.between("share", share, 0, 1)
    noise = checks.between("noise", noise, 0, 0.5)
    return (1 - 2 * noise) * share + noise


def matching_noise(n: Numbers) -> Numbers:
    """Equation 4: the noise at which the mean share of `n` items equals the Rule of Succession.

    >>> matching_noise(8)
    0.1
    """
    return 1 / (checks.counts("n", n) + 2)


def optimal_sample_size(noise: Numbers) -> Numbers:
    """Equation 5: the sample size at which the mean noisy share equals the Rule of Succession.

    "Optimal" is the paper's word. It is not the size with the least error: see `noisy_error`.

    >>> optimal_sample_size(0.1)
    8.0
    """
    return 1 / checks.between("noise", noise, 0, 0.5, above=True) - 2


def noisy_error(n: Numbers, noise: Numbers, *, recounts: Numbers = 1) -> Numbers:
    """The mean squared error of a noisy share against the true rate, under a uniform prior.

    The share is averaged over `recounts` independent counts of the same `n` items;
    `math.inf` averages the noise out.

    >>> round(noisy_error(8, 0.1), 4)
    0.0279
    """
    n = checks.counts("n", n, 1)
    noise = checks.between("noise", noise, 0, 0.5)
    recounts = checks.between("recounts", recounts, 1, np.inf)
    bias = noise**2 / 3
    sampling = (1 - 2 * noise) ** 2 / (6 * n)
    misreading = noise * (1 - noise) / (n * recounts)
    return bias + sampling + misreading


def simulate_noisy_recall(
    k: int,
    n: int,
    forgetting: float,
    *,
    noise_from: NoiseFrom = "recalled",
    when_empty: WhenEmpty = "half",
    draws: int = 10_000,
    seed: int,
) -> Simulated:
    """Algorithm 2 with a noisy count in place of the rule.

    The paper leaves two things unstated. Equation 4's N may be the number of items "recalled"
    or the number "seen". A person who recalls nothing may answer "half" or "zero", or be left
    out ("discard"), in which case `draws` counts the people who recall something.

    >>> round(simulate_noisy_recall(4, 13, 0.8, draws=100_000, seed=1).mean, 2)
    0.4
    """
    k, n = checks.k_of_n(checks.count("k", k), checks.count("n", n))
    forgetting = checks.number("forgetting", forgetting)
    checks.one_of("noise_from", noise_from, get_args(NoiseFrom))
    checks.one_of("when_empty", when_empty, get_args(WhenEmpty))
    if when_empty == "discard" and forgetting**n > 0.999:
        raise ValueError("forgetting leaves almost no recall to keep, with when_empty='discard'")
    random = generator(seed)

    def estimates(size: int) -> Numbers:
        with_feature, recalled = draw_recalled(k, n, forgetting, size, random)
        while when_empty == "discard" and (empty := recalled == 0).any():
            redrawn = draw_recalled(k, n, forgetting, int(empty.sum()), random)
            with_feature[empty], recalled[empty] = redrawn
        noise = matching_noise(recalled if noise_from == "recalled" else n)
        kept = random.binomial(with_feature.astype(np.int32), 1 - noise)
        misread = random.binomial((recalled - with_feature).astype(np.int32), noise)
        share = (kept + misread) / np.maximum(recalled, 1)
        return np.where(recalled > 0, share, 0.5 if when_empty == "half" else 0.0)

    return average(estimates, draws)
