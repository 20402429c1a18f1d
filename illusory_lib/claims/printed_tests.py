"""Each p value that Musca et al. print, recomputed from its own statistic."""

from collections.abc import Iterator

from illusory_lib.analysis.significance import p_value
from illusory_lib.claims.rules import Claim, Finding, Verdict
from illusory_lib.data.musca import PrintedTest

STATISTIC_ROUNDING = 0.0005


def p_verdict(test: PrintedTest) -> Verdict:
    """Within error if the statistic's rounding explains a miss; a misprint if < should be =."""
    relation, digits = test.p.split()
    printed, half_unit = float(digits), 0.5 * 10.0 ** -len(digits.removeprefix("0."))
    p = p_value(test.statistic, test.df)
    rounds_to_it = abs(p - printed) <= half_unit
    if p < printed if relation == "<" else rounds_to_it:
        return Verdict.REPRODUCED
    lowest = p_value(test.statistic + STATISTIC_ROUNDING, test.df)
    highest = p_value(test.statistic - STATISTIC_ROUNDING, test.df)
    if relation == "<":
        missed = Verdict.MISPRINT if rounds_to_it else Verdict.NOT_REPRODUCED
        return Verdict.WITHIN_ERROR if lowest < printed else missed
    in_range = lowest - half_unit <= printed <= highest + half_unit
    return Verdict.WITHIN_ERROR if in_range else Verdict.NOT_REPRODUCED


def p_findings(prefix: str, where: str, tests: dict[str, PrintedTest]) -> Iterator[Finding]:
    for key, test in tests.items():
        yield Claim(f"M-S-{prefix}-{key}", where, f"The p fits its statistic. {test.label}").judged(
            f"{test.name} = {test.statistic:.3f}, p {test.p}",
            f"Recomputed: p = {p_value(test.statistic, test.df):.3g}.",
            p_verdict(test),
        )
