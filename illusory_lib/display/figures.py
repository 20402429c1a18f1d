"""Figures in the book's one style, shown as SVG so that nbval compares what they plot."""

import base64
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any

import matplotlib.style
from cycler import cycler
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from illusory_lib.table import rounded

# Each pair differs in lightness as well as hue, for colour blindness and grey print.
MAJORITY, MINORITY = "#0072B2", "#E69F00"
HIGH, LOW = "#B2182B", "#56B4E9"
MODEL, OTHER_MODEL = "#5E3C99", "#35B779"
PEOPLE, GREY = "#000000", "#8A8A8A"
SIGNED = LinearSegmentedColormap.from_list("signed", ["#2B8CCB", "#FFFFFF", HIGH])

STYLE = {
    "font.size": 11,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=[MODEL, OTHER_MODEL, GREY]),
    "lines.linewidth": 2,
    "legend.frameon": False,
    "legend.fontsize": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "illusory",
}


@contextmanager
def styled(
    rows: int = 1, columns: int = 1, *, width: float = 6.6, height: float = 3.6, **grid: Any
) -> Iterator[tuple[Figure, Any]]:
    """A figure and its axes. The style applies inside the block only, so save it there."""
    with matplotlib.style.context(["default", STYLE]):
        drawing = Figure(figsize=(width, height), layout="constrained")
        yield drawing, drawing.subplots(rows, columns, **grid)


def reference_line(axes: Any, y: float = 0, label: str | None = None) -> None:
    """A quiet horizontal line to read the data against."""
    axes.axhline(y, color=GREY, linewidth=1, linestyle=":", zorder=0, label=label)


def signed_grid(
    axes: Any, values: Any, *, columns: Sequence[float], rows: Sequence[float], limit: float
) -> None:
    """`values[row][column]` as whole numbers on a colour that is full at ±`limit`."""
    whole = [[int(rounded(value, 0)) for value in row] for row in values]
    axes.pcolormesh(whole, cmap=SIGNED, vmin=-limit, vmax=limit, edgecolors="#DDDDDD", lw=0.3)
    for y, row in enumerate(whole):
        for x, value in enumerate(row):
            ink = "white" if value > 0.7 * limit else "black"
            text = str(value).replace("-", "−")
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", color=ink, fontsize=10)
    for axis, labels in [(axes.xaxis, columns), (axes.yaxis, rows)]:
        axis.set_ticks([i + 0.5 for i in range(len(labels))], [f"{x:g}" for x in labels])
    axes.tick_params(length=0, labelsize=10)
    axes.spines[:].set_visible(False)


def _image(drawing: Figure) -> str:
    """The figure as a data URL that is the same on every machine."""
    file = io.StringIO()
    drawing.savefig(
        file, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
    )
    svg = file.getvalue()

    # Last-bit differences between machines would reach coordinates, and ids hashed from them.
    def coarse(number: re.Match[str]) -> str:
        return f"{round(float(number[0]) + 1e-7, 2) + 0.0:g}"

    svg = re.sub(r"<[^>]+>", lambda tag: re.sub(r"-?\d+\.\d{3,}", coarse, tag[0]), svg)
    ids: dict[str, str] = {}
    hashed = r'(?<=[#"])(?:[mph]|C\d+_\d+_)[0-9a-f]{10}\b'
    svg = re.sub(hashed, lambda name: ids.setdefault(name[0], f"id{len(ids)}"), svg)
    svg = re.sub(r"\s*\n\s*", " ", svg)
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def _show(image: str, caption: str, alt: str, attributes: str = "") -> None:
    from IPython.display import display  # only notebooks have it

    html = (
        f'<figure class="plot"{attributes}>\n<img alt="{escape(alt)}" src="{image}">\n'
        f"<figcaption>{escape(caption)}</figcaption>\n</figure>"
    )
    display({"text/html": html, "text/plain": f"Figure: {caption}"}, raw=True)  # type: ignore[no-untyped-call]


@contextmanager
def figure(*, caption: str, alt: str, **layout: Any) -> Iterator[Any]:
    """Axes to draw on. The notebook shows the figure when the block ends."""
    with styled(**layout) as (drawing, axes):
        yield axes
        _show(_image(drawing), caption, alt)


def slider(
    draw: Callable[[Any, Any], None],
    values: Sequence[float],
    *,
    label: str,
    start: float,
    caption: str,
    alt: str,
    **layout: Any,
) -> None:
    """One frame of `draw(axes, value)` for each value. Outside the HTML book, `start` is shown.

    `draw` should fix the limits of the axes, so that only the data move.
    """
    frames = []
    with styled(**layout) as (drawing, axes):
        for value in values:
            for panel in drawing.axes:
                for artist in [*panel.lines, *panel.collections, *panel.patches, *panel.texts]:
                    artist.remove()
                panel.containers.clear()
            draw(axes, value)
            frames.append({"value": f"{value:g}", "image": _image(drawing)})
            drawing.set_layout_engine(None)
    index = list(values).index(start)
    settings = json.dumps({"label": label, "start": index, "frames": frames})
    _show(frames[index]["image"], caption, alt, f' data-slider="{escape(settings)}"')
