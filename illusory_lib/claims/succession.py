"""Chapter 3: the Rule of Succession applied to Tables 1 and 2."""

from collections.abc import Iterator

import numpy as np

from illusory_lib.claims.columns import column_findings
from illusory_lib.claims.rules import Case, Claim, Finding, listed, rising, same
from illusory_lib.data import costello_watts as paper
from illusory_lib.models.priors import beta_gap
from illusory_lib.models.succession import rule_of_succession, succession_contrast


def _rule(group: paper.Group) -> float:
    return float(rule_of_succession(group.rare, group.size))


def _order_of_groups() -> Iterator[Finding]:
    rule = [_rule(g) - g.share for g in paper.VAN_ROOY]
    people = [g.people.rare - g.share for g in paper.VAN_ROOY]
    yield Claim("T2-reg-order", "Table 2", "Regression grows as the group shrinks").by_cases(
        Case(rising(*rule), f"for the rule, {listed(*rule)}"),
        Case(rising(*people), f"for people at every step, {listed(*people)}"),
    )
    a, b, c, d = map(_rule, paper.VAN_ROOY)
    statement = "Smaller groups get a higher estimate of the rare feature"
    yield Claim("T2-prob-order", "The Rule of Succession", statement).by_cases(
        Case(rising(a, b, c), f"for A, B and C, {listed(a, b, c)}"),
        Case(rising(c, d), f"for D, whose share is 0, {listed(d)}"),
    )


def _averaging() -> Finding:
    share = paper.MINORITY.share
    answers = share + np.linspace(-0.5, 0.5, 101)
    free, clipped = answers.mean(), answers.clip(0, 1).mean()
    return Claim(
        "CW-Q-averaging", "Degree of bias", "Averaging over people is regressive"
    ).by_cases(
        Case(clipped > share, f"if the scale clips errors at 0, {share:.3f} becomes {clipped:.3f}"),
        Case(not same(free, share), f"if errors are symmetric, the average is {free:.3f}"),
    )


def findings() -> Iterator[Finding]:
    for table, groups in [(1, paper.HAMILTON_GIFFORD), (2, paper.VAN_ROOY)]:
        for group in groups:
            yield from column_findings(table, group, "The rule", group.printed_rule, _rule(group))
    yield from _order_of_groups()

    gap, expecting_rare = succession_contrast(paper.TABLE_1), beta_gap(paper.TABLE_1, 1, 3)
    statement = "Equal sample shares imply a higher rate of the rare feature in the minority"
    yield Claim("CW-Q-main", "Abstract", statement).by_cases(
        Case(gap > 0, f"under the paper's uniform priors, the gap in Table 1 is {gap:.4f}"),
        Case(
            expecting_rare > 0,
            f"for someone who expects a rate of one in four (a Beta(1, 3) prior), it is "
            f"{expecting_rare:.4f}. The authors state this limit themselves",
        ),
    )
    majority, minority = (_rule(g) - g.share for g in paper.HAMILTON_GIFFORD)
    yield Claim("CW-Q-regress", "Table 1", "The minority is regressed more").by_test(
        minority > majority > 0, f"By {minority:.4f}, against {majority:.4f} for the majority"
    )
    further = sum(g.people.rare > _rule(g) for g in paper.ALL_GROUPS)
    yield Claim("CW-Q-degree", "Degree of bias", "People regress more than the rule").by_test(
        further == len(paper.ALL_GROUPS),
        f"They do in {further} of {len(paper.ALL_GROUPS)} groups, and their gap in Table 1 is "
        f"{paper.OBSERVED_GAP / gap:.1f} times the rule's",
    )
    yield _averaging()
