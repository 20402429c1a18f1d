"""Many 2×2 tables at once, so that a model can be fitted without a loop over them."""

from collections.abc import Iterable

import numpy as np

from illusory_lib.data.contingency import Contingency


class Contingencies:
    """The counts of several tables, under a `Contingency`'s names, each as an array.

    >>> Contingencies([Contingency(1, 2, 3, 4), Contingency(5, 6, 7, 8)]).with_cue.tolist()
    [3.0, 11.0]
    """

    def __init__(self, tables: Iterable[Contingency]) -> None:
        self.a, self.b, self.c, self.d = np.array([tuple(table) for table in tables], float).T
        self.with_cue = self.a + self.b
        self.without_cue = self.c + self.d
        self.total = self.with_cue + self.without_cue
