"""The numbers that a figure plots, as text in the units of its axes."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from illusory_lib.table import rounded

POINTS_PER_LINE = 4


def _number(value: float) -> str:
    """Four significant digits, and 0 for what is only rounding error."""
    text = rounded(value, 7)
    return f"{float(f'{float(text):.4g}'):g}" if text[-1].isdigit() else text


def _series(axes: Axes) -> Iterator[tuple[str, object, Any]]:
    """The kind, label and points of each thing that is plotted."""
    for line in axes.lines:
        yield "line", line.get_label(), line.get_xydata()
    for group in axes.collections:
        if isinstance(group, PathCollection):
            yield "points", group.get_label(), np.ma.filled(group.get_offsets(), np.nan)
        elif isinstance(group, LineCollection | PolyCollection):
            paths: Any = group.get_paths()
            yield "outline", group.get_label(), [point for path in paths for point in path.vertices]
    if bars := [patch for patch in axes.patches if isinstance(patch, Rectangle)]:
        yield "bars' corners", "", [point for bar in bars for point in bar.get_bbox().get_points()]


def plotted(drawing: Figure) -> list[str]:
    """For each series, a heading and then its points, indented."""
    blocks = []
    for panel, axes in enumerate(drawing.axes, 1):
        for kind, label, points in _series(axes):
            name = f" “{label}”" if label and not str(label).startswith("_") else ""
            pairs = [f"({_number(x)}, {_number(y)})" for x, y in points]
            starts = range(0, len(pairs), POINTS_PER_LINE)
            rows = (" ".join(pairs[start : start + POINTS_PER_LINE]) for start in starts)
            blocks.append("\n  ".join([f"panel {panel}, {kind}{name}:", *rows]))
    return blocks
