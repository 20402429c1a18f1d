"""Mean causal ratings from 51 published conditions in which ΔP = 0 (Chapter 15).

They are all the conditions with ΔP = 0 and a two-way scale in the table of Meder, Osman, Stephan
and Waldmann (2026), Causal strength under structure uncertainty, PsyArXiv vuf57. They were checked
against that table, but not against the primary papers, whose procedures differ:

- Buehner, Cheng & Clifford (2003). JEP: Learning, Memory, and Cognition, 29, 1119–1140.
- Perales & Shanks (2003). QJEP, 56A, 977–1007.
- Vallée-Tourangeau, Murphy, Drew & Baker (1998). QJEP, 51A, 65–84.
- Wasserman, Kao, Van Hamme, Katagiri & Young (1996). The Psychology of Learning and Motivation,
  34, 207–264.
- White (2004). Memory & Cognition, 32(3), 353–368.
"""

import csv
from functools import cache
from pathlib import Path

from illusory_lib.data.contingency import Contingency
from illusory_lib.data.ratings import Condition

FILE = Path(__file__).with_suffix(".csv")


@cache
def published_conditions() -> tuple[Condition, ...]:
    """One condition for each published mean. A negative rating says that the cue prevents.

    >>> len(published_conditions())
    51
    """
    return tuple(
        Condition(
            Contingency(*(int(row[cell]) for cell in "abcd")),
            [float(row["rating"])],
            row["condition"],
            row["study"],
        )
        for row in csv.DictReader(FILE.read_text(encoding="utf-8").splitlines())
    )
