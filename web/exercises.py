"""The exercises of a notebook, each of which gets a cell for the reader's answer."""

import hashlib
import re
from dataclasses import dataclass
from typing import Any

from web.comments import without_comments

Cell = dict[str, Any]

HEADING = re.compile(r"\*\*Exercise \d+\.\*\*")
LINK_TARGET = re.compile(r"\]\([^)]*\)")


@dataclass(frozen=True)
class Exercise:
    number: int
    question: str

    @property
    def key(self) -> str:
        """What an answer is stored under. It follows the question if a later edition moves it."""
        words = LINK_TARGET.sub("]", without_comments(self.question)).split()
        return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", []))


def exercises(cells: list[Cell]) -> dict[int, Exercise]:
    """Each exercise, by the index of its solution."""
    found: dict[int, Exercise] = {}
    prose = ""
    for index, cell in enumerate(cells):
        if "solution" in tags(cell) and prose:
            found[index] = Exercise(len(found) + 1, HEADING.split(prose)[-1])
            prose = ""
        elif cell["cell_type"] == "markdown":
            prose += "".join(cell["source"]) + "\n"
    return found
