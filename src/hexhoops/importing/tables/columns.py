"""Settles which column of a table is which: by its heading, its cells, or the person's word."""

import re
from dataclasses import dataclass, field
from statistics import median

from hexhoops.errors import FileError
from hexhoops.formats.parsing.source import did_you_mean
from hexhoops.importing.tables.headers import Table
from hexhoops.importing.tables.headings import ATTEMPTS, TEXTS, heading, meaning_of, plain
from hexhoops.importing.tables.needs import COLUMN_NAMES, GAME_MARKS, in_words, lacking
from hexhoops.importing.tables.numbers import LONGEST_GAME, Numbers, made_and_attempted
from hexhoops.importing.upload import ColumnsError, TableSample, Upload

MOST_COLUMNS = 200  # that a sample shows, and that are read of a sheet
MOST_PLAYERS = 45  # who appear for one team in a season
_SAMPLE_ROWS = 5
_ROWS_TO_JUDGE_BY = 200
_UNNAMED = re.compile(r"(unnamed.*|column ?\d+|[XV]\.?\d*|\.+\d+)?", re.IGNORECASE)
_A_NAME = re.compile(r"[^\W\d].*[ ,.].*[^\W\d]")
_A_CLASS = re.compile(r"(r-?|rs )?(fr|so|jr|sr|gr|fy|5th)[a-z]*\.?|junior|senior|", re.IGNORECASE)
_A_REGULAR_SEASON = re.compile(r"regular((%20|[ _-])?season)?", re.IGNORECASE)
_A_FRACTION = re.compile(r"[.,]0*[1-9]")
# A table that repeats one of these with other values is still clear enough.
_INCIDENTAL = {"points", "born", "stage", "in_playoffs", "first_name", "last_name", *GAME_MARKS}

# The first release ignored these, so a file with one must import without a question.
_RARE_SEASON_HEADINGS = {plain(name) for name in ("Season code", "Season name", "Year season")}


@dataclass
class Columns:
    """Where a table has each column, and what its layout says of the figures in them."""

    places: dict[str, int] = field(default_factory=dict)
    summed: dict[str, bool] = field(default_factory=dict)  # where it is known: total, or average
    paired: list[str] = field(default_factory=list)  # makes that come with attempts, as in 5-11
    is_game_log: bool = False
    takes_latest_season: bool = False  # of several, instead of asking which

    def cells(self, table: Table, column: str) -> list[str]:
        """A column's cells, or none if the table lacks it."""
        return _cells(table, self.places[column]) if column in self.places else []


def columns_of(upload: Upload, table: Table) -> Columns:
    """Raises ColumnsError if a needed column is missing, or could be either of two."""
    meanings, picked = table.meanings(), _picked(upload, table)
    ranked: dict[str, list[tuple[int, int]]] = {}
    for place, meaning in enumerate(meanings):
        if meaning and meaning.column not in picked and place not in picked.values():
            ranked.setdefault(meaning.column, []).append((meaning.rank, place))
    columns = Columns({column: min(found)[1] for column, found in ranked.items()})
    columns.places |= {column: place for column, place in picked.items() if place is not None}
    _read_the_cells(table, columns, picked)
    for column, place in columns.places.items():
        if (meaning := meanings[place]) and meaning.is_per_game:
            columns.summed[column] = False
    unclear = [
        column
        for column, found in ranked.items()
        if found[1:] and _is_needed(column, columns) and not _settle(table, columns, column, found)
    ]
    for column in unclear:
        del columns.places[column]
    upload.sample = _sample(table, columns)
    if unclear:
        cause = f"two columns are headed {heading(unclear[0])}, and they differ; say which is right"
        raise ColumnsError(str(upload.error(cause, table.line)), upload.sample, unclear)
    columns.is_game_log = _is_game_log(table, columns)
    if (season := columns.places.get("season")) is not None and "season" not in picked:
        columns.takes_latest_season = plain(table.header[season]) in _RARE_SEASON_HEADINGS
    there = {*columns.places, *(ATTEMPTS[made] for made in columns.paired)}
    missing = lacking(there | {"games"} if columns.is_game_log else there - {*GAME_MARKS})
    if not upload.picks.team and _holds_several_teams(table, columns):
        missing.append("team")
    if missing:
        raise missing_columns(upload, missing, table.line)
    columns.places = {c: place for c, place in columns.places.items() if _is_needed(c, columns)}
    return columns


