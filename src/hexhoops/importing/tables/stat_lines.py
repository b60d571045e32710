"""Reads each row's figures as a stat line of season totals, however the table gives them."""

from dataclasses import dataclass
from math import floor
from statistics import median

from hexhoops.importing.player_seasons import Totals
from hexhoops.importing.tables.columns import ATTEMPTS, COUNTS, TEXTS, heading
from hexhoops.importing.tables.numbers import Numbers, scale_of, share
from hexhoops.importing.tables.rows import Row
from hexhoops.importing.upload import Upload

_LONGEST_GAME = 65  # minutes
_MOST_GAMES = 2000
_SHORT_SEASON = 10  # games
# Shots in a minute, over a whole table. Real leagues take about 0.35.
_FEWEST_SHOTS, _MOST_SHOTS = 0.08, 1.5
_RAREST = 0.008  # of anything in a minute; blocks come at about 0.02
_ROUNDING = 0.051  # of an average with one decimal


@dataclass(frozen=True)
class StatLine:
    """A row, with its figures as season totals."""

    row: Row
    games: int
    totals: Totals
    team_minutes: float


def stat_lines(upload: Upload, rows: list[Row]) -> list[StatLine]:
    """Raises FileError for a figure that is missing, unreadable or impossible."""
    numbers = Numbers(cell for row in rows for key, cell in row.cells.items() if key not in TEXTS)
    scales = {f"{made}%": scale_of(row.text(f"{made}%") for row in rows) for made in ATTEMPTS}
    table = [_figures(upload, row, numbers, scales) for row in rows]
    minutes_summed, counts_summed = _what_is_summed(upload, table)
    whole = counts_summed and 2 * sum(map(_is_whole, table)) > len(table)
    lines, at_odds = [], []
    for row, figures in zip(rows, table, strict=True):
        if whole and not _is_whole(figures):
            cause = "has averages, but most rows have season totals; use one kind throughout"
            raise upload.error(cause, row.line)
        if _shares_are_at_odds(figures):
            at_odds.append(row.text("player"))
        averages = _averages(_completed(figures), minutes_summed, counts_summed)
        _check(upload, row, averages)
        totals = {column: average * figures["games"] for column, average in averages.items()}
        lines.append(StatLine(row, int(figures["games"]), totals, totals["minutes"]))
    if not all("offensive_rebounds" in line.totals for line in lines):
        for line in lines:
            line.totals.pop("offensive_rebounds", None)
    if counts_summed:
        _check_all_summed(upload, table, sum(line.totals["minutes"] for line in lines))
    upload.warn("percentages disagree with the makes and attempts, which were used", at_odds)
    return lines


def _figures(upload: Upload, row: Row, numbers: Numbers, scales: dict[str, int]) -> Totals:
    for column in ("player", "team"):
        if not row.text(column):
            raise upload.error(f"has statistics but no {column}; fill it in or delete it", row.line)
    figures = {}
    for column, cell in row.cells.items():
        if column in TEXTS or (not cell and _can_spare(row, column)):
            continue
        try:
            if not cell:
                raise ValueError("is missing; fill it in, with 0 for none")
            if column in scales:
                figures[column] = share(cell, scales[column])
            else:
                figures[column] = (numbers.minutes if column == "minutes" else numbers.count)(cell)
            if column == "games" and (figures[column] % 1 or figures[column] > _MOST_GAMES):
                raise ValueError("is no number of games")
        except ValueError as cause:
            value = f', "{cell[:20]}",' if cell else ""
            whose = f"{heading(column)} of {row.text('player')[:40]}"
            raise upload.error(f"{whose}{value} {cause}", row.line) from None
    return figures


def _can_spare(row: Row, column: str) -> bool:
    if column.endswith("%"):
        made = column.removesuffix("%")
        return made in row.cells or not row.text(ATTEMPTS[made]).strip("0.,")
    return column.endswith("_rebounds") and "rebounds" in row.cells


