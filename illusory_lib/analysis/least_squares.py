"""Fit rating = intercept + slope × prediction, and a model's own parameters, by least squares.

Parameters are searched on a grid of thousandths, with near-ties settled by a rule. An optimiser
would follow the last bits of its arithmetic, which differ between machines.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from illusory_lib.data.contingencies import Contingencies
from illusory_lib.models.registry import Model, Predictions

Floats: TypeAlias = NDArray[np.float64]
Point: TypeAlias = tuple[int, ...]  # a model's parameters, in thousandths

UNIT = 1000
# The first grid, as shares of each range. The models change fastest near the ends.
COARSE = (0, 0.01, 0.03, 0.07, 0.15, 0.3, 0.5, 0.7, 0.85, 0.93, 0.97, 0.99, 1)
STEPS = (64, 32, 16, 8, 4, 2, 1)
NEIGHBOURS = (-2, -1, 0, 1, 2)
MOST_REMEMBERED = 5 * 10**6  # predictions
TIE = 1e-11  # of the squared error that there is to remove
NEGLIGIBLE = 1e-9  # a prediction, or a spread of predictions, that is only rounding error


@dataclass(frozen=True, eq=False)
class Solution:
    """The best parameters and line. `raw` is the prediction for each table, before the line."""

    parameters: dict[str, float]
    raw: Floats
    intercept: float
    slope: float
    is_constant: bool

    @property
    def fitted(self) -> Floats:
        return self.intercept + self.slope * self.raw


def _lines(
    raw: Floats, counts: Floats, means: Floats, through_zero: bool
) -> tuple[Floats, Floats, Floats, NDArray[np.bool_]]:
    """For each row of `raw`: intercept, slope, the squared error removed, and if it is flat."""
    shares = counts / counts.sum()
    x_centre = np.zeros(len(raw)) if through_zero else (raw * shares).sum(axis=1)
    y_centre = 0 if through_zero else (means * shares).sum()
    x = raw - x_centre[:, None]
    variance = (x * x * shares).sum(axis=1)
    covariance = (x * ((means - y_centre) * shares)).sum(axis=1)
    flat = variance < NEGLIGIBLE**2
    slope = np.where(flat, 0, covariance / np.where(flat, 1, variance))
    return y_centre - slope * x_centre, slope, slope * covariance, flat


class Search:
    """Fits of one model to ratings of the same tables. They share the predictions they compute."""

    def __init__(self, model: Model, tables: Sequence[Predictions]) -> None:
        self.model = model
        self._tables = Contingencies(each.counts for each in tables)
        self._ranges = [(round(p.low * UNIT), round(p.high * UNIT)) for p in model.parameters]
        self._known: dict[Point, Floats] = {}
        if not model.parameters:
            self._known[()] = np.array([each[model.name] for each in tables])

    def fit(self, counts: Floats, means: Floats, *, through_zero: bool = False) -> Solution:
        """Fit the `means` of `counts` ratings of each table. A count of 0 leaves a table out."""
        centre = 0 if through_zero else np.average(means, weights=counts)
        tolerance = TIE * np.average((means - centre) ** 2, weights=counts) + NEGLIGIBLE**2

        def best(axes: Iterable[Iterable[int]], near: Point) -> Point:
            """The best point of a grid. Of equally good points, the closest to `near`."""
            points = list(product(*axes))
            _, _, gains, _ = _lines(self._predict(points), counts, means, through_zero)
            tied = [points[i] for i in np.flatnonzero(gains >= gains.max() - tolerance)]
            return min(tied, key=lambda point: abs(np.subtract(point, near)).sum())

        coarse = ([round(low + x * (high - low)) for x in COARSE] for low, high in self._ranges)
        point = best(coarse, tuple(round(p.default * UNIT) for p in self.model.parameters))
        for step in STEPS:
            visited = set()
            while point not in visited:
                visited.add(point)
                point = best(self._around(point, step), point)
        raw = self._predict([point])
        intercept, slope, _, flat = (x.item() for x in _lines(raw, counts, means, through_zero))
        values = {p.name: x / UNIT for p, x in zip(self.model.parameters, point, strict=True)}
        return Solution(values, raw[0], intercept, slope, bool(flat))

    def _around(self, point: Point, step: int) -> list[list[int]]:
        return [
            sorted({min(max(x + i * step, low), high) for i in NEIGHBOURS})
            for x, (low, high) in zip(point, self._ranges, strict=True)
        ]

    def _predict(self, points: list[Point]) -> Floats:
        """A row for each point, and a column for each table."""
        if len(self._known) * len(self._tables.a) > MOST_REMEMBERED:
            self._known.clear()
        if new := [point for point in points if point not in self._known]:
            columns = np.array(new).T[:, :, None] / UNIT
            values = {p.name: x for p, x in zip(self.model.parameters, columns, strict=True)}
            rows = self.model.function(self._tables, **values, **self.model.settings)
            self._known.update(zip(new, rows, strict=True))
        return np.array([self._known[point] for point in points])
