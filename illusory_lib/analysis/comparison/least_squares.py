"""Fit rating = intercept + slope × prediction, and a model's own parameters, by least squares.

Parameters are searched on a grid, down to about a thousandth of their range, with near-ties
settled by a rule. An optimiser would follow the last bits of its arithmetic, which differ
between machines.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil, floor, log10, nan
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from illusory_lib.checks import Numbers
from illusory_lib.data.contingency import Contingencies
from illusory_lib.models.model import Model, Undefined
from illusory_lib.models.registry import Predictions

Floats: TypeAlias = NDArray[np.float64]
Point: TypeAlias = tuple[int, ...]  # a model's parameters, each in its smallest steps

# The first grid, as shares of each range. The models change fastest near the ends.
COARSE = (0, 0.01, 0.03, 0.07, 0.15, 0.3, 0.5, 0.7, 0.85, 0.93, 0.97, 0.99, 1)
NEIGHBOURS = (-2, -1, 0, 1, 2)
# Thinner grids for a model with more parameters than this, or they would hold millions of points.
FEW_PARAMETERS, THIN_COARSE, THIN_NEIGHBOURS = 3, (0.03, 0.3, 0.7, 0.97), (-1, 0, 1)
STEPS = (64, 32, 16, 8, 4, 2, 1)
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


def best_lines(
    raw: Floats, counts: Floats, means: Floats, through_zero: bool = False
) -> tuple[Floats, Floats, Floats, NDArray[np.bool_]]:
    """For each row of `raw`: intercept, slope, the squared error removed, and if it is flat.

    A slope is never negative: a model gets no credit for predicting the opposite of the ratings.
    """
    shares = counts / counts.sum()
    x_centre = np.zeros(len(raw)) if through_zero else (raw * shares).sum(axis=1)
    y_centre = 0 if through_zero else (means * shares).sum()
    x = raw - x_centre[:, None]
    variance = (x * x * shares).sum(axis=1)
    covariance = (x * ((means - y_centre) * shares)).sum(axis=1)
    flat = variance < NEGLIGIBLE**2
    rises = ~flat & (covariance > NEGLIGIBLE * np.sqrt(variance) * abs(means).max())
    slope = np.where(rises, covariance / np.where(flat, 1, variance), 0)
    return y_centre - slope * x_centre, slope, slope * covariance, flat


class Search:
    """Fits of one model to ratings of the same tables. They share the predictions they compute."""

    def __init__(self, model: Model, tables: Sequence[Predictions]) -> None:
        self.model = model
        self._tables = [each.counts for each in tables]
        self._arrays = Contingencies(self._tables)
        self._per_unit = [10.0 ** (3 - round(log10(p.high - p.low))) for p in model.parameters]
        scaled = list(zip(model.parameters, self._per_unit, strict=True))
        self._ranges = [(ceil(round(p.low * n, 6)), floor(round(p.high * n, 6))) for p, n in scaled]
        self._start = tuple(round(p.default * n) for p, n in scaled)
        self._at_start = np.array([each[model.name] for each in tables])
        self._known: dict[Point, Floats] = {}

    def fit(self, counts: Floats, means: Floats, *, through_zero: bool = False) -> Solution:
        """Fit the `means` of `counts` ratings of each table. A count of 0 leaves a table out."""
        centre = 0 if through_zero else np.average(means, weights=counts)
        tolerance = TIE * np.average((means - centre) ** 2, weights=counts)

        def best(axes: Iterable[Iterable[int]], near: Point) -> Point:
            """The best of a grid and `near`. Of equally good points, the closest to `near`."""
            points = list(dict.fromkeys([*product(*axes), near]))
            _, _, gains, _ = best_lines(self._predict(points), counts, means, through_zero)
            tied = [points[i] for i in np.flatnonzero(gains >= np.nanmax(gains) - tolerance)]
            return min(tied, key=lambda x: sum(abs(a - b) for a, b in zip(x, near, strict=True)))

        few = len(self._ranges) <= FEW_PARAMETERS
        shares, neighbours = (COARSE, NEIGHBOURS) if few else (THIN_COARSE, THIN_NEIGHBOURS)
        coarse = ([round(low + x * (high - low)) for x in shares] for low, high in self._ranges)
        point = best(coarse, self._start)
        for step in STEPS if point else ():
            visited = set()
            while point not in visited:
                visited.add(point)
                point = best(self._around(point, [i * step for i in neighbours]), point)
        raw = self._predict([point])
        intercept, slope, _, flat = (x.item() for x in best_lines(raw, counts, means, through_zero))
        return Solution(self._values(point), raw[0], intercept, slope, bool(flat))

    def _around(self, point: Point, moves: list[int]) -> list[list[int]]:
        return [
            sorted({min(max(x + move, low), high) for move in moves})
            for x, (low, high) in zip(point, self._ranges, strict=True)
        ]

    def _values(self, point: Iterable[Numbers]) -> dict[str, Numbers]:
        each = zip(self.model.parameters, point, self._per_unit, strict=True)
        return {parameter.name: x / per_unit for parameter, x, per_unit in each}

    def _predict(self, points: list[Point]) -> Floats:
        """A row for each point, and a column for each table. NaN where the model is undefined."""
        if len(self._known) * len(self._tables) > MOST_REMEMBERED:
            self._known.clear()
        self._known[self._start] = self._at_start
        new = [point for point in points if point not in self._known]
        if new and self.model.vectorised:
            values = self._values(np.array(new).T[:, :, None])
            rows = self.model.function(self._arrays, **values, **self.model.settings)
            self._known.update(zip(new, rows, strict=True))
        else:
            self._known.update((point, self._one_by_one(point)) for point in new)
        return np.array([self._known[point] for point in points])

    def _one_by_one(self, point: Point) -> Floats:
        values = {**self._values(point), **self.model.settings}
        results = (self.model.attempt(table, values) for table in self._tables)
        return np.array([nan if isinstance(x, Undefined) else x for x in results])
