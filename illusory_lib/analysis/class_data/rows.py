"""What each row of one sheet holds: results, a header, or something to be named."""

import re
from collections import Counter

from illusory_lib.analysis.class_data import finding
from illusory_lib.analysis.class_data.columns import REQUIRED, Header
from illusory_lib.analysis.class_data.finding import find_results
from illusory_lib.analysis.class_data.lines import Result, design
from illusory_lib.analysis.class_data.ratings_file import Unread
from illusory_lib.analysis.class_data.spreadsheet import (
    WORKBOOKS,
    Sheet,
    likeliest_header,
    names,
    tidy,
)

MOST_QUOTED = 160  # characters
NUMBERS = re.compile(r"\d(?: *[,;\t|] *-?\d+){3}")
OLD_HEADER = Header(finding.OLD_COLUMNS)


class Rows:
    """A sheet's rows, sorted into `results` (by row number), `unrated` and `unreadable`."""

    def __init__(self, source: str, sheet: Sheet) -> None:
        self.source, self.sheet = source, sheet
        self.results: list[tuple[int, Result]] = []
        self.unrated: list[Unread] = []
        self.unreadable: list[Unread] = []
        self.ignored: dict[str, None] = {}
        self.people: Counter[tuple[str, ...]] = Counter()
        self._header: Header | None = None
        self._other: list[int] = []  # rows with no sign of a result
        self._found: list[int] = []  # rows with a result, whole or not, outside any columns
        for number, cells in enumerate(sheet.rows, 1):
            if "".join(cells).strip():
                try:
                    self._read(number, cells)
                except ValueError as error:
                    self.unreadable.append(self.unread(number, str(error), is_error=True))
        errors = any(each.is_error for each in self.unreadable)
        self.has_ratings = bool(self._found or self._header or errors)
        if self.has_ratings:
            self._name_the_rest()
        else:  # the fault is the header's, and not every row's
            self.unreadable = [self._why_nothing()]

    def unread(self, number: int, reason: str, text: str = "", is_error: bool = False) -> Unread:
        text = tidy(text or self.sheet.text(self.sheet.rows[number - 1]))
        text = "".join(filter(str.isprintable, text[:MOST_QUOTED])) + "…" * (
            len(text) > MOST_QUOTED
        )
        return Unread(self.source, number, text, reason, is_error)

    def _read(self, number: int, cells: list[str]) -> None:
        text, header = self.sheet.text(cells), self._header
        results, damaged = find_results(text)
        if header and (results or damaged) and _is_for_columns(header, cells, results):
            self._read_columns(number, cells, header)
        elif results or damaged:
            self._found.append(number)
            for piece, reason in damaged:
                # The whole row shows whose it is, unless it holds others' results too.
                shown = piece if len(results) + len(damaged) > 1 else text
                self.unreadable.append(self.unread(number, reason, shown))
            for result in results:
                self._add(number, result)
        elif "rating" in text.lower() and (header := _as_header(cells, text)):
            self._header = header
            if not self.results:
                self._other.clear()  # titles
        elif (header := self._header) and (
            header.holds(cells) if header is OLD_HEADER else header.reaches(cells)
        ):
            self._read_columns(number, cells, header)
        elif NUMBERS.search(text) or (header and _is_short_row(header, text)):
            reason = "the row is cut short, or does not match a header's columns"
            if len(cells) == 1 and '"' in text:
                reason = "check its quotation marks"
            self.unreadable.append(self.unread(number, reason))
        else:
            self._other.append(number)

    def _read_columns(self, number: int, cells: list[str], header: Header) -> None:
        if (result := header.read(cells)) is None:
            self.unrated.append(self.unread(number, "it has no rating"))
            return
        self._add(number, result)
        for i, name in header.ignored.items():
            if name not in self.ignored and (header.names[i] or "".join(cells[i : i + 1]).strip()):
                self.ignored[name] = None
        if (at := header.person) is not None and (person := "".join(cells[at : at + 1]).strip()):
            self.people[header.ignored[at], result.task, result.study, person] += 1

    def _add(self, number: int, result: Result) -> None:
        scale, _ = design(result.task, result.name)
        if not any(result.counts):
            reason = "a, b, c and d are all 0, so the table has no trials"
        elif scale and not scale[0] <= result.rating <= scale[1]:
            reason = f"{result.rating:g} is off this task's scale, from {scale[0]} to {scale[1]}"
        else:
            self.results.append((number, result))
            return
        self.unreadable.append(self.unread(number, reason, is_error=not result.line))

    def _name_the_rest(self) -> None:
        """In a form's export each other row is someone's response. Elsewhere it is only prose."""
        rows, other = self.sheet.rows, self._other
        widths = {len(rows[number - 1]) for number in other + self._found}
        is_grid = self.source.lower().endswith((".csv", ".tsv", *WORKBOOKS)) or (
            len(widths) == 1 and widths != {1}
        )
        if self._header or not self._found or not is_grid:
            self.unrated += [self.unread(number, "it has no result") for number in other]
            return
        if above := [number for number in other if number < self._found[0]]:
            titles = [sum(map(bool, rows[number - 1])) < 2 for number in above]
            heading = above[titles.index(False) if False in titles else 0]
            other = [number for number in other if number > heading]
            self._ignore_questions(rows[heading - 1])
        self.unreadable += [self.unread(n, "the response has no result in it") for n in other]

    def _ignore_questions(self, questions: list[str]) -> None:
        responses = [self.sheet.rows[number - 1] for number in self._found[:200]]
        for i, question in enumerate(questions):
            if question.strip() and not any(
                any(find_results(cell)) for cells in responses for cell in cells[i : i + 1]
            ):
                self.ignored[tidy(question)] = None

    def _why_nothing(self) -> Unread:
        """For a sheet with no sign of ratings, what its likeliest header lacks."""
        filled = (n for n, cells in enumerate(self.sheet.rows, 1) if "".join(cells).strip())
        if (first := next(filled, None)) is None:
            return Unread(self.source, 0, "", "it is empty")
        found, index = likeliest_header(self.sheet.rows, REQUIRED)
        # One or two matches are as likely to be values, such as groups A and B.
        number = index + 1 if found > 2 else first
        lacking = [name for name in REQUIRED if name not in names(self.sheet.rows[number - 1])]
        reason = f"no result line was found, and this header lacks the columns {', '.join(lacking)}"
        return self.unread(number, reason)


def _as_header(cells: list[str], text: str) -> Header | None:
    """The tasks' older header is known wherever it stands, unless it has columns added."""
    found = names(cells)
    is_whole = set(found).issuperset(finding.OLD_COLUMNS)
    if finding.OLD_HEADER.search(text.lower()) and not (is_whole and any(found[7:])):
        return OLD_HEADER
    return Header(cells) if set(found).issuperset(REQUIRED) else None


def _is_for_columns(header: Header, cells: list[str], results: list[Result]) -> bool:
    """Whether a row that looks like a pasted result is a row of someone's own table."""
    names_a_task = any(task.endswith(cells[0].strip().lower()) for task in finding.OLD_TASKS)
    if header is OLD_HEADER and (results or names_a_task):
        return False
    return header.holds(cells) and not any(result.line for result in results)


def _is_short_row(header: Header, text: str) -> bool:
    """Prose often stands between pasted rows, but seldom has digits inside a table."""
    if header is OLD_HEADER:
        return bool(re.match(r"\W*(martian|groups)[,;\t|]", text, re.IGNORECASE))
    return any(map(str.isdigit, text))
