"""Finds the sheet of statistics in an .xlsx workbook, and reads it as rows of text."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from hexhoops.errors import FileError
from hexhoops.importing.files.sheets import LONGEST_CELL, picked_sheet, tidy
from hexhoops.importing.files.workbook_limits import within_limits
from hexhoops.importing.tables.columns import MOST_COLUMNS, columns_of
from hexhoops.importing.tables.headers import HEADER_WITHIN, Grid, best_header, tables_in
from hexhoops.importing.upload import Upload

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_LAST_ROW = 1_048_576  # as in any spreadsheet program
_LAST_HEADER_ROW = 10_000
_LONGEST_TIME = timedelta(hours=10_000)
_EMPTY_ROW = (None,) * MOST_COLUMNS


def workbook_grid(upload: Upload, content: bytes) -> Grid:
    """The one sheet that has a header of statistics, or the one that was picked."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            grid = list(_filled_rows(upload, _picked_sheet(upload, content), _LAST_ROW + 1))
    except FileError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part raises
        raise upload.error("is damaged, or no .xlsx workbook; save it as .xlsx or CSV") from None
    # A sheet, unlike a text file, has no rows that are cut short.
    width = max((len(cells) for _, cells in grid), default=0)
    for _, cells in grid:
        cells += [""] * (width - len(cells))
    return grid


def _picked_sheet(upload: Upload, content: bytes) -> "Worksheet":
    checked = within_limits(upload, content)
    from openpyxl import load_workbook  # slow to import, and seldom needed

    book = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
    tops = {}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrong
        rows = _filled_rows(upload, sheet, _LAST_HEADER_ROW)
        tops[sheet.title] = list(islice(rows, HEADER_WITHIN))
    name = picked_sheet(upload, tops)
    if not best_header(tops[name]):  # the rest may take long to read, so the columns come first
        for table in tables_in(tops[name]):
            columns_of(upload, table)
    return book[name]


def _filled_rows(upload: Upload, sheet: "Worksheet", last: int) -> Iterator[tuple[int, list[str]]]:
    assert sheet.parent
    epoch = sheet.parent.epoch
    rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    for line, row in enumerate(islice(rows, last), 1):
        if line > _LAST_ROW:
            raise upload.error(f"has a cell below row {_LAST_ROW:,}; save the table as CSV")
        if row != _EMPTY_ROW and any(row):  # the comparison is quicker, over a long gap
            width = max(index for index, value in enumerate(row, 1) if value is not None)
            yield line, [_cell_text(value, epoch) for value in row[:width]]


def _cell_text(value: object, epoch: datetime) -> str:
    # Minutes such as 34:12 come as a time of day, a duration, or a date just after the epoch.
    if isinstance(value, time | timedelta) or (
        isinstance(value, datetime) and value - epoch < _LONGEST_TIME
    ):
        from openpyxl.utils.datetime import to_excel

        days = to_excel(value, epoch)  # type: ignore[no-untyped-call]
        minutes, seconds = divmod(round(days * 24 * 3600), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.6f}"
    return "" if value is None else _shared_text(str(value)[:LONGEST_CELL])


# A workbook may use one long text in every cell, which must not become a copy for each.
_shared_text = lru_cache(maxsize=4096)(tidy)
