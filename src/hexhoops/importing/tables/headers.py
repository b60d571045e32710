"""Finds the header rows of a grid, and the rows that belong under each."""

import re
from dataclasses import dataclass, field

from hexhoops.importing.tables.headings import Meaning, meaning_of
from hexhoops.importing.tables.needs import lacking

HEADER_WITHIN = 100  # rows

Grid = list[tuple[int, list[str]]]  # each row's line, and its cells

_ENOUGH_FOR_A_HEADER = 4  # known headings
_ENOUGH_FOR_A_PLAYER = 8  # numbers
_LONGEST_TITLE = 60
_NUMBER = re.compile(r"[-+]?[\d.,:/'-]*\d ?%?")


@dataclass
class Table:
    """The rows under one header, however often that is repeated. A table may have none."""

    line: int
    header: list[str]
    above: list[str]  # the row over the header, which may name groups of columns
    body: Grid = field(default_factory=list)
    titles: dict[int, str] = field(default_factory=dict)  # by line, the last title over a row

    def meanings(self) -> list[Meaning | None]:
        """For each column. Groups, as in "Rebounds" over "O", are tried if columns are lacking."""
        alone = [meaning_of(cell) for cell in self.header]
        if not lacking(_columns(alone)) or sum(map(bool, self.above)) < 2:
            return alone
        grouped, group = [], ""
        for index, cell in enumerate(self.header):
            over = self.above[index] if index < len(self.above) else ""
            group = over or group
            # FGA under FG says it all, and "FG FGA" would be makes with their attempts.
            whole = cell if cell.startswith(group) else f"{group} {cell}"
            grouped.append(meaning_of(whole if cell else over) or alone[index])
        return min(alone, grouped, key=lambda each: len(lacking(_columns(each))))


def _columns(meanings: list[Meaning | None]) -> set[str]:
    return {meaning.column for meaning in meanings if meaning}


def numbers_in(cells: list[str]) -> int:
    """How many of the cells hold a number."""
    return sum(_NUMBER.fullmatch(cell, 0, 30) is not None for cell in cells)


def columns_in(cells: list[str]) -> set[str]:
    """The known columns of a header row. Empty for any other row."""
    words = [cell for cell in cells if cell.strip("0123456789.,")]
    if 3 * len(words) < len(cells) - cells.count(""):  # as in most rows, which need no closer look
        return set()
    columns = _columns([meaning_of(word) for word in words])
    is_header = len(columns) >= _ENOUGH_FOR_A_HEADER and len(columns) > numbers_in(cells) / 2
    return columns if is_header else set()


def best_header(grid: Grid) -> set[str]:
    """The known columns of the best of the first rows."""
    return max((columns_in(cells) for _, cells in grid[:HEADER_WITHIN]), key=len, default=set())


def first_figures(grid: Grid) -> int | None:
    """The place of the first row that could be a player's, if it is among the first."""
    rows = enumerate(grid[:HEADER_WITHIN])
    return next((at for at, (_, cells) in rows if numbers_in(cells) >= _ENOUGH_FOR_A_PLAYER), None)


def tables_in(grid: Grid) -> list[Table]:
    """Where no headings are known, the header is the row of words over the first figures."""
    grid = [(line, cells) for line, cells in grid if any(cells)]
    tables: dict[tuple[str, ...], Table] = {}
    table, unknown = None, None
    if not best_header(grid) and (start := first_figures(grid)) is not None:
        line, cells = grid[start]
        if start and 2 * sum(map(bool, grid[start - 1][1])) > sum(map(bool, cells)):
            unknown = grid[start - 1][1]
        else:
            table = tables[()] = Table(line, [""] * len(cells), [])
            grid = grid[start:]
    title = ""
    above: list[str] = []
    for line, cells in grid:
        if cells == unknown or columns_in(cells):
            if table and table.body and table.body[-1][1] is above and not numbers_in(above):
                table.body.pop()  # a title, or the names of groups
            table = tables.setdefault(tuple(cells), Table(line, cells, above))
        else:
            if len(filled := {*cells} - {""}) == 1 and len(text := filled.pop()) < _LONGEST_TITLE:
                title = text
            if table:
                table.body.append((line, cells))
                table.titles[line] = title
        above = cells
    return [each for each in tables.values() if each.body] or list(tables.values())[-1:]
