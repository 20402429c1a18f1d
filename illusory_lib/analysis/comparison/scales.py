"""Studies that were rated on different scales, such as 0 to 10 and 0 to 100."""

from collections.abc import Sequence

import numpy as np

from illusory_lib.analysis.comparison.fitting import Observed
from illusory_lib.analysis.comparison.least_squares import best_lines
from illusory_lib.models.registry import Predictions

CLASH = 4  # times smaller


def scale_clash(observed: Observed, tables: Sequence[Predictions]) -> str | None:
    """Name a study whose ratings are far smaller than the others', unless its tables explain it."""
    largest = np.zeros(len(observed.studies))
    np.maximum.at(largest, observed.study, observed.largest)
    is_small = CLASH * largest < largest.max()
    if not is_small.any():
        return None

    counts, means = observed.by_table(~is_small[observed.study])
    raw = np.array([[0, *each.values.values()] for each in tables], float).T
    raw = raw[np.isfinite(raw).all(axis=1)]
    intercepts, slopes, gains, _ = best_lines(raw, counts, means)
    best = gains.argmax()
    # What the other studies gave for each table, or would have given by the best model of them.
    expected = np.where(counts > 0, means, intercepts[best] + slopes[best] * raw[best])

    for study in np.flatnonzero(is_small):
        own = observed.study == study
        should_be, given = abs(expected[observed.table[own]]), abs(observed.mean[own])
        if CLASH * should_be.max() > largest.max() and should_be.sum() > CLASH * given.sum():
            return (
                f"the studies seem to use different scales, as ratings reach {largest.max():g} in "
                f"{observed.studies[largest.argmax()]!r} but only {largest[study]:g} in "
                f"{observed.studies[study]!r}. Put them on one scale, or give each its own task"
            )
    return None
