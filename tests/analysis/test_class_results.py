"""What a class is told, and the CSV that it can take away."""

import csv
from dataclasses import replace

import pytest
from scipy import stats

from illusory_lib import Condition, Contingency
from illusory_lib.analysis.class_data import read_sources
from illusory_lib.analysis.class_data.outcomes import rating_outcomes, regression_outcomes
from illusory_lib.analysis.class_data.plot import save_plot
from illusory_lib.analysis.class_data.practice import practice_class, practice_lines
from illusory_lib.analysis.class_data.published import musca_effect, published_means
from illusory_lib.analysis.class_data.report import Report
from illusory_lib.analysis.class_data.tidy_csv import tidy_csv
from illusory_lib.analysis.comparison import compare
from illusory_lib.claims.experiment import CONTRASTS, TESTS

LINES = ("lines", "\n".join(practice_lines()).encode())
CLASS = read_sources([LINES])
GROUPS, *MARTIANS = CLASS.conditions


def said(*conditions):
    return "\n".join(map(str, rating_outcomes(conditions)))


def test_each_design_gets_its_own_test():
    high, low, *_ = groups = [each.ratings for each in MARTIANS]
    assert f"t(59) = {stats.ttest_1samp(GROUPS.ratings, 0).statistic:.2f}" in said(GROUPS)
    assert "Nobody can answer below 0" in said(MARTIANS[0])
    welch = stats.ttest_ind(high, low, equal_var=False)
    assert f"= {welch.statistic:.2f}, p" in said(*MARTIANS[:2])
    assert f"F(2, 42) = {stats.f_oneway(*groups[:3]).statistic:.2f}" in said(*MARTIANS[:3])
    assert "The interaction" in said(*MARTIANS)
    assert said(*MARTIANS) == said(*reversed(MARTIANS))


def test_too_few_people_or_no_variation_is_said_plainly():
    alone, alike = replace(MARTIANS[2], ratings=[5]), replace(MARTIANS[0], ratings=[5, 5])
    assert "too few" in said(alone)
    assert "Everyone gave the same answer" in said(alike)
    assert "Welch" in said(*MARTIANS[:2], alone)
    assert "too few to test, in “high density, delayed”" in said(*MARTIANS[:2], alone)


@pytest.mark.parametrize(
    ("rare", "estimates", "words"),
    [
        ("bad", ((66, 56), (68, 54)), "regressed 12.0 points further"),
        ("good", ((34, 44), (32, 46)), "regressed 12.0 points further"),
        ("bad", ((56, 66), (54, 68)), "regressed 12.0 points less"),
        ("bad", ((90, 80), (95, 80)), "neither"),
    ],
)
def test_regression_is_toward_one_half(rare, estimates, words):
    condition = replace(GROUPS, ratings=[0, 0], options=(rare,), estimates=estimates)
    assert words in regression_outcomes(condition)[-1].sentence


def test_published_values_are_the_book_s_and_keep_to_their_scale():
    for name, test in TESTS.items():
        assert musca_effect(name) == pytest.approx(CONTRASTS[name].effect(test.statistic))
    assert [each.value for each in published_means(GROUPS)] == pytest.approx([10])
    assert published_means(replace(GROUPS, options=("good",))) == []
    [mean] = published_means(replace(MARTIANS[0], table=Contingency(8, 2, 8, 2)))
    assert (mean.value, mean.is_comparable) == (25, False)


def test_the_csv_reads_back_and_holds_no_formula():
    own = Condition(Contingency(1, 2, 3, 4), [-0.1, 7], '=HYPERLINK("x")', "@a;+b", "-é")
    text = tidy_csv([*CLASS.conditions, own])
    again = read_sources([("class.csv", text.encode())])
    assert not again.unreadable
    assert [replace(each, estimates=()) for each in again.conditions] == [
        replace(each, estimates=()) for each in (*CLASS.conditions, own)
    ]
    *_, last = csv.DictReader(text.splitlines())
    labels = ";".join(last[name] for name in ("task", "study", "condition")).split(";")
    assert not [label for label in labels if label.startswith(tuple("=+-@"))]


def test_saved_practice_data_never_pool_with_a_class():
    both = read_sources([LINES, ("practice.csv", tidy_csv(practice_class().conditions).encode())])
    assert both.results == 2 * CLASS.results
    assert [c for c in both.conditions if "practice" not in c.task] == list(CLASS.conditions)


def test_a_plot_of_two_tables_has_the_tests_and_the_models(tmp_path):
    save_plot(Report({"martian": compare(MARTIANS)}, CLASS), tmp_path / "plot.svg")
    svg = (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert "The interaction" in svg
    assert "rescorla-wagner" in svg
    assert "not fitted" not in svg