def missing_columns(upload: Upload, missing: list[str], line: int | None = None) -> FileError:
    """The refusal of the table that was last looked at."""
    assert upload.sample
    them = "them" if missing[1:] else "it"
    cause = f"has no column for {', '.join(map(in_words, missing))}"
    if not any(upload.sample.headings):
        cause = f"has no header row, and so no column for {', '.join(map(in_words, missing))}"
    cause += f". Add {them}, or say which column is which"
    return ColumnsError(str(upload.error(cause, line)), upload.sample, missing)


def _cells(table: Table, place: int, most: int | None = None) -> list[str]:
    return [cells[place] if place < len(cells) else "" for _, cells in table.body[:most]]


def _mostly(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _picked(upload: Upload, table: Table) -> dict[str, int | None]:
    """What the person said, as in "minutes=Spielzeit", "MP=7", or "season=" for none."""
    by_name = {plain(name): column for column, name in COLUMN_NAMES.items()}
    picked: dict[str, int | None] = {}
    for pick in upload.picks.columns:
        what, equals, where = (part.strip() for part in pick.partition("="))
        meaning = meaning_of(what)
        column = what if what in COLUMN_NAMES else by_name.get(plain(what))
        column = column or (meaning.column if meaning else None)
        if not equals or not column:
            hint = did_you_mean(what, COLUMN_NAMES.values()) if equals else ""
            form = "must be what a column holds, = and its heading or number, as in minutes=7"
            raise upload.error(f'"{pick[:60]}" {form}{hint}')
        picked[column] = _place(upload, table, where) if where else None
    places = [place for place in picked.values() if place is not None]
    if twice := [place for place in places if places.count(place) > 1]:
        raise upload.error(f"column {twice[0] + 1} is given two meanings; keep one")
    return picked


def _place(upload: Upload, table: Table, where: str) -> int:
    if re.fullmatch(r"[0-9]{1,6}", where):
        if not 1 <= int(where) <= len(table.header):
            raise upload.error(f"has no column {where}; they run from 1 to {len(table.header)}")
        return int(where) - 1
    places = [at for at, cell in enumerate(table.header) if cell.casefold() == where.casefold()]
    if not places:
        hint = did_you_mean(where, table.header[:MOST_COLUMNS])
        raise upload.error(f'has no column headed "{where[:60]}"{hint}', table.line)
    if places[1:]:
        numbers = f"{places[0] + 1} or {places[1] + 1}"
        raise upload.error(f'has several columns headed "{where}"; give a number, {numbers}')
    return places[0]


def _read_the_cells(table: Table, columns: Columns, picked: dict[str, int | None]) -> None:
    """Adds what no heading tells: where names and stages are, and which cells hold two numbers."""
    places = columns.places
    if "player" in lacking(places) and "player" not in picked:
        for place, cell in enumerate(table.header[:MOST_COLUMNS]):
            if _UNNAMED.fullmatch(cell) and place not in places.values():
                names = _cells(table, place, _ROWS_TO_JUDGE_BY)
                if _mostly([bool(_A_NAME.match(name[:80])) for name in names]):
                    places["player"] = place
                    break
    if "season" not in picked and all(map(_A_CLASS.fullmatch, columns.cells(table, "season"))):
        places.pop("season", None)  # at a college, Year is a player's class
    if "stage" not in places | picked and (stages := _stages(table, columns)) is not None:
        places["stage"] = stages
    for made, attempts in ATTEMPTS.items():
        cells = [cell for cell in columns.cells(table, made) if re.search(r"\d", cell)]
        if attempts not in places and _mostly([bool(made_and_attempted(c)) for c in cells]):
            columns.paired.append(made)


def _stages(table: Table, columns: Columns) -> int | None:
    """A column that names the regular season, where some player has several rows for a team."""
    who = (columns.cells(table, c) for c in ("player", "last_name", "team") if c in columns.places)
    if len({*zip(*who, strict=True)}) == len(table.body):
        return None
    taken = set(columns.places.values())
    found = (
        place
        for _, cells in table.body
        for place, cell in enumerate(cells[: len(table.header)])
        if place not in taken and _A_REGULAR_SEASON.fullmatch(cell)
    )
    return next(found, None)


def _is_needed(column: str, columns: Columns) -> bool:
    """Columns that are not needed are not read, so that nothing in them can refuse a file."""
    places = columns.places.keys()
    if column.startswith("twos"):
        has_shots = "shots" in places or "made" in columns.paired
        return not (has_shots and places & {"made", "made%"})
    if column == "seconds":
        return "minutes" not in places
    if column == "games":
        return not columns.is_game_log
    return column != "defensive_rebounds" or "rebounds" not in places


def _settle(table: Table, columns: Columns, column: str, found: list[tuple[int, int]]) -> bool:
    """Chooses among a column's several headings. False if two are as good, and they differ."""
    (best_rank, best), *others = sorted(found)
    if column not in TEXTS and not column.endswith("%") and column != "games":
        for _, other in others[:3]:
            for total, average in ((best, other), (other, best)):
                if _is_total_of(table, columns, total, average):
                    columns.places[column], columns.summed[column] = total, True
                    return True
    rivals = [place for rank, place in others if rank == best_rank]
    is_spare = column == "offensive_rebounds" and "rebounds" in columns.places
    if is_spare or column in _INCIDENTAL:
        return True
    return all(
        cells[place : place + 1] == cells[best : best + 1] or not any(cells[1:])
        for _, cells in table.body
        for place in rivals[: len(cells)]
    )


def _is_total_of(table: Table, columns: Columns, total: int, average: int) -> bool:
    if "games" not in columns.places:
        return False
    cells = [_cells(table, p, _ROWS_TO_JUDGE_BY) for p in (columns.places["games"], total, average)]
    numbers = [Numbers([*cells[1], *cells[2]], clocks) for clocks in cells]
    agree = []
    for row in zip(*cells, strict=True):
        try:
            games, whole, each = (n.minutes(cell) for n, cell in zip(numbers, row, strict=True))
        except ValueError:
            continue
        if games > 1 and whole:
            agree.append(abs(whole / games - each) <= 0.06 + 0.03 * each)
    return _mostly(agree)


def _is_game_log(table: Table, columns: Columns) -> bool:
    """Whether each row is one game of one player."""
    counts = [
        cell for c in ("assists", "turnovers", "rebounds") for cell in columns.cells(table, c)
    ]
    starts = [re.match(r"\d{1,5}", cell) for cell in columns.cells(table, "minutes")]
    minutes = [int(start[0]) for start in starts if start]
    if any(map(_A_FRACTION.search, counts)) or median(minutes or [0]) > LONGEST_GAME:
        return False
    who = ("player", "first_name", "last_name", "team", "season", "stage")
    players = [columns.cells(table, column) for column in who if column in columns.places]
    marks = [columns.cells(table, column) for column in GAME_MARKS if column in columns.places]
    games = set(columns.cells(table, "games"))
    if marks and not games:
        return True
    if "player" in lacking(columns.places) or (not marks and games - {"0", "1", ""}):
        return False
    marks = marks or [columns.cells(table, column) for column in columns.places]
    return len({*zip(*players, *marks, strict=True)}) >= 1.5 * len({*zip(*players, strict=True)})


def _holds_several_teams(table: Table, columns: Columns) -> bool:
    """Whether a table without teams has too many players to be the page of one."""
    if columns.places.keys() & {"team", "season"}:
        return False
    return len({*columns.cells(table, "player"), *columns.cells(table, "last_name")}) > MOST_PLAYERS


def _sample(table: Table, columns: Columns) -> TableSample:
    width = min(len(table.header), MOST_COLUMNS)
    taken = {place: column for column, place in columns.places.items()}
    shown = [table.header, *(cells for _, cells in table.body[:_SAMPLE_ROWS])]
    headings, *rows = ([cell[:40] for cell in [*cells, *[""] * width][:width]] for cells in shown)
    return TableSample(headings, rows, [taken.get(place) for place in range(width)])
