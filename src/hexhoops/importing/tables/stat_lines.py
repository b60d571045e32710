"""Makes each row a stat line of season totals, whether the table has totals, averages or both."""

from dataclasses import dataclass
from math import floor
from statistics import median

from hexhoops.importing.player_seasons import Totals
from hexhoops.importing.tables.figures import ROUNDING, Figures, completed, figures_of
from hexhoops.importing.tables.headings import ATTEMPTS, heading
from hexhoops.importing.tables.numbers import LONGEST_GAME
from hexhoops.importing.tables.rows import Row
from hexhoops.importing.upload import Upload

_KEPT = (
    *("made", "shots", "threes_made", "threes", "free_throws_made", "free_throws"),
    *("rebounds", "assists", "steals", "blocks", "turnovers"),
)
_CHECKED = (*_KEPT, "twos_made", "twos")
_PARTS = ("offensive_rebounds", "defensive_rebounds")
_COUNTS = (*_CHECKED, *_PARTS)
_SHORT_SEASON = 10  # games
# Shots in a minute, over a whole table. Real leagues take about 0.35.
_FEWEST_SHOTS, _MOST_SHOTS = 0.08, 1.5
_RAREST = 0.008  # of anything in a minute; blocks come at about 0.02
_LONGEST_GAME_IN_DAYS = LONGEST_GAME / 24  # as a spreadsheet counts 65:00


@dataclass(frozen=True)
class StatLine:
    """A row, with its figures as season totals."""

    row: Row
    games: int
    totals: Totals
    team_minutes: float


def stat_lines(upload: Upload, rows: list[Row]) -> list[StatLine]:
    """Raises FileError for a figure that is missing, unreadable or impossible."""
    layouts: dict[frozenset[tuple[str, bool]], list[Row]] = {}
    for row in rows:
        layouts.setdefault(frozenset(row.columns.summed.items()), []).append(row)
    lines = [line for alike in layouts.values() for line in _stat_lines(upload, alike)]
    return sorted(lines, key=lambda line: line.row.line)


def stat_line(upload: Upload, row: Row, games: int, averages: Figures) -> StatLine:
    """Keeps one decimal, as sites do, so that all the tables of a season give the same teams."""
    rounded = {
        key: floor(10 * value + 0.5 + 1e-9) / 10 for key, value in completed(averages).items()
    }
    check(upload, row, rounded)
    totals = {column: rounded[column] * games for column in ("minutes", *_KEPT)}
    if rounded.get("offensive_rebounds", float("inf")) <= rounded["rebounds"] + ROUNDING:
        totals["offensive_rebounds"] = rounded["offensive_rebounds"] * games
    return StatLine(row, games, totals, totals["minutes"])


def check(upload: Upload, row: Row, averages: Figures) -> None:
    """Figures that no player can have in a game mean a slip, or columns that have shifted."""
    name, minutes = row.text("player")[:40], averages["minutes"]
    causes = [f"{minutes:g} minutes a game"] if minutes > LONGEST_GAME else []
    causes += [
        f"more {heading(part)} than {heading(whole)}"
        for part, whole in (*ATTEMPTS.items(), ("threes", "shots"), ("threes_made", "made"))
        if whole in averages and averages[part] > averages[whole] + 2 * ROUNDING
    ]
    causes += [
        f"{averages[column]:g} {heading(column)} in {minutes:g} minutes a game"
        for column in _KEPT
        if averages[column] > 5 + _MOST_SHOTS * minutes
    ]
    if causes:
        raise upload.error(f"{name} has {causes[0]}; correct the row", row.line)


