"""Chapter 2: Algorithm 1, Table 3 and the Rule of Succession."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod, sqrt
from statistics import NormalDist

from illusory_lib.claims.rules import (
    LARGEST_MISS_ALLOWED,
    Case,
    Claim,
    Finding,
    Verdict,
    listed,
    small_samples,
)
from illusory_lib.data import costello_watts as paper
from illusory_lib.models.priors import beta_estimate
from illusory_lib.models.succession import rule_of_succession, simulate_prior

CELLS = [(k, n, printed) for n, column in paper.TABLE_3.items() for k, printed in column.items()]


def _area(ones: int, zeros: int) -> Fraction:
    """The integral of p^ones (1 − p)^zeros from 0 to 1, expanded and integrated term by term."""
    terms = (Fraction((-1) ** j * comb(zeros, j), ones + j + 1) for j in range(zeros + 1))
    return sum(terms, Fraction(0))


def _standard_error(k: int, n: int) -> float:
    """Of one cell of Table 3: each count gets an equal share of the cycles."""
    mean = rule_of_succession(k, n)
    return sqrt(mean * (1 - mean) / (n + 3) / (paper.CYCLES / (n + 1)))


def chance_of_printing_table_3() -> float:
    """How often a faithful run rounds to all of Table 3, by the normal approximation."""
    runs = [(NormalDist(rule_of_succession(k, n), _standard_error(k, n)), p) for k, n, p in CELLS]
    return prod(run.cdf(printed + 0.005) - run.cdf(printed - 0.005) for run, printed in runs)


def _table_3() -> Iterator[Finding]:
    for k, n, printed in CELLS:
        claim = Claim(f"T3-N{n}-K{k}", "Table 3", f"The mean rate behind {k} of {n}")
        yield claim.by_value(
            printed, rule_of_succession(k, n), standard_error=_standard_error(k, n)
        )
    shares = {tuple(k / n for k in column) for n, column in paper.TABLE_3.items()}
    yield Claim("T3-Pr", "Table 3", "The sample shares are K/N").by_test(
        shares == {paper.TABLE_3_SHARES},
        "; ".join(listed(*column, places=2) for column in sorted(shares)),
        printed=listed(*paper.TABLE_3_SHARES, places=2),
    )


def _algorithm_1() -> Iterator[Finding]:
    def misses(cycles: int) -> tuple[float, int]:
        """The largest miss in standard errors, and how many cells round as printed."""
        runs = {n: simulate_prior(n, cycles=cycles, seed=1) for n in paper.TABLE_3}
        distances = (
            abs(runs[n].mean[k] - rule_of_succession(k, n)) / runs[n].standard_error[k]
            for k, n, _ in CELLS
        )
        return max(distances), sum(abs(runs[n].mean[k] - p) < 0.005 for k, n, p in CELLS)

    worst, _ = misses(1_000_000)
    yield Claim("A1-limit", "Algorithm 1", "The simulation converges on the rule").by_test(
        worst < LARGEST_MISS_ALLOWED,
        f"After a million cycles, the largest miss is {worst:.1f} standard errors",
        printed="(K+1)/(N+2)",
    )

    worst, matches = misses(paper.CYCLES)
    near = Verdict.WITHIN_ERROR if worst < LARGEST_MISS_ALLOWED else Verdict.NOT_REPRODUCED
    yield Claim("A1-precise", "Table 3", "10,000 cycles match the rule to two decimals").judged(
        f"{len(CELLS)} of {len(CELLS)} cells",
        f"Our run matches {matches}, and its largest miss is {worst:.1f} standard errors. "
        f"A run matches them all with probability {chance_of_printing_table_3():.3f}.",
        Verdict.REPRODUCED if matches == len(CELLS) else near,
    )

    # After 0 of 2 the posterior is 3(1 − p)², which gives these mean distances from a guess g.
    guesses = [Fraction(i, 200) for i in range(201)]
    rule = rule_of_succession(Fraction(0), 2)
    squared = min(guesses, key=lambda g: _area(2, 2) - 2 * g * _area(1, 2) + g**2 * _area(0, 2))
    absolute = min(guesses, key=lambda g: g - Fraction(1, 4) + (1 - g) ** 4 / 2)
    yield Claim("A1-closest", "Algorithm 1", "The mean is, on average, nearest the truth").by_cases(
        Case(squared == rule, f"by squared distance, the best guess after 0 of 2 is {squared}"),
        Case(absolute == rule, f"by plain distance, it is the median, {listed(float(absolute))}"),
    )


def _equations() -> Iterator[Finding]:
    rate, n = Fraction(paper.EMPTY_SAMPLE_RATE), 8
    chances = [comb(n, k) * rate**k * (1 - rate) ** (n - k) for k in range(n + 1)]
    mean_share = sum(Fraction(k, n) * chance for k, chance in enumerate(chances))
    yield Claim("CW-E1", "Equation 1", "The sample share estimates the rate").by_test(
        mean_share == rate,
        f"Over all samples of {n} from a rate of {rate}, its mean is {mean_share}",
        printed="K/N",
    )

    samples = [(int(k), int(n)) for k, n in small_samples(20)]
    yield Claim(
        "CW-E2", "Equation 2", "With a uniform prior, the best estimate is (K+1)/(N+2)"
    ).by_test(
        all(
            _area(k + 1, n - k) / _area(k, n - k) == rule_of_succession(Fraction(k), n)
            for k, n in samples
        ),
        f"Compared with the exactly integrated posterior mean for {len(samples)} samples",
        printed="(K+1)/(N+2)",
    )

    def under(strength: int, prior: str) -> Case:
        estimate = beta_estimate(Fraction(2), 8, Fraction(strength), Fraction(strength))
        holds = estimate == rule_of_succession(Fraction(2), 8)
        return Case(holds, f"if order does not matter, with {prior}, 2 of 8 gives {estimate}")

    yield Claim("CW-E2-proof", "After Equation 2", "The rule has a fully general proof").by_cases(
        under(1, "a uniform prior"), under(2, "a Beta(2, 2) prior")
    )

    for n, printed in paper.EMPTY_SAMPLE_CHANCE.items():
        statement = f"The chance of no occurrence in {n} draws at a rate of {float(rate)}"
        yield Claim(f"CW-W-{n}items", "Rational inference", statement).by_value(
            printed, (1 - rate) ** n, places=len(str(printed)) - len("0.")
        )


def findings() -> Iterator[Finding]:
    yield from _table_3()
    yield from _algorithm_1()
    yield from _equations()