def _completed(figures: Totals) -> Totals:
    """Adds the makes and the rebounds, where the table has only percentages or their parts."""
    made = {key: figures.get(f"{key}%", 0) * figures[tried] for key, tried in ATTEMPTS.items()}
    rebounds = figures.get("offensive_rebounds", 0) + figures.get("defensive_rebounds", 0)
    return made | {"rebounds": rebounds} | figures


def _is_whole(figures: Totals) -> bool:
    return all(figures.get(column, 0) % 1 == 0 for column in COUNTS)


def _what_is_summed(upload: Upload, table: list[Totals]) -> tuple[bool, bool]:
    """Whether the minutes, and whether the other figures, are season totals."""
    if upload.picks.figures:
        minutes_summed = upload.picks.figures == "totals"
    else:
        minutes_summed = _minutes_are_summed(upload, table)
    minutes = sum(figures["minutes"] for figures in table)
    if not minutes:
        raise upload.error("nobody in it has played a minute")
    pace = median(f["shots"] / f["minutes"] for f in table if f["minutes"])
    if minutes_summed and sum(figures["shots"] for figures in table) < _FEWEST_SHOTS * minutes:
        raise upload.error(
            "its minutes are season totals but its other figures are not, as in a table per 36 "
            "minutes or per 100 possessions. Export per-game averages or season totals"
        )
    return minutes_summed, minutes_summed or pace > _MOST_SHOTS


def _minutes_are_summed(upload: Upload, table: list[Totals]) -> bool:
    minutes = [figures["minutes"] for figures in table]
    if not all(map(_is_whole, table)):
        return median(minutes) > _LONGEST_GAME
    if max(minutes) <= _LONGEST_GAME and 1 < max(f["games"] for f in table) < _SHORT_SEASON:
        cause = "its figures could be per-game averages or season totals; choose which"
        raise upload.ambiguous(cause, "figures", ["averages", "totals"])
    return max(minutes) > _LONGEST_GAME


def _check_all_summed(upload: Upload, table: list[Totals], minutes: float) -> None:
    for column in COUNTS:
        values = [figures.get(column, 0) for figures in table]
        if any(value % 1 for value in values) and sum(values) < _RAREST * minutes:
            raise upload.error(
                f"its {heading(column)} column has averages, but others have season totals; "
                "use one kind throughout"
            )


def _averages(figures: Totals, minutes_summed: bool, counts_summed: bool) -> Totals:
    """To one decimal, as sites print them, so that a season's two tables give the same teams."""
    games = max(figures["games"], 1)
    summed = {"minutes": minutes_summed} | dict.fromkeys(COUNTS, counts_summed)
    if "offensive_rebounds" in figures:
        summed["offensive_rebounds"] = counts_summed
    return {
        column: floor(10 * figures[column] / (games if is_sum else 1) + 0.5 + 1e-9) / 10
        for column, is_sum in summed.items()
    }


def _shares_are_at_odds(figures: Totals) -> bool:
    return any(
        abs(figures[f"{made}%"] * figures[tried] - figures[made])
        > 2 * _ROUNDING + 0.01 * figures[tried]
        for made, tried in ATTEMPTS.items()
        if made in figures and f"{made}%" in figures
    )


def _check(upload: Upload, row: Row, averages: Totals) -> None:
    """Figures that no player can have mean a slip, or columns that have shifted."""
    name, minutes = row.text("player")[:40], averages["minutes"]
    causes = [f"{minutes:g} minutes a game"] if minutes > _LONGEST_GAME else []
    causes += [
        f"more {heading(part)} than {heading(whole)}"
        for part, whole in (*ATTEMPTS.items(), ("threes", "shots"), ("threes_made", "made"))
        if averages[part] > averages[whole] + 2 * _ROUNDING
    ]
    causes += [
        f"{averages[column]:g} {heading(column)} in {minutes:g} minutes a game"
        for column in COUNTS
        if averages[column] > 5 + _MOST_SHOTS * minutes
    ]
    if causes:
        raise upload.error(f"{name} has {causes[0]}; correct the row", row.line)