def _stat_lines(upload: Upload, rows: list[Row]) -> list[StatLine]:
    table = figures_of(upload, rows)
    if not any(figures["minutes"] for figures in table):
        raise upload.error("nobody in it has played a minute")
    stated = _stated(rows[0], table)
    counted = _CHECKED if "rebounds" in rows[0].cells else _COUNTS
    unstated = [column for column in counted if column not in stated]
    whole = [all(figures.get(column, 0) % 1 == 0 for column in unstated) for figures in table]
    are_whole = 2 * sum(whole) > len(whole)
    if stated:
        counts_summed = upload.picks.figures == "totals" if upload.picks.figures else are_whole
        minutes = [figures["minutes"] for figures in table]
        minutes_summed = (max(minutes) if counts_summed else median(minutes)) > LONGEST_GAME
    else:
        minutes_summed, counts_summed = _what_is_summed(upload, table, all(whole))
    if counts_summed and are_whole and not all(whole):
        cause = "has averages, but most rows have season totals; use one kind throughout"
        raise upload.error(cause, rows[whole.index(False)].line)
    if counts_summed and (averaged := _averages_among_totals(table, unstated)):
        upload.warn("read as averages, beside season totals", list(map(heading, averaged)))
        stated |= dict.fromkeys(averaged, False)
        unstated = [column for column in unstated if column not in averaged]
    summed = {"minutes": minutes_summed} | dict.fromkeys(_COUNTS, counts_summed) | stated
    if "rebounds" in stated:  # its parts are then spare, and may be of either kind
        table = [
            {k: n for k, n in each.items() if k in stated or k not in _PARTS} for each in table
        ]
    lines = []
    for row, figures in zip(rows, table, strict=True):
        games = int(figures["games"])
        averages = {key: n / max(games, 1) if summed.get(key) else n for key, n in figures.items()}
        lines.append(stat_line(upload, row, games, averages))
    if counts_summed:
        _check_all_summed(upload, table, unstated, sum(line.totals["minutes"] for line in lines))
    return lines


def _stated(row: Row, table: list[Figures]) -> dict[str, bool]:
    """Whether each column is a total, where the layout says so and the figures bear it out."""
    stated = {c: total for c, total in row.columns.summed.items() if total or c in _COUNTS}
    stated.pop("points", None)
    has_fractions = any(figures.get(column, 0) % 1 for figures in table for column in stated)
    return stated if has_fractions or any(stated.values()) else {}


def _what_is_summed(upload: Upload, table: list[Figures], all_whole: bool) -> tuple[bool, bool]:
    """Whether the minutes, and whether the other figures, are season totals."""
    minutes = [figures["minutes"] for figures in table]
    shots = [completed(figures)["shots"] for figures in table]
    if upload.picks.figures:
        minutes_summed = upload.picks.figures == "totals"
    elif not all_whole:
        minutes_summed = median(minutes) > LONGEST_GAME
    elif max(minutes) <= LONGEST_GAME and 1 < max(f["games"] for f in table) < _SHORT_SEASON:
        cause = "its figures could be per-game averages or season totals; choose which"
        raise upload.ambiguous(cause, "figures", ["averages", "totals"])
    else:
        minutes_summed = max(minutes) > LONGEST_GAME
    if minutes_summed and sum(shots) < _FEWEST_SHOTS * sum(minutes):
        raise upload.error(
            "its minutes are season totals but its other figures are not, as in a table per 36 "
            "minutes or per 100 possessions. Export per-game averages or season totals"
        )
    pace = median(taken / played for taken, played in zip(shots, minutes, strict=True) if played)
    if pace > _MOST_SHOTS and max(minutes) < _LONGEST_GAME_IN_DAYS:
        raise upload.error(
            f"nobody in it plays more than {max(minutes):.2g} minutes. If a spreadsheet turned "
            "them into fractions of a day, give that column the format [h]:mm and save it again"
        )
    return minutes_summed, minutes_summed or pace > _MOST_SHOTS


def _averages_among_totals(table: list[Figures], columns: list[str]) -> list[str]:
    """Where the attempts are whole numbers, a column that is mostly fractions has averages."""
    found = []
    for column in columns:
        values = [figures[column] for figures in table if figures.get(column)]
        if 2 * sum(value % 1 > 0 for value in values) > len(values):
            found.append(column)
    return [] if {*found} & {*ATTEMPTS.values()} else found


def _check_all_summed(
    upload: Upload, table: list[Figures], columns: list[str], minutes: float
) -> None:
    for column in columns:
        values = [figures.get(column, 0) for figures in table]
        if any(value % 1 for value in values) and sum(values) < _RAREST * minutes:
            raise upload.error(
                f"its {heading(column)} column has averages, but others have season totals; "
                "use one kind throughout"
            )
