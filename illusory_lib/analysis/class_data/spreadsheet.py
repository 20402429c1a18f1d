"""Rows of text from a CSV, TSV or Excel file, whichever program saved it."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from illusory_lib.analysis.class_data.workbook import excel_sheets, other_sheets

MAX_ROWS = 250_000
MAX_TITLE_ROWS = 100
MAX_TEXT_MB, MAX_WORKBOOK_MB = 50, 20
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
EXCEL = (".xlsx", ".xlsm")
WORKBOOKS = (*EXCEL, ".xlsb", ".xls", ".ods")


class Sheet(NamedTuple):
    rows: list[list[str]]
    delimiter: str

    def text(self, cells: list[str]) -> str:
        """A row as one text, in which no cell's contents can seem to run on into the next."""
        text = self.delimiter.join(cells)
        if text.count(self.delimiter) < len(cells) or len(cells) == 1:
            return text
        return self.delimiter.join(f'"{c}"' if self.delimiter in c else c for c in cells)


def tidy(text: str) -> str:
    """Without stray spaces, or the byte-order marks that joining two files leaves behind."""
    return " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())


def names(row: list[str]) -> list[str]:
    """A row read as a header."""
    return [tidy(cell).lower() for cell in row]


def likeliest_header(rows: Iterable[list[str]], wanted: Collection[str]) -> tuple[int, int]:
    """How many of the `wanted` names the best of the first rows has, and that row's index."""
    found = [len(set(names(row)) & set(wanted)) for row in islice(rows, MAX_TITLE_ROWS + 1)]
    return (max(found), found.index(max(found))) if found else (0, 0)


def is_workbook(name: str) -> bool:
    return name.lower().endswith(WORKBOOKS)


def read_sheets(
    name: str, data: bytes, wanted: Collection[str], sheet: str | None
) -> dict[str, Sheet]:
    """The sheet that is named, or every visible one. Text is one sheet, with no name."""
    megabytes = MAX_WORKBOOK_MB if is_workbook(name) else MAX_TEXT_MB
    if len(data) > megabytes * 10**6:
        raise ValueError(f"the file is over the limit of {megabytes} MB")
    return _workbook(name, data, sheet) if is_workbook(name) else {"": _text(data, wanted)}


def _check_length(rows: int) -> None:
    if rows > MAX_ROWS + 1:
        raise ValueError(f"the file has too many rows: the limit is {MAX_ROWS:,} and a header")


def _text(data: bytes, wanted: Collection[str]) -> Sheet:
    from charset_normalizer import from_bytes

    # Rows of numbers look nothing like prose, so judging by looks mistakes good UTF-8. These
    # settings leave only the question of which encoding decodes the bytes.
    decoded = from_bytes(data, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=inf).best()
    if decoded is None:
        raise ValueError("the file is not readable text: save it as CSV UTF-8 or as .xlsx")
    text = str(decoded).replace("\ufeff", "")
    _check_length(max(text.count("\n"), text.count("\r")))

    lines = io.StringIO(text, newline="").readlines()

    def merit(delimiter: str) -> tuple[int, int]:
        """It shows the `wanted` column names, or else gives many rows the first one's width."""
        top = [row for row in _split(lines[: MAX_TITLE_ROWS + 1], delimiter) if row]
        even = sum(len(row) == len(top[0]) > 1 for row in top)
        return likeliest_header(top, wanted)[0], even

    delimiter = max(",;\t|", key=merit)
    return Sheet(list(_split(lines, delimiter)), delimiter)


def _split(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Rows of cells. A line whose quotation marks do not pair is one cell, and spoils no other."""
    done = 0
    while done < len(lines):
        start, rest = done, map(lines.__getitem__, range(done, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                yield row
                done = start + reader.line_num
        except csv.Error:
            yield [lines[done].rstrip()]
            done += 1


def _workbook(name: str, data: bytes, sheet: str | None) -> dict[str, Sheet]:
    try:
        sheets = (excel_sheets if name.lower().endswith(EXCEL) else other_sheets)(data)
        found = {
            title: list(islice(rows(), MAX_ROWS + 2))
            for title, (visible, rows) in sheets.items()
            if (visible if sheet is None else title == sheet)
        }
    except ModuleNotFoundError:
        raise ValueError("this kind of workbook cannot be read here: save it as .xlsx") from None
    except Exception as error:  # a damaged archive can fail in almost any way
        raise ValueError(f"the file is not a readable workbook ({error})") from None
    if sheet is not None and not found:
        raise ValueError(f"no sheet is named {sheet!r}: there are {', '.join(sheets)}")
    _check_length(max(map(len, found.values()), default=0))
    return {title: Sheet(rows, "\t") for title, rows in found.items()}
