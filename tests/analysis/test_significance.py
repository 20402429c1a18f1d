import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import AnovaRM, anova_lm

from illusory_lib.analysis.significance import (
    contrast_test,
    one_way_anova,
    repeated_measures_anova,
    t_test,
    welch_effect,
)

GROUPS = [[61, 70, 44, 90, 52], [20, 35, 31], [50, 55, 41, 38], [30, 30, 52, 47, 12, 33]]


def test_the_t_test_matches_scipy():
    scores = np.random.default_rng(1).normal(0.3, 1, 50)
    ours, theirs = t_test(scores), stats.ttest_1samp(scores, 0)
    assert (ours.statistic, ours.p) == pytest.approx((theirs.statistic, theirs.pvalue))
    assert ours.interval == pytest.approx(tuple(theirs.confidence_interval()))


@pytest.mark.parametrize("levels", [2, 3])
def test_the_anova_matches_statsmodels(levels):
    scores = np.random.default_rng(1).normal(size=(2, 12, levels)) + np.arange(levels) / 3
    rows = [(*index, score) for index, score in np.ndenumerate(scores)]
    frame = pd.DataFrame(rows, columns=["density", "network", "training", "score"])
    theirs = AnovaRM(frame, "score", "network", ["density", "training"]).fit().anova_table
    for test, row in zip(repeated_measures_anova(scores).values(), theirs.values, strict=True):
        assert (test.statistic, *test.df, test.p) == pytest.approx(row)


def test_a_network_that_missed_its_criterion_is_not_dropped():
    with pytest.raises(ValueError, match="missing values"):
        t_test(np.ma.array([1.0, 2.0, 3.0], mask=[False, False, True]))


def test_welch_s_test_matches_scipy():
    first, second = [61, 70, 44, 90, 52], [20, 35, 31]
    theirs, ours = stats.ttest_ind(first, second, equal_var=False), welch_effect(first, second)
    assert (ours.t, ours.df, ours.p) == pytest.approx((theirs.statistic, theirs.df, theirs.pvalue))
    assert welch_effect(first, second).interval == pytest.approx(theirs.confidence_interval())


def test_cohen_s_d_is_in_pooled_standard_deviations():
    student = stats.ttest_ind(*GROUPS[:2]).statistic
    assert welch_effect(*GROUPS[:2]).d == pytest.approx(student * np.sqrt(1 / 5 + 1 / 3))


def test_contrasts_match_statsmodels_type_iii_anova_with_unequal_groups():
    rows = [(i % 2, i // 2, score) for i, group in enumerate(GROUPS) for score in group]
    frame = pd.DataFrame(rows, columns=["density", "cue", "score"])
    theirs = anova_lm(ols("score ~ C(density, Sum) * C(cue, Sum)", frame).fit(), typ=3)
    for row, weights in enumerate([(1, -1, 1, -1), (1, 1, -1, -1), (1, -1, -1, 1)], 1):
        ours = contrast_test(GROUPS, weights)
        assert (ours.t**2, ours.p) == pytest.approx(tuple(theirs.iloc[row][["F", "PR(>F)"]]))
        assert ours.df == theirs["df"].iloc[-1]


def test_the_one_way_anova_matches_statsmodels():
    rows = [(i, score) for i, group in enumerate(GROUPS) for score in group]
    theirs = ols("score ~ C(group)", pd.DataFrame(rows, columns=["group", "score"])).fit()
    test, share = one_way_anova(GROUPS)
    expected = theirs.fvalue, theirs.f_pvalue, theirs.rsquared
    assert (test.statistic, test.p, share) == pytest.approx(expected)
