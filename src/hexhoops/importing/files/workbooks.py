"""Finds the sheet of statistics in an .xlsx workbook, and reads it as rows of text."""

import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from hexhoops.errors import FileError
from hexhoops.importing.files.grids import HEADER_WITHIN, Grid, headings_in, no_table, tidy
from hexhoops.importing.files.workbook_limits import within_limits
from hexhoops.importing.upload import Upload, some_of

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_MAX_COLUMNS = 200  # any further ones are ignored
_LAST_ROW = 1_048_576  # as in any spreadsheet program
_LAST_HEADER_ROW = 10_000
_LONGEST_CELL = 200  # characters; far more than any name or number has
_EMPTY_ROW = (None,) * _MAX_COLUMNS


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
    width = max(len(cells) for _, cells in grid)
    for _, cells in grid:
        cells += [""] * (width - len(cells))
    return grid


def _picked_sheet(upload: Upload, content: bytes) -> "Worksheet":
    checked = within_limits(upload, content)
    from openpyxl import load_workbook  # slow to import, and seldom needed

    book = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
    tables = {}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrong
        if headings_in(list(islice(_filled_rows(upload, sheet, _LAST_HEADER_ROW), HEADER_WITHIN))):
            tables[sheet.title] = sheet
    if not tables:
        raise no_table(upload)
    wanted = upload.picks.sheet
    picked = [name for name in tables if wanted is None or name.casefold() == wanted.casefold()]
    if len(picked) != 1:
        cause = "has several sheets" if picked else f'has no sheet "{wanted}"'
        cause += f" of statistics; choose one of {some_of(list(tables))}"
        raise upload.ambiguous(cause, "sheet", list(tables))
    return tables[picked[0]]


def _filled_rows(upload: Upload, sheet: "Worksheet", last: int) -> Iterator[tuple[int, list[str]]]:
    rows = sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True)
    for line, row in enumerate(islice(rows, last), 1):
        if line > _LAST_ROW:
            raise upload.error(f"has a cell below row {_LAST_ROW:,}; save the table as CSV")
        if row != _EMPTY_ROW and any(row):  # the comparison is quicker, over a long gap
            width = max(index for index, value in enumerate(row, 1) if value is not None)
            yield line, [_cell_text(value) for value in row[:width]]


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.6f}"
    return "" if value is None else _shared_text(str(value)[:_LONGEST_CELL])


# A workbook may use one long text in every cell, which must not become a copy for each.
_shared_text = lru_cache(maxsize=4096)(tidy)
