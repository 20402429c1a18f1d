"""The test that fits a class's design, and what it found, in words that a student can read."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from illusory_lib.analysis.class_data import design
from illusory_lib.analysis.class_data.lines import SCALES
from illusory_lib.analysis.class_data.published import MUSCA, MUSCA_TABLES, musca_effect
from illusory_lib.analysis.comparison.result import places_in
from illusory_lib.analysis.significance import (
    ALPHA,
    Effect,
    contrast_test,
    one_way_anova,
    p_text,
    welch_effect,
)
from illusory_lib.data.ratings import Condition
from illusory_lib.models.indices import outcome_rates
from illusory_lib.table import rounded

# Cohen's conventions for where a small, a medium and a large effect begin.
SIZES = ("very small", "small", "medium", "large")
D_STARTS, ETA_SQUARED_STARTS = (0.2, 0.5, 0.8), (0.01, 0.06, 0.14)


@dataclass(frozen=True)
class Outcome:
    """A plain sentence, and the statistics behind it."""

    sentence: str
    statistics: str = ""

    def __str__(self) -> str:
        return f"{self.sentence}\n{self.statistics}".strip()


def number(value: float, places: int = 1) -> str:
    return rounded(value, places).replace("-", "−")


def _verdict(p: float, size: float, starts: Sequence[float] = D_STARTS) -> str:
    if p >= ALPHA:
        return "That could be chance."
    return f"That is a {SIZES[bisect(starts, abs(size))]} effect, and unlikely to be chance."


def _tested(claim: str, effect: Effect, places: int, name: str = "", note: str = "") -> Outcome:
    low, high = (number(end, places) for end in effect.interval)
    df = rounded(effect.df, 1).removesuffix(".0")
    test = f"{name}t({df}) = {number(effect.t, 2)}, p {p_text(effect.p)}, d = {number(effect.d, 2)}"
    statistics = f"95% interval {low} to {high}; {test}. {note}"
    return Outcome(f"{claim} {_verdict(effect.p, effect.d)}", statistics.strip())


def _why_no_test(groups: Sequence[Sequence[float]]) -> str:
    if min(map(len, groups)) < 2:
        return "One person is too few for a test."
    if max(map(np.ptp, groups)) < 1e-9:
        where = "Within each condition, everyone" if len(groups) > 1 else "Everyone"
        return f"{where} gave the same answer, so there is no variation to test against."
    return ""


def _against_zero(claim: str, scores: Sequence[float], places: int, note: str) -> Outcome:
    if reason := _why_no_test([scores]):
        return Outcome(f"{claim} {reason}")
    return _tested(claim, contrast_test([scores], [1]), places, note=note)


def rating_outcomes(conditions: Sequence[Condition]) -> list[Outcome]:
    """The tests for one task. They take each rating to be from a different person."""
    ordered = design.in_order(conditions)
    places = places_in(ordered)
    if len(ordered) == 1:
        return [_one_condition(ordered[0], places)]
    named = list(zip(design.labels(ordered), ordered, strict=True))
    kept = [(label, condition) for label, condition in named if condition.n > 1]
    if not kept:
        return [Outcome("Each condition has only one rating, which is too few for a test.")]
    names, tested = zip(*kept, strict=True)
    if len(tested) == 1:
        outcomes = [_one_condition(tested[0], places, f" in “{names[0]}”")]
    elif reason := _why_no_test([condition.ratings for condition in tested]):
        outcomes = [Outcome(reason)]
    elif len(tested) == 2:
        outcomes = [_two_conditions(tested, names, places)]
    elif design.is_two_by_two(tested):
        outcomes = list(_two_by_two(tested, places))
    else:
        outcomes = [_many_conditions(tested, names, places)]
    if alone := [f"“{label}”" for label, condition in named if condition.n == 1]:
        outcomes.append(Outcome(f"One person is too few to test, in {', '.join(alone)}."))
    return outcomes


def _one_condition(condition: Condition, places: int, where: str = "") -> Outcome:
    mean, note = number(condition.mean, places), "The test is against 0."
    if design.is_groups(condition):
        favours_majority = (condition.mean > 0) != design.rare_is_desirable(condition)
        side = f", in favour of the {'majority' if favours_majority else 'minority'}"
        claim = f"The mean gap{where} was {mean} points{side * (condition.mean != 0)}."
    elif condition.scale:
        claim = f"The mean rating{where} was {mean}, where 0 means no effect."
    else:
        claim = f"The mean rating{where} was {mean}, against 0."
        note = "This test makes sense only if 0 on your scale means no effect."
    if condition.scale == SCALES["one"]:
        note = "Nobody can answer below 0 on this scale, so two conditions make a better test."
    a, b, c, d = condition.table
    if a * d != b * c:
        note += " This table has a real link, so a mean away from 0 need be no illusion."
    return _against_zero(claim, condition.ratings, places, note)


def _musca_note(conditions: Sequence[Condition], test: str) -> str:
    if not test or [condition.table for condition in conditions[:2]] != MUSCA_TABLES:
        return ""
    return f"{MUSCA}: d = {number(musca_effect(test), 2)}."


def _higher(value: float, places: int, words: tuple[str, str] = ("higher", "lower")) -> str:
    return f"{number(abs(value), places)} points {words[value < 0]}"


def _two_conditions(pair: Sequence[Condition], names: Sequence[str], places: int) -> Outcome:
    first, second = pair
    effect = welch_effect(first.ratings, second.ratings)
    what = "The gap was" if design.is_groups(first) else "Ratings were"
    claim = f"{what} {_higher(effect.value, places)} in “{names[0]}” than in “{names[1]}”."
    shared_cue = design.cue(first) * (design.cue(first) == design.cue(second))
    return _tested(claim, effect, places, "Welch’s ", _musca_note(pair, shared_cue))


def _two_by_two(cells: Sequence[Condition], places: int) -> Iterator[Outcome]:
    """As Musca et al. did: contrasts, each against the variation within all four conditions."""
    groups = [cell.ratings for cell in cells]
    first, second = tables = [cell.table for cell in cells[:2]]
    high, low = (f"table {table}" for table in tables)
    if first.outcome_density > second.outcome_density and first.with_cue == second.with_cue:
        high, low = "high density", "low"
    overall = contrast_test(groups, [0.5, -0.5, 0.5, -0.5])
    claim = f"Overall, {high} was rated {_higher(overall.value, places)} than {low}."
    yield _tested(claim, overall, places)
    for cue, weights in zip(design.CUES, [(1, -1, 0, 0), (0, 0, 1, -1)], strict=True):
        effect = contrast_test(groups, weights)
        claim = f"With a {cue} cue, it was {_higher(effect.value, places)}."
        yield _tested(claim, effect, places, note=_musca_note(cells, cue))
    effect = contrast_test(groups, [1, -1, -1, 1])
    claim = f"The interaction: those two results differ by {number(effect.value, places)} points."
    yield _tested(claim, effect, places, note=_musca_note(cells, "inter"))


def _many_conditions(conditions: Sequence[Condition], names: Sequence[str], places: int) -> Outcome:
    test, share = one_way_anova([condition.ratings for condition in conditions])
    means = sorted(zip((condition.mean for condition in conditions), names, strict=True))
    low, high = (f"{number(mean, places)} in “{name}”" for mean, name in (means[0], means[-1]))
    return Outcome(
        f"The means run from {low} to {high}. {_verdict(test.p, share, ETA_SQUARED_STARTS)}",
        f"One-way ANOVA: F{test.df} = {number(test.statistic, 2)}, p {p_text(test.p)}, "
        f"η² = {number(share, 2)}. It does not say which conditions differ.",
    )


def card_shares(condition: Condition) -> list[float]:
    """The percentage of desirable cards in the majority and in the minority."""
    frequent = [100 * rate for rate in outcome_rates(condition.table)]
    return [100 - share if design.rare_is_desirable(condition) else share for share in frequent]


def regression_outcomes(condition: Condition) -> list[Outcome]:
    """Whether the minority's estimate moves further from its cards' share, toward 50%."""
    estimates = np.array([each for each in condition.estimates if each], float)
    shares = np.array(card_shares(condition))
    if 50 in shares:
        return [Outcome("A group’s cards are 50% desirable, so it has nowhere to regress to.")]
    regression = (estimates - shares) * np.sign(50 - shares)
    means = regression.mean(axis=0).tolist()
    majority, minority = (_higher(mean, 1, ("toward", "away from")) for mean in means)
    moved = Outcome(
        f"From the cards’ share, the majority’s estimate moved {majority} 50%, "
        f"and the minority’s {minority} 50%."
    )
    if max(means) <= 0:
        return [moved, Outcome("So neither group’s estimate regressed.")]
    extra = means[1] - means[0]
    claim = f"The minority’s regressed {_higher(extra, 1, ('further', 'less'))}."
    note = "With equal shares, this is the test of the gap again." * bool(np.ptp(shares) < 1e-9)
    return [moved, _against_zero(claim, list(regression[:, 1] - regression[:, 0]), 1, note)]
