"""Picks out the rows that are players, each as the text of the columns that matter."""

import re
import unicodedata
from dataclasses import dataclass
from statistics import mode

from hexhoops.importing.files.grids import Grid
from hexhoops.importing.tables.columns import TEXTS, Columns, columns_in, heading, lacking
from hexhoops.importing.tables.numbers import is_blank
from hexhoops.importing.upload import Upload, some_of

_NO_PLAYER = re.compile(
    r"((league|team|lg|grand|opponents?) )?(averages?|avg\.?|totals?|mean|sum)( ?:| \(.*\))?"
    r"|team|opponents?|:?-+:?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    """One player's row: its line in the file, and its text by our names for the columns."""

    line: int
    cells: dict[str, str]

    def text(self, column: str) -> str:
        """Empty if the table has no such column."""
        return self.cells.get(column, "")

    def key(self, column: str) -> str:
        """The text for comparing, which ignores case, full stops and the kind of apostrophe."""
        plain = unicodedata.normalize("NFKC", self.text(column)).casefold()
        return plain.replace("’", "'").replace(".", "")


def player_rows(upload: Upload, grid: Grid) -> list[Row]:
    """The players' rows of one season. A file may hold several tables, each with its header."""
    rows: list[Row] = []
    notes: list[str] = []
    for header, body in _tables(upload, grid):
        columns = columns_in(header)
        width = max(index for index, cell in enumerate(header) if cell) + 1
        usual = min(width, mode([len(cells) for _, cells in body] or [0]))
        for line, cells in body:
            row = _row(upload, line, cells, columns)
            if any(_NO_PLAYER.fullmatch(text) for text in (row.text("player"), cells[0])):
                continue
            if not any(re.search(r"\d", c) for key, c in row.cells.items() if key not in TEXTS):
                notes.append(f"line {line} ({row.text('player') or next(filter(None, cells))})")
            elif any(cells[width:]) or len(cells) < usual:
                raise upload.error(_misfit(len(cells), width), line)
            else:
                rows.append(row)
    upload.warn("rows without statistics were left out", notes)
    if not rows:
        raise upload.error("has a header, but no players below it")
    return _one_season(upload, rows)


def _tables(upload: Upload, grid: Grid) -> list[tuple[list[str], Grid]]:
    tables: list[tuple[int, list[str], Grid]] = []
    for line, cells in grid:
        # Most rows are full of numbers, and need no closer look.
        if sum(cell[:1].isalpha() for cell in cells) > 2 and columns_in(cells):
            tables.append((line, cells, []))
        elif tables and any(cells):
            tables[-1][2].append((line, cells))
    for line, header, body in tables:
        if (body or len(tables) == 1) and (missing := lacking(columns_in(header))):
            them = "them" if missing[1:] else "it"
            advice = f"Add {them}, or export the table of per-game averages or season totals"
            raise upload.error(f"has no column for {', '.join(missing)}. {advice}", line)
    return [(header, body) for _, header, body in tables]


def _misfit(cells: int, headings: int) -> str:
    if cells < headings:
        return f"has {cells} cells under {headings} headings; it is cut short, or lacks a cell"
    return (
        f"has {cells} cells under {headings} headings; put quotation marks around a name or "
        "number that holds the separator, or give each column a heading"
    )


def _row(upload: Upload, line: int, cells: list[str], columns: Columns) -> Row:
    found = {}
    for column, indexes in columns.items():
        first, *others = (cells[index] if index < len(cells) else "" for index in indexes)
        if any(other != first for other in others):
            cause = f"two columns are headed {heading(column)}, and they differ; delete one"
            raise upload.error(cause, line)
        first = first if column in TEXTS else unicodedata.normalize("NFKC", first)
        found[column] = "" if column != "player" and is_blank(first) else first
    name, _, id_ = found["player"].partition("\\")  # as in "Bo Lindqvarn\lindqbo01"
    found["player"] = unicodedata.normalize("NFC", name.rstrip("* "))
    found["team"] = unicodedata.normalize("NFC", found["team"])
    return Row(line, {"id": id_} | found)


def _one_season(upload: Upload, rows: list[Row]) -> list[Row]:
    seasons = sorted({row.text("season") or "blank" for row in rows}, reverse=True)
    wanted = upload.picks.season
    if wanted is None and len(seasons) == 1:
        return rows
    if seasons == ["blank"]:
        raise upload.error("has no Season column to choose a season from")
    if wanted not in seasons:
        cause = "holds several seasons" if wanted is None else f'has no season "{wanted}"'
        raise upload.ambiguous(f"{cause}; choose one of {some_of(seasons)}", "season", seasons)
    return [row for row in rows if (row.text("season") or "blank") == wanted]
