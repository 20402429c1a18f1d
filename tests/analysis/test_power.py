import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.power import TTestIndPower, TTestPower

from illusory_lib.analysis.power import Contrast, participants_needed, two_by_two


@pytest.mark.parametrize("effect", [0.2, 0.7, 1.5])
def test_power_for_two_groups_matches_statsmodels(effect):
    theirs = TTestIndPower().power(effect, 29, 0.05)
    assert Contrast([29, 29], 56).power(effect) == pytest.approx(theirs)


def test_power_for_an_interaction_matches_simulated_experiments():
    scores = np.random.default_rng(1).normal(size=(20_000, 4, 30))
    scores[:, 0] += 0.8
    contrast = scores.mean(axis=2) @ [1, -1, -1, 1]
    f = contrast**2 / (scores.var(axis=2, ddof=1).mean(axis=1) * 4 / 30)
    found = np.mean(stats.f.sf(f, 1, 116) < 0.05)
    assert two_by_two(30, interaction=True).power(0.8) == pytest.approx(found, abs=0.015)


def test_the_interval_starts_at_zero_when_p_is_five_percent():
    low, high = Contrast([29, 29], 116).interval(stats.f.isf(0.05, 1, 116))
    assert low == pytest.approx(0, abs=1e-9)
    assert high == pytest.approx(2 * 1.98 * (2 / 29) ** 0.5, rel=0.01)


def test_the_sample_needed_is_the_smallest_that_has_the_power():
    per_group = participants_needed(0.5, interaction=False, power=0.9) // 4
    below, at = (two_by_two(n, interaction=False).power(0.5) for n in (per_group - 1, per_group))
    assert below < 0.9 <= at


@pytest.mark.parametrize(("effect", "power"), [(0.2, 0.8), (0.5, 0.8), (1.2, 0.95)])
@pytest.mark.parametrize(("groups", "test"), [(1, TTestPower), (2, TTestIndPower)])
def test_the_sample_for_one_or_two_groups_matches_statsmodels(effect, power, groups, test):
    per_group = np.ceil(test().solve_power(effect, alpha=0.05, power=power))
    needed = participants_needed(effect, interaction=False, power=power, groups=groups)
    assert needed == groups * per_group


def test_a_design_is_two_by_two_unless_it_says_otherwise():
    assert participants_needed(0.5, interaction=False) == 256
    with pytest.raises(ValueError, match="an interaction needs the 4 groups"):
        participants_needed(0.5, interaction=True, groups=2)
