"""t-tests and ANOVAs: for a class's ratings, and as Musca et al. (2010) test their networks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from illusory_lib.distributions import f_critical, f_tail
from illusory_lib.table import Table, Tabular, rounded

ALPHA = 0.05


def _as_f(statistic: float, df: tuple[float, ...]) -> tuple[float, float, float]:
    return (statistic**2, 1, df[0]) if len(df) == 1 else (statistic, df[0], df[1])


def p_value(statistic: float, df: tuple[float, ...]) -> float:
    """The two-sided p of a t (one `df`), or the p of an F (two)."""
    return f_tail(*_as_f(statistic, df))


def is_significant(statistic: float, df: tuple[float, ...]) -> bool:
    """Whether p < .05. Over many tests this is far quicker than finding each p."""
    f, *degrees = _as_f(statistic, df)
    return f > f_critical(ALPHA, *degrees)


def p_text(p: float) -> str:
    return "< 0.0001" if p < 0.0001 else f"= {rounded(p, 4)}"


def t_margin(standard_error: float, n: float) -> float:
    """Half the width of the 95% interval around an estimate from `n` independent observations."""
    return float(np.sqrt(f_critical(ALPHA, 1, n - 1)) * standard_error)


def t_interval(value: float, standard_error: float, n: float) -> tuple[float, float]:
    margin = t_margin(standard_error, n)
    return value - margin, value + margin


@dataclass(frozen=True)
class FTest:
    statistic: float
    df: tuple[int, int]

    @property
    def p(self) -> float:
        return p_value(self.statistic, self.df)


@dataclass(frozen=True, repr=False)
class TTest(Tabular):
    """A mean tested against 0. For paired scores, it is the mean of their differences."""

    mean: float
    sd: float
    n: int

    @property
    def standard_error(self) -> float:
        return float(self.sd / np.sqrt(self.n))

    @property
    def statistic(self) -> float:
        return self.mean / self.standard_error

    @property
    def df(self) -> tuple[int]:
        return (self.n - 1,)

    @property
    def p(self) -> float:
        return p_value(self.statistic, self.df)

    @property
    def dz(self) -> float:
        """The effect size: the mean in units of the standard deviation."""
        return self.mean / self.sd

    @property
    def margin(self) -> float:
        return t_margin(self.standard_error, self.n)

    @property
    def interval(self) -> tuple[float, float]:
        return t_interval(self.mean, self.standard_error, self.n)

    @property
    def positive(self) -> bool | None:
        """Whether the mean is above 0, or None if the interval cannot tell."""
        return self.mean > 0 if abs(self.mean) > self.margin else None

    def __str__(self) -> str:
        low, high = (rounded(end, 4) for end in self.interval)
        return f"{rounded(self.mean, 4)} (95% interval {low} to {high})"

    def table(self) -> Table:
        header = ["Mean", "SD", "95% from", "95% to", f"t({self.n - 1})", "p"]
        row = [self.mean, self.sd, *self.interval, self.statistic, p_text(self.p)]
        return Table(header, [row], places=[4, 4, 4, 4, 2, 0])


@dataclass(frozen=True)
class Effect:
    """A mean, or a difference between means, tested against 0. `sd` is the unit of Cohen's d."""

    value: float
    standard_error: float
    df: float
    sd: float

    @property
    def t(self) -> float:
        return self.value / self.standard_error

    @property
    def p(self) -> float:
        return p_value(self.t, (self.df,))

    @property
    def d(self) -> float:
        return self.value / self.sd

    @property
    def interval(self) -> tuple[float, float]:
        return t_interval(self.value, self.standard_error, self.df + 1)


def _scores(scores: ArrayLike, dimensions: int) -> NDArray[np.float64]:
    values: NDArray[np.float64] = np.ma.filled(np.ma.asarray(scores, float), np.nan)
    if not np.isfinite(values).all():
        raise ValueError("scores has missing values, such as networks that missed a criterion")
    if values.ndim != dimensions or min(values.shape) < 2:
        raise ValueError(f"scores needs {dimensions} dimension(s), each of length 2 or more")
    if np.ptp(values) == 0:
        raise ValueError("scores do not vary, so they cannot be tested")
    return values


def t_test(scores: ArrayLike) -> TTest:
    """Test the mean of `scores` against 0.

    >>> round(t_test([1, 2, 3]).statistic, 3)
    3.464
    """
    values = _scores(scores, 1)
    return TTest(float(values.mean()), float(values.std(ddof=1)), len(values))


def _within(groups: Sequence[ArrayLike]) -> tuple[list[NDArray[np.float64]], float, int]:
    """Separate groups' scores, their pooled standard deviation, and its degrees of freedom."""
    each = [np.asarray(group, float) for group in groups]
    if min(map(np.size, each)) < 2 or not any(map(np.ptp, each)):
        raise ValueError("each group needs two scores or more, and the scores must vary")
    df = sum(x.size - 1 for x in each)
    return each, float(np.sqrt(sum(x.var() * x.size for x in each) / df)), df


def contrast_test(groups: Sequence[ArrayLike], weights: Sequence[float]) -> Effect:
    """A weighted sum of separate groups' means, against the variation within all the groups.

    >>> contrast_test([[5, 6, 7], [1, 2, 3]], [1, -1]).d
    4.0
    """
    each, sd, df = _within(groups)
    weighted = list(zip(weights, each, strict=True))
    value = sum(weight * x.mean() for weight, x in weighted)
    spread = np.sqrt(sum(weight**2 / x.size for weight, x in weighted))
    return Effect(float(value), float(sd * spread), df, sd)


def welch_effect(first: ArrayLike, second: ArrayLike) -> Effect:
    """The difference between two separate groups' means, whose variances need not be equal."""
    groups, sd, _ = _within([first, second])
    shares = [(x.var(ddof=1) / x.size, x.size - 1) for x in groups]
    variance = sum(share for share, _ in shares)
    df = variance**2 / sum(share**2 / each_df for share, each_df in shares)
    value = groups[0].mean() - groups[1].mean()
    return Effect(float(value), float(np.sqrt(variance)), float(df), sd)


def one_way_anova(groups: Sequence[ArrayLike]) -> tuple[FTest, float]:
    """Whether separate groups' means differ, and η²: their share of all the variation."""
    each, sd, df = _within(groups)
    everyone = np.concatenate(each)
    between = float(sum(x.size * (x.mean() - everyone.mean()) ** 2 for x in each))
    test = FTest(between / (len(each) - 1) / sd**2, (len(each) - 1, df))
    return test, between / (between + df * sd**2)


def repeated_measures_anova(scores: ArrayLike) -> dict[str, FTest]:
    """Both main effects and their interaction, for scores[density, replication, training].

    Each effect is tested against its own variation over replications, with no correction
    for sphericity, as in the paper.
    """
    values = _scores(scores, 3)

    def effect(*factors: int) -> FTest:
        part = values
        for axis in (0, 2):
            mean = part.mean(axis, keepdims=True)
            part = part - mean if axis in factors else mean
        average = part.mean(axis=1, keepdims=True)
        n = values.shape[1]
        df = int(np.prod([values.shape[axis] - 1 for axis in factors]))
        statistic = n * (n - 1) * (average**2).sum() / ((part - average) ** 2).sum()
        return FTest(float(statistic), (df, df * (n - 1)))

    return {"density": effect(0), "training": effect(2), "inter": effect(0, 2)}
