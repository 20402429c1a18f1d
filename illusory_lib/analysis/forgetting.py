"""How well each rate of forgetting fits people's estimates (Chapter 5)."""

from collections.abc import Sequence

import numpy as np

from illusory_lib.checks import Numbers
from illusory_lib.data.costello_watts import Group
from illusory_lib.models.recall import recall_mean

RATES = np.arange(1001) / 1000


def forgetting_error(groups: Sequence[Group], forgetting: Numbers) -> Numbers:
    """The root mean squared distance between the model and people, over `groups`."""
    if not groups:
        raise ValueError("groups is empty")
    errors = [recall_mean(g.rare, g.size, forgetting) - g.people.rare for g in groups]
    return np.sqrt(np.mean(np.square(errors), axis=0))


def best_forgetting(groups: Sequence[Group]) -> float:
    """The rate of forgetting, to three decimals, that comes closest to people in `groups`."""
    return float(RATES[np.argmin(forgetting_error(groups, RATES))])
