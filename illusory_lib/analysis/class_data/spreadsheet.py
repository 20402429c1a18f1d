"""Rows of text from a CSV, TSV or Excel file, whichever program saved it."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from math import inf
from pathlib import Path
from typing import Any

MAX_ROWS = 250_000
MAX_TITLE_ROWS = 100
MAX_TEXT_MB, MAX_WORKBOOK_MB = 50, 20
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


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


def read_rows(path: Path, wanted: Collection[str], sheet: str | None = None) -> Iterator[list[str]]:
    """Every row. The delimiter, or the sheet, is the one that shows the `wanted` column names."""
    is_workbook = path.suffix.lower() in WORKBOOKS
    megabytes = MAX_WORKBOOK_MB if is_workbook else MAX_TEXT_MB
    with path.open("rb") as file:
        data = file.read(megabytes * 10**6 + 1)
    if len(data) > megabytes * 10**6:
        raise ValueError(f"the file is over the limit of {megabytes} MB")
    if sheet is not None and not is_workbook:
        raise ValueError("only a workbook has sheets")
    return _workbook_rows(data, wanted, sheet) if is_workbook else _text_rows(data, wanted)


def _check_length(rows: int) -> None:
    if rows > MAX_ROWS + 1:
        raise ValueError(f"the file has {rows:,} rows: the limit is {MAX_ROWS:,} and a header")


def _text_rows(data: bytes, wanted: Collection[str]) -> Iterator[list[str]]:
    from charset_normalizer import from_bytes

    # Rows of numbers look nothing like prose, so judging by looks mistakes good UTF-8. These
    # settings leave only the question of which encoding decodes the bytes.
    decoded = from_bytes(data, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=inf).best()
    if decoded is None:
        raise ValueError("the file is not readable text: save it as CSV UTF-8 or as .xlsx")
    text = str(decoded).replace("\ufeff", "")
    _check_length(max(text.count("\n"), text.count("\r")))

    def split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    start = text[: csv.field_size_limit()]
    delimiter = max(",;\t|", key=lambda mark: likeliest_header(split(start, mark), wanted)[0])
    done = 0
    try:
        for row in split(text, delimiter, strict=True):
            yield row
            done += 1
    except csv.Error as error:
        raise ValueError(f"row {done + 1}: check its quotation marks ({error})") from None


def _workbook_rows(data: bytes, wanted: Collection[str], name: str | None) -> Iterator[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if name is not None and name not in book.sheet_names:
            raise ValueError(f"no sheet is named {name!r}: there are {', '.join(book.sheet_names)}")
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = [
            book.get_sheet_by_name(each, load_merged_cells=False)
            for each in (shown if name is None else [name])
        ]
    except CalamineError as error:
        raise ValueError(f"the file is not a readable workbook ({error})") from None
    found = [likeliest_header(_sheet_rows(sheet), wanted)[0] for sheet in sheets]
    if found.count(len(wanted)) > 1:
        full = [sheet.name for sheet, n in zip(sheets, found, strict=True) if n == len(wanted)]
        raise ValueError(f"several sheets have ratings ({', '.join(full)}): name one with --sheet")
    if sheets:
        sheet = sheets[found.index(max(found))]
        _check_length(sheet.height)
        yield from _sheet_rows(sheet)


def _sheet_rows(sheet: Any) -> Iterator[list[str]]:
    for row in sheet.iter_rows() if sheet.height else ():
        yield [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row]
