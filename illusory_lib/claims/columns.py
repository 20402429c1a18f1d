"""The cells that Tables 1, 2, 5 and 6 of Costello and Watts print for a model and a group."""

from collections.abc import Iterator

from illusory_lib.claims.rules import Claim, Finding
from illusory_lib.data.costello_watts import Column, Group


def column_findings(
    table: int,
    group: Group,
    model: str,
    printed: Column,
    rare: float,
    standard_error: float = 0,
) -> Iterator[Finding]:
    """Judge a printed column against the model's exact estimate for the `rare` feature."""
    cells = [
        ("freq", "frequent feature", printed.frequent, 1 - rare, 0.0),
        ("rare", "rare feature", printed.rare, rare, 0.0),
    ]
    if printed.regression is not None:
        # The paper subtracts the share after rounding it.
        rounding = abs(group.share - round(group.share, 2))
        cells.append(("reg", "regression", printed.regression, rare - group.share, rounding))
    name = group.name if len(group.name) == 1 else group.name[:3].lower()
    whose = f"group {name}" if name == group.name else group.name.lower()
    for id, cell, value, exact, rounding in cells:
        claim = Claim(f"T{table}-{name}-{id}", f"Table {table}", f"{model}: {whose}, {cell}")
        yield claim.by_value(value, exact, standard_error=standard_error, earlier_rounding=rounding)
