"""What to believe about a rate under other priors, and how strongly (Chapter 8)."""

from math import exp, lgamma

import numpy as np
from numpy.typing import ArrayLike

from illusory_lib import checks
from illusory_lib.checks import MAX_COUNT, Numbers
from illusory_lib.data.contingency import Contingency
from illusory_lib.distributions import hypergeometric_cdf

MAX_SHARED_TRIALS = 10**6


def beta_estimate(k: Numbers, n: Numbers, alpha: Numbers, beta: Numbers) -> Numbers:
    """The posterior mean of a rate under a Beta(alpha, beta) prior. Beta(1, 1) gives the rule.

    >>> beta_estimate(2, 8, 1, 1)
    0.3
    """
    k, n = checks.k_of_n(k, n)
    alpha = checks.between("alpha", alpha, 0, MAX_COUNT, above=True)
    beta = checks.between("beta", beta, 0, MAX_COUNT, above=True)
    return (k + alpha) / (n + alpha + beta)


def beta_gap(table: Contingency, alpha: Numbers, beta: Numbers) -> Numbers:
    """The minority's estimate minus the majority's, with that prior on the rare feature's rate."""
    minority = beta_estimate(table.d, table.without_cue, alpha, beta)
    return minority - beta_estimate(table.b, table.with_cue, alpha, beta)


def _log_beta(x: float, y: float) -> float:
    return lgamma(x) + lgamma(y) - lgamma(x + y)


def _normalised(log_weights: Numbers) -> Numbers:
    weights = np.exp(log_weights - log_weights.max())
    return weights / weights.sum()


def discrete_estimate(k: int, n: int, rates: ArrayLike, weights: ArrayLike) -> float:
    """The posterior mean when the prior allows only `rates`, in proportion to `weights`.

    >>> round(discrete_estimate(1, 1, [0.25, 0.75], [1, 1]), 3)
    0.625
    """
    k, n = checks.k_of_n(checks.count("k", k), checks.count("n", n))
    rate = np.atleast_1d(checks.between("rates", rates, 0, 1, above=True))
    weight = np.atleast_1d(checks.between("weights", weights, 0, MAX_COUNT, above=True))
    if rate.shape != weight.shape or not rate.size or rate.max() == 1:
        raise ValueError("rates must lie between 0 and 1, with one of the weights for each")
    posterior = _normalised(np.log(weight) + k * np.log(rate) + (n - k) * np.log1p(-rate))
    return float((posterior * rate).sum())


def shared_prior_gap(table: Contingency, strength: float) -> float:
    """The gap when both groups' rates scatter around one unknown centre.

    Each rate is Beta(strength × centre, strength × (1 − centre)), and the centre is uniform.
    The greater the strength, the more alike the groups are expected to be.

    >>> round(shared_prior_gap(Contingency(18, 8, 9, 4), 2), 4)
    0.0065
    """
    betaln = np.vectorize(_log_beta)
    strength = checks.number("strength", strength, 0, MAX_SHARED_TRIALS, above=True)
    checks.count("the table's total", table.total, 1, MAX_SHARED_TRIALS)
    # An even grid in log-odds resolves a posterior pressed against either end.
    log_odds = np.linspace(-30, 30, 600 * (1 + int(min(strength, table.total) ** 0.5 / 4)))
    centre, rest = 1 / (1 + np.exp(-log_odds)), 1 / (1 + np.exp(log_odds))
    alpha, beta = strength * centre, strength * rest
    evidence = betaln(alpha + table.b, beta + table.a) + betaln(alpha + table.d, beta + table.c)
    posterior = _normalised(evidence - 2 * betaln(alpha, beta) + np.log(centre * rest))
    return float((posterior * beta_gap(table, alpha, beta)).sum())


def chance_minority_higher(table: Contingency) -> float:
    """The probability that the rare feature's true rate is higher in the minority.

    Under independent uniform priors, this is a tail of the hypergeometric distribution.

    >>> round(chance_minority_higher(Contingency(18, 8, 9, 4)), 4)
    0.5228
    """
    checks.count("the table's total", table.total, 1, MAX_SHARED_TRIALS)
    return hypergeometric_cdf(table.a, table.total + 2, table.a + table.c + 1, table.with_cue + 1)


def log_bayes_factor(table: Contingency) -> float:
    """The natural log of `bayes_factor`, for tables so lopsided that it rounds to 0."""

    def log_evidence(frequent: int, rare: int) -> float:
        return _log_beta(frequent + 1, rare + 1)

    a, b, c, d = table
    return log_evidence(a + c, b + d) - log_evidence(a, b) - log_evidence(c, d)


def bayes_factor(table: Contingency) -> float:
    """How much better one common rate predicts the table than two rates do (uniform priors).

    >>> round(bayes_factor(Contingency(18, 8, 9, 4)), 3)
    2.699
    """
    return exp(log_bayes_factor(table))


def information(rate: Numbers) -> Numbers:
    """The mean surprise, in bits, at seeing whether an event with this chance happens.

    >>> float(information(0.5))
    1.0
    """
    return -rate * np.log2(rate) - (1 - rate) * np.log2(1 - rate)
