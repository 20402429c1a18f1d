"""One row for each person, for JASP or Excel, that `illusory compare` reads back."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from illusory_lib.analysis.class_data.design import cue
from illusory_lib.data.ratings import Condition

# Where a spreadsheet would see a formula begin. Some split cells at semicolons, even in quotes.
FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@])")
# Unlike the usual apostrophe, this is unseen, and the library drops it when it reads a label.
ZERO_WIDTH_SPACE = "\u200b"


def tidy_csv(conditions: Sequence[Condition]) -> str:
    """`table` and `cue` are the factors of a 2×2. Columns that would be empty are left out."""
    rows = list(_rows(conditions))
    columns = [name for name in rows[0] if any(row[name] != "" for row in rows)]
    text = io.StringIO()
    text.write("\ufeff")  # or Excel misreads accents
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _rows(conditions: Sequence[Condition]) -> Iterator[dict[str, object]]:
    # A label that only some rows had would read back as a mistake.
    no_task = "unnamed" * any(condition.task for condition in conditions)
    with_studies = {condition.task for condition in conditions if condition.study}
    for each in conditions:
        labels = {
            "task": each.task or no_task,
            "study": each.study or "unnamed" * (each.task in with_studies),
            "condition": each.name,
            "table": "/".join(map(str, each.table)),
            "cue": cue(each),
        }
        safe = {name: FORMULA.sub(ZERO_WIDTH_SPACE, text) for name, text in labels.items()}
        for rating, estimates in zip(each.ratings, each.estimates or [None] * each.n, strict=True):
            majority, minority = estimates or ("", "")
            answers = {"majority_estimate": majority, "minority_estimate": minority}
            yield vars(each.table) | safe | {"rating": repr(rating).removesuffix(".0")} | answers
