"""Tables that print the same rounded text on every machine, and as HTML in a notebook."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from html import escape
from numbers import Integral, Real
from typing import SupportsFloat

NO_VALUE = "n/a"


def rounded(value: SupportsFloat, places: int) -> str:
    """`value` to `places` decimals, with exact halves rounded away from zero."""
    if not math.isfinite(value):
        return NO_VALUE if math.isnan(value) else str(float(value))
    # Twelve digits hide the last-bit differences between machines.
    settled = Decimal(f"{float(value):.12g}")
    result = settled.quantize(Decimal(10) ** -places, context=Context(400, ROUND_HALF_UP))
    return f"{result if result else abs(result):f}"


def places_for(largest: float, digits: int = 3) -> int:
    """Decimals that show `digits` digits of numbers up to `largest`, and never fewer than one."""
    return max(digits - math.ceil(math.log10(largest)), 1) if largest > 1e-9 else 1


def _cell_text(value: object, places: int) -> str:
    if value is None:
        return NO_VALUE
    if isinstance(value, Integral):
        return f"{int(value):,}"
    return rounded(value, places) if isinstance(value, Real) else str(value)


class Table:
    """Rows under a header. `places` gives the decimals for all columns, or for each one."""

    def __init__(
        self,
        header: Sequence[str],
        rows: Iterable[Iterable[object]],
        *,
        places: int | Sequence[int] = 3,
        title: str = "",
    ) -> None:
        self.header = list(header)
        self.rows = [list(row) for row in rows]
        self.places = [places] * len(self.header) if isinstance(places, int) else list(places)
        self.title = title
        lists: list[tuple[str, Sequence[object]]] = [("a row", row) for row in self.rows]
        for name, each in [("places", self.places), *lists]:
            if len(each) != len(self.header):
                raise ValueError(
                    f"the header has {len(self.header)} columns, but {name} has {len(each)}: {each}"
                )

    def _cells(self) -> list[list[str]]:
        return [
            [_cell_text(*cell) for cell in zip(row, self.places, strict=True)] for row in self.rows
        ]

    def _numeric_columns(self) -> list[bool]:
        return [any(isinstance(row[i], Real) for row in self.rows) for i in range(len(self.header))]

    def __repr__(self) -> str:
        grid = [self.header, *self._cells()]
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        pads = [str.rjust if numeric else str.ljust for numeric in self._numeric_columns()]
        lines = [
            "  ".join(pad(text, width) for pad, text, width in zip(pads, row, widths, strict=True))
            for row in grid
        ]
        return "\n".join(line.rstrip() for line in [self.title, *lines] if line)

    def _repr_html_(self) -> str:
        sides = ["right" if numeric else "left" for numeric in self._numeric_columns()]

        def html_row(tag: str, texts: Sequence[str]) -> str:
            cells = (
                f'<{tag} style="text-align: {side}">{escape(text)}</{tag}>'
                for text, side in zip(texts, sides, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>\n"

        caption = f"<caption>{escape(self.title)}</caption>\n" if self.title else ""
        body = "".join(html_row("td", row) for row in self._cells())
        return (
            f'<table class="result">\n{caption}<thead>{html_row("th", self.header)}</thead>\n'
            f"<tbody>\n{body}</tbody>\n</table>"
        )


class Tabular(ABC):
    """A result that shows itself as a table. Dataclasses that inherit it set `repr=False`."""

    @abstractmethod
    def table(self) -> Table:
        """The result, laid out for reading."""

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()
