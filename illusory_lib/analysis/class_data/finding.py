"""Results found anywhere in a text: result lines, the tasks' older CSV rows, and bits of either."""

import re
from typing import NamedTuple
from unicodedata import normalize

from illusory_lib.analysis.class_data.lines import CAUSAL_TASK, LINE, Result, parse_line

OLD_COLUMNS = ["task", "condition", "a", "b", "c", "d", "rating"]
OLD_TASKS = ("martian", "groups")
CUT = "the result is cut short or mistyped"

# What a word processor does to a line: other dashes, invisible marks, and a break after a dash.
RETYPED = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\xad\u200b\u200c\u200d\u2060")
)
LOOSE_DASH = re.compile(r"(?<=\w) ?--? ?[\r\n]*(?=\w)")

MARK = r"[,;\t| ]"
OLD_HEADER = re.compile(f"{MARK}+".join(OLD_COLUMNS))
OLD_ROW = re.compile(
    rf"(martian|groups) *({MARK}) *((?:high|low)-(?:concurrent|delayed)|rare-undesirable)"
    + r" *\2 *(\d{1,8})" * 4
    + r" *\2 *([+-]?\d+(?:(?:\.|(?!\2),)\d+)?)(?![.,e]?\d| ?%)"
)
# Enough of either kind to show that a result was here. A UUID, as in a form's export, is not.
TRACE = re.compile(
    rf"ic2 ?-|(?:groups|{CAUSAL_TASK})-\d+-\d|\d-(?:bad|good)-\d|(?:stays|goes)-(?:one|two)"
    r"|(?:\d-|^\W*)[0-9a-f]{8}-[0-9a-f]{4}(?![\w-])"
    rf"|(?:martian|groups){MARK}+(?:high|low|rare)-|(?:concurrent|delayed|desirable)(?:{MARK}+\d+){{2}}"
)
START = re.compile(rf"(?=ic2 ?-|(?:martian|groups){MARK}+(?:high|low|rare)-)")


class Damaged(NamedTuple):
    text: str
    reason: str


def find_results(text: str) -> tuple[list[Result], list[Damaged]]:
    """Every whole result in `text`, and every trace of one that is not whole."""
    if not text.isascii():
        text = normalize("NFKC", text).translate(RETYPED)
    if "-" not in text:
        return [], []
    text = text.lower()
    results, damaged = [], []
    # Cut where each result starts, so that a damaged one cannot spoil its neighbour.
    for piece in START.split(text):
        if line := LINE.match(piece) or LINE.match(LOOSE_DASH.sub("-", piece)):
            piece = line.string[line.end() :]
            try:
                results.append(parse_line(line[0]))
            except ValueError as error:
                damaged.append(Damaged(line[0], str(error)))
        elif row := OLD_ROW.match(piece):
            piece = piece[row.end() :]
            task, _, name, *counts, rating = row.groups()
            results.append(
                Result(tuple(map(int, counts)), name, "", task, float(rating.replace(",", ".")))
            )
        if piece and TRACE.search(piece):
            damaged.append(Damaged(piece, CUT))
    return results, damaged
