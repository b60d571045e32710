"""Picks out the rows that are players, each as the text of the columns that matter."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from statistics import mode

from hexhoops.importing.tables.columns import Columns, columns_of
from hexhoops.importing.tables.headers import Table
from hexhoops.importing.tables.headings import ATTEMPTS, TEXTS
from hexhoops.importing.tables.numbers import as_clock, is_blank, made_and_attempted
from hexhoops.importing.upload import Upload

_NO_PLAYER = re.compile(
    r"((league|team|lg|grand|opponents?|school) )?(averages?|avg\.?|totals?|mean|sum)"
    r"( ?:| \(.*\)|\.+)?|(team|opponents?)(/g(ame)?|\.+)?|:?-+:?",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")


@dataclass(frozen=True, slots=True)
class Row:
    """One player's row: its line in the file, and its text by our names for the columns."""

    line: int
    cells: dict[str, str]
    columns: Columns
    title: str  # the last one over it in the file

    def text(self, column: str) -> str:
        """Empty if the table has no such column."""
        return self.cells.get(column, "")

    def key(self, column: str) -> str:
        """The text for comparing, which ignores case, full stops and the kind of apostrophe."""
        return key_of(self.text(column))


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """See `Row.key`."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace(".", "")


def player_rows(upload: Upload, tables: list[Table]) -> list[Row]:
    """The rows of all the tables that have a player and figures, in the order of the file."""
    notes: list[str] = []
    rows = [row for table in tables for row in _rows(upload, table, notes)]
    upload.warn("rows without statistics were left out", notes)
    nameless = [f"line {row.line}" for row in rows if not row.text("player")]
    upload.warn("rows without a player's name were left out", nameless)
    rows = sorted((row for row in rows if row.text("player")), key=lambda row: row.line)
    if not rows:
        cause = "its column of players is empty" if nameless else ""
        raise upload.error(cause or "has a header, but no players below it")
    return rows


def without_repeats(upload: Upload, rows: list[Row]) -> list[Row]:
    """A page may list its players again under another title, such as Totals after Per Game."""
    sections: dict[str, set[tuple[str, str, str]]] = {}
    for row in rows:
        who = row.key("player"), row.key("team"), row.text("games")
        sections.setdefault(row.title, set()).add(who)
    first, *later = sections
    repeats = {title: None for title in later if sections[title] == sections[first]}
    upload.warn("left out, since they list the same players and games again", [*repeats])
    return [row for row in rows if row.title not in repeats]


def _rows(upload: Upload, table: Table, notes: list[str]) -> Iterator[Row]:
    columns = columns_of(upload, table)
    headed = [place for place, cell in enumerate(table.header) if cell]
    width = max(*headed, *columns.places.values()) + 1 if headed else len(table.header)
    lengths = [len(cells) for _, cells in table.body if any(cells[1:])]
    usual = min(width, mode(lengths or [0]))
    # Copying and pasting drops the empty cells at the end of a row, such as Awards.
    ends = Counter(_filled_length(cells) for _, cells in table.body)
    usual_end = max(ends, key=lambda end: ends[end], default=0)
    for line, cells in table.body:
        row = Row(line, _texts(cells, columns), columns, table.titles[line])
        if any(_NO_PLAYER.fullmatch(text) for text in (row.text("player"), cells[0])):
            continue
        if not any(_DIGIT.search(cell) for key, cell in row.cells.items() if key not in TEXTS):
            if not (columns.is_game_log and row.text("player")):  # he did not play in this game
                notes.append(f"line {line} ({row.text('player') or next(filter(None, cells))})")
        elif any(cells[width:]) or len(cells) < (min(usual, usual_end) if cells[-1] else usual):
            raise upload.error(_misfit(len(cells), width), line)
        else:
            yield row


def _filled_length(cells: list[str]) -> int:
    return next((length for length in range(len(cells), 0, -1) if cells[length - 1]), 0)


def _misfit(cells: int, headings: int) -> str:
    if cells < headings:
        return f"has {cells} cells under {headings} headings; it is cut short, or lacks a cell"
    return (
        f"has {cells} cells under {headings} headings; put quotation marks around a name or "
        "number that holds the separator, or give each column a heading"
    )


def _texts(cells: list[str], columns: Columns) -> dict[str, str]:
    found = {}
    for column, place in columns.places.items():
        cell = cells[place] if place < len(cells) else ""
        if not cell.isascii():
            cell = unicodedata.normalize("NFC" if column in TEXTS else "NFKC", cell)
        is_name = column in ("player", "first_name", "last_name")
        found[column] = "" if not is_name and is_blank(cell) else cell
    for made in columns.paired:
        found[made], found[ATTEMPTS[made]] = made_and_attempted(found[made]) or (found[made], "")
    if "seconds" in found:
        found["minutes"] = as_clock(found.pop("seconds"))
    if played_and_started := made_and_attempted(found.get("games", "")):
        found["games"] = played_and_started[0]
    whole_name = f"{found.pop('first_name', '')} {found.pop('last_name', '')}".strip()
    name, _, id_ = found.get("player", whole_name).partition("\\")  # as in "Bo Lind\lindbo01"
    found["player"] = name.strip("* ")
    if id_:
        found.setdefault("id", id_)
    return found
