"""A workbook's cells as the text that a spreadsheet shows, so that it reads as its CSV would."""

import io
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

# Each sheet by name: whether it is visible, and how to get its rows.
Sheets = dict[str, tuple[bool, Callable[[], Iterator[list[str]]]]]


def _text(value: object, number_format: str = "") -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    return f"{100 * value:.15g}%" if number_format.endswith("%") else f"{value:.15g}"


def excel_sheets(data: bytes) -> Sheets:
    """For .xlsx. openpyxl knows the cells' formats, and also runs in a browser."""
    from openpyxl import load_workbook

    def rows(sheet: Any) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # some forms' exports understate their size
        with warnings.catch_warnings(action="ignore"):
            for row in sheet.iter_rows():
                yield [_text(cell.value, cell.number_format or "") for cell in row]

    with warnings.catch_warnings(action="ignore"):  # about styles and charts, which we do not read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    return {s.title: (s.sheet_state == "visible", partial(rows, s)) for s in book.worksheets}


def other_sheets(data: bytes) -> Sheets:
    """For .xls, .xlsb and .ods, which openpyxl cannot open."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    def rows(name: str) -> Iterator[list[str]]:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        for row in sheet.iter_rows(preserve_errors=True) if sheet.height else ():
            yield [_text(cell) for cell in row]

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        sheet.name: (sheet.visible == SheetVisibleEnum.Visible, partial(rows, sheet.name))
        for sheet in book.sheets_metadata
    }
