"""The published values that can stand beside a class's, each with its source."""

from typing import NamedTuple

from illusory_lib.analysis.class_data.design import is_groups, rare_is_desirable
from illusory_lib.analysis.class_data.lines import SCALES
from illusory_lib.analysis.power import Contrast
from illusory_lib.data import costello_watts, musca
from illusory_lib.data.ratings import Condition
from illusory_lib.data.zero_contingency import published_conditions

HAMILTON_GIFFORD = "Hamilton and Gifford (1976)"
MUSCA = "Musca et al. (2010)"
MUSCA_TABLES = [musca.EXPERIMENT_HIGH, musca.EXPERIMENT_LOW]


class Published(NamedTuple):
    """`is_comparable` if the class is known to have used the same scale."""

    source: str
    value: float
    note: str
    is_comparable: bool


def published_estimates(condition: Condition) -> list[list[Published]]:
    """For the majority and for the minority, the percentage of desirable behaviour."""
    is_theirs = condition.table == costello_watts.TABLE_1 and not rare_is_desirable(condition)
    note = "in percentage points, as summarised by Costello and Watts (2019)"
    return [
        [Published(HAMILTON_GIFFORD, 100 * group.people.frequent, note, True)] * is_theirs
        for group in costello_watts.HAMILTON_GIFFORD
    ]


def published_means(condition: Condition) -> list[Published]:
    """Mean ratings of the same table in the same kind of task."""
    if is_groups(condition):
        pairs = zip(*published_estimates(condition), strict=True)
        return [first._replace(value=first.value - second.value) for first, second in pairs]
    note = "on a two-way scale from −100 to 100, as compiled by Meder et al. (2026)"
    return [
        Published(f"{each.study}, {each.name}", each.mean, note, condition.scale == SCALES["two"])
        for each in published_conditions()
        if each.table == condition.table
    ]


def musca_effect(test: str) -> float:
    """The d that a printed F implies: for the density effect with one cue, or for "inter"."""
    sizes = [size for cue, size in musca.GROUP_SIZES.items() if test in (cue, "inter")]
    printed = musca.EXPERIMENT[test]
    return Contrast(sizes * 2, printed.df[1]).effect(printed.statistic)
