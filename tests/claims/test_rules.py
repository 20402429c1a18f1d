import pytest

from illusory_lib.claims.printed_tests import p_verdict
from illusory_lib.claims.report import Findings
from illusory_lib.claims.rules import Case, Claim
from illusory_lib.data.musca import PrintedTest

CLAIM = Claim("X-1", "Table 1", "a < b")


@pytest.mark.parametrize(
    ("computed", "allowance", "verdict"),
    [
        (0.3749, {}, "reproduced"),
        (0.375, {}, "within-error"),
        (0.3751, {}, "not-reproduced"),
        (0.3779, {"standard_error": 0.001}, "within-error"),
        (0.3781, {"standard_error": 0.001}, "not-reproduced"),
        (0.362, {"earlier_rounding": 0.0033}, "within-error"),
        (float("nan"), {}, "not-reproduced"),
    ],
)
def test_a_value(computed, allowance, verdict):
    assert CLAIM.by_value(0.37, computed, **allowance).verdict == verdict


@pytest.mark.parametrize(
    ("outcomes", "verdict"),
    [
        ((True, True), "reproduced"),
        ((False, False), "not-reproduced"),
        ((True, False), "conditional"),
        ((True, None, False), "conditional"),
        ((True, None), "unsettled"),
        ((None,), "unsettled"),
    ],
)
def test_cases(outcomes, verdict):
    assert CLAIM.by_cases(*(Case(holds, "evidence") for holds in outcomes)).verdict == verdict


@pytest.mark.parametrize(
    ("df", "statistic", "p", "verdict"),
    [
        ((10,), 2.228, "= 0.050", "reproduced"),  # the critical value in any t table
        ((10,), 2.228, "= 0.040", "not-reproduced"),
        ((10,), 2.3, "< 0.05", "reproduced"),
        ((10,), 2.228, "< 0.05", "within-error"),
        ((10,), 2.2, "< 0.05", "misprint"),
        ((10,), 2.0, "< 0.05", "not-reproduced"),
        ((1, 49), 0.025, "= 0.876", "within-error"),
    ],
)
def test_a_p_value(df, statistic, p, verdict):
    assert p_verdict(PrintedTest("", df, statistic, p)) == verdict


def test_an_id_cannot_be_used_twice():
    with pytest.raises(ValueError, match="X-1"):
        Findings([CLAIM.by_test(True, ""), CLAIM.by_test(False, "")])


def test_a_statement_stays_text_in_html():
    assert "a &lt; b" in Findings([CLAIM.by_test(False, "")])._repr_html_()
