"""Reads the table of statistics in a web page, which is what most "Excel" downloads are.

The XML workbooks of Excel 2003, which are saved as .xls too, differ only in their tags.
"""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from hexhoops.importing.files.sheets import LONGEST_CELL, picked_sheet, tidy
from hexhoops.importing.tables.columns import MOST_COLUMNS
from hexhoops.importing.tables.headers import HEADER_WITHIN, Grid
from hexhoops.importing.upload import MAX_ROWS, Upload

_START = re.compile(
    r"\s*<(!doctype|!--|\?xml|html|head|meta|body|style|div|table)\b", re.IGNORECASE
)
_FIRST_CELL = re.compile(r"<tr\b[^<>]*>\s*<t[dh]\b", re.IGNORECASE)
_FIRST_CELL_WITHIN = 4_000  # characters
# The parser's time goes by tags, attributes and entities, which can be counted in a moment.
_MAX_TAGS = 150_000
_MAX_WORDS = 400_000
_WORD_BREAKS = str.maketrans(dict.fromkeys("\"'/&", " "))
_MAX_TABLES = 500
_MAX_CELLS = 500_000  # with those that a merged cell covers
_ROWS, _CELLS = ("tr", "row"), ("td", "th", "cell")
_HIDDEN = ("script", "style", "sup", "comment")  # the last two are footnotes
_TITLES = ("caption", "h1", "h2", "h3", "h4")


class _TooLargeError(Exception):
    """Its argument says of what the page has too many."""


def is_web_page(text: str) -> bool:
    """Whether a file starts as HTML does, or with a table under some title."""
    return bool(_START.match(text) or _FIRST_CELL.search(text, 0, _FIRST_CELL_WITHIN))


def web_page_grid(upload: Upload, text: str) -> Grid:
    """The one table that has a header of statistics, or the one that was picked."""
    page = _Page()
    try:
        if text.count("<") > _MAX_TAGS:
            raise _TooLargeError(f"{_MAX_TAGS:,} tags")
        if text.translate(_WORD_BREAKS).split(maxsplit=_MAX_WORDS)[_MAX_WORDS:]:
            raise _TooLargeError(f"{_MAX_WORDS:,} words and attributes")
        page.feed(text)  # and no `close`, which takes quadratic time over unclosed tags
        if sum(table.width * len(table.rows) for table in page.tables) > _MAX_CELLS:
            raise _TooLargeError(f"{_MAX_CELLS:,} cells")
    except _TooLargeError as error:
        raise upload.error(f"has more than {error}; save just its table, as CSV") from None
    except AssertionError:  # which is how the parser refuses a malformed declaration
        raise upload.error("is a damaged web page; save its table as CSV") from None
    if page.open:
        raise upload.error("is a web page that is cut short inside a table; save it again")
    grids: dict[str, Grid] = {}
    for number, table in enumerate(page.tables, 1):
        name = tidy("".join(table.title)[:LONGEST_CELL])[:60] or f"Table {number}"
        name = f"{name} ({number})" if name.casefold() in map(str.casefold, grids) else name
        grids[name] = table.grid()
    if not grids:
        raise upload.error(
            "is a web page without a table; copy the table itself, or save it as CSV"
        )
    tops = {name: grid[:HEADER_WITHIN] for name, grid in grids.items()}
    return grids[picked_sheet(upload, tops)]


@dataclass
class _Table:
    title: list[str]
    cells: list[list[str]] = field(default_factory=lambda: [[]])  # in pieces; the first is blank
    rows: list[dict[int, int]] = field(default_factory=list)  # by column, a place in `cells`
    width: int = 0
    row: int = -1
    column: int = 0
    cell: list[str] | None = None

    def grid(self) -> Grid:
        """Its lines are its rows, as a spreadsheet shows them."""
        texts = [tidy("".join(pieces))[:LONGEST_CELL] for pieces in self.cells]
        return [
            (line, [texts[row.get(place, 0)] for place in range(self.width)])
            for line, row in enumerate(self.rows[: self.row + 1], 1)
        ]


class _Page(HTMLParser):
    """Gathers the tables. A row or cell ends where the next starts, as end tags are optional."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.open: list[_Table] = []
        self._title: list[str] = []
        self._in_title = self._is_hidden = False
        self._rows = self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        if tag in _CELLS and self.open:
            self._start_cell(self.open[-1], {key.removeprefix("ss:"): v for key, v in attrs})
        elif tag in _ROWS and self.open:
            self._start_row(self.open[-1])
        elif tag == "table":
            self.open.append(_Table(self._title))
            self.tables.append(self.open[-1])
            self._title, self._in_title = [], False
            if len(self.tables) > _MAX_TABLES:
                raise _TooLargeError(f"{_MAX_TABLES} tables")
        elif tag in _TITLES:
            self._title, self._in_title = [], True
            if tag == "caption" and self.open:
                self.open[-1].title = self._title
        elif tag == "worksheet":
            self._title = [dict(attrs).get("ss:name") or ""]
        elif tag in _HIDDEN:
            self._is_hidden = True
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag in _CELLS and self.open:
            self.open[-1].cell = None
        elif tag == "table" and self.open:
            self.open.pop()
        elif tag in ("body", "html"):
            self.open.clear()
        elif tag in _TITLES:
            self._in_title = False
            if tag == "caption":
                self._title = []
        elif tag in _HIDDEN:
            self._is_hidden = False

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        if self.open and (cell := self.open[-1].cell) is not None:
            cell.append(data)
        elif self._in_title:
            self._title.append(data)

    def _start_row(self, table: _Table) -> None:
        table.row, table.column, table.cell = table.row + 1, 0, None
        self._rows += 1
        if self._rows > MAX_ROWS:
            raise _TooLargeError(f"{MAX_ROWS:,} rows")
        if table.row == len(table.rows):
            table.rows.append({})

    def _start_cell(self, table: _Table, attributes: dict[str, str | None]) -> None:
        if table.row < 0:
            self._start_row(table)
        self._is_hidden = self._in_title = False
        column = _number(attributes.get("index"), table.column + 1) - 1
        while column in table.rows[table.row]:  # a cell from a row above reaches down to here
            column += 1
        across = _number(attributes.get("colspan"), 1 + _number(attributes.get("mergeacross"), 0))
        down = _number(attributes.get("rowspan"), 1 + _number(attributes.get("mergedown"), 0))
        table.cell, table.column = [], column + across
        if column >= MOST_COLUMNS:
            return
        self._cells += down * min(across, MOST_COLUMNS)
        if self._cells > _MAX_CELLS:
            raise _TooLargeError(f"{_MAX_CELLS:,} cells")
        table.cells.append(table.cell)
        table.width = max(table.width, column + 1)
        table.rows += [{} for _ in range(table.row + down - len(table.rows))]
        for row in table.rows[table.row : table.row + down]:
            row[column] = len(table.cells) - 1
            for covered in range(column + 1, min(column + across, MOST_COLUMNS)):
                row[covered] = 0


def _number(text: str | None, default: int) -> int:
    return (int(text) or default) if text and text.isdecimal() and len(text) < 5 else default
