"""Drawings that the network chapters share."""

from typing import Any

import numpy as np

from illusory_lib.analysis.simulations import DensityEffect
from illusory_lib.data.musca import SIMULATION_HIGH
from illusory_lib.display import figures
from illusory_lib.models.networks import layer_sizes


def draw_architecture(axes: Any, architecture: str) -> None:
    """The layers of the paper's network, from inputs at the bottom to outputs at the top."""
    sizes = layer_sizes(SIMULATION_HIGH, architecture)
    context = f"Context: {SIMULATION_HIGH.total} units"

    def layer(x: float, y: float, text: str, colour: str = "#EEEEEE") -> None:
        box = {"boxstyle": "round,pad=0.5", "facecolor": colour, "edgecolor": figures.GREY}
        axes.text(x, y, text, ha="center", va="center", bbox=box)

    def weights(start: float, end: float, y: float) -> None:
        arrow = {"arrowstyle": "-|>", "color": figures.PEOPLE, "linewidth": 2}
        axes.annotate("", (end, y + 0.8), (start, y + 0.2), arrowprops=arrow)

    layer(0.5, 1, f"Hidden layer: {sizes.hidden} units")
    for x, text in [(0.3, context), (0.7, "Cue: 2 units")]:
        layer(x, 0, text)
        weights(x, (x + 0.5) / 2, 0)
    outputs = [(0.5, "Outcome: 2 units", "#DDD3EE")]
    if architecture == "auto-hetero":
        outputs = [
            (0.18, context, "#C5EBD8"),
            (0.51, "Cue: 2 units", "#C5EBD8"),
            (0.82, "Outcome: 2 units", "#DDD3EE"),
        ]
    for x, text, colour in outputs:
        layer(x, 2, text, colour)
        weights(0.5 + (x - 0.5) / 3, x, 1)
    axes.set(xlim=(0, 1), ylim=(-0.35, 2.35))
    axes.set_axis_off()


def draw_means(axes: Any, effect: DensityEffect) -> None:
    """Mean perceived contingency at each reading, with 95% intervals: the paper's Figure 2."""
    positions = np.arange(len(effect.readings))
    for tests, shift, colour, style, label in [
        (effect.high, -0.04, figures.HIGH, "o-", "High density"),
        (effect.low, 0.04, figures.LOW, "s--", "Low density"),
    ]:
        means, margins = zip(*((test.mean, test.margin) for test in tests), strict=True)
        axes.errorbar(
            positions + shift, means, margins, fmt=style, color=colour, capsize=3, label=label
        )
    figures.reference_line(axes)
    axes.set_xticks(positions, [reading.removeprefix("RMSE ") for reading in effect.readings])
    axes.set(xlabel="RMSE (more training →)", ylabel="Perceived contingency", xlim=(-0.3, 2.3))
