"""Adds up a game log, which has a row for each game of each player."""

import re
from collections import Counter
from datetime import date
from itertools import groupby

from hexhoops.importing.tables.dates import dates_of
from hexhoops.importing.tables.figures import Figures, completed, figures_of
from hexhoops.importing.tables.headings import TEXTS
from hexhoops.importing.tables.needs import GAME_MARKS
from hexhoops.importing.tables.rows import Row
from hexhoops.importing.tables.stat_lines import StatLine, check, stat_line
from hexhoops.importing.tables.trades import whole_seasons
from hexhoops.importing.upload import Upload

Game = tuple[Row, Figures]

_NOT_ZERO = re.compile(r"[1-9]")
_MOST_RETURNS = 1  # to a team that a player has left


def logged_seasons(upload: Upload, rows: list[Row]) -> list[StatLine]:
    """For each player, the row of his last game with the totals of all that he played."""
    played = [row for row in rows if _has_played(row)]
    if not played:
        raise upload.error("nobody in it has played a minute")
    players: dict[tuple[str, str], list[Game]] = {}
    for row, figures in _once_each(upload, played):
        check(upload, row, figures)
        players.setdefault((row.key("player"), row.text("id")), []).append((row, figures))
    dates = dates_of({row.text("date") for row in played})
    if not dates:
        stints = [stint for games in players.values() for stint in _by_team(games)]
        return whole_seasons(upload, [_added_up(upload, stint) for stint in stints])
    lines, namesakes = [], []
    for (_, id_), games in players.items():
        games.sort(key=lambda game: dates[game[0].text("date")])
        if id_ or _could_be_one_player(games, dates):
            lines.append(_added_up(upload, games))
        else:
            namesakes.append(games[0][0].text("player"))
            lines += [_added_up(upload, stint) for stint in _by_team(games)]
    cause = "taken as different players of one name, who played for two teams at the same time"
    upload.warn(cause, namesakes)
    return lines


def _has_played(row: Row) -> bool:
    return any(_NOT_ZERO.search(cell) for key, cell in row.cells.items() if key not in TEXTS)


def _once_each(upload: Upload, rows: list[Row]) -> list[Game]:
    """Drops rows that were pasted twice, where the log tells its games apart."""
    games: dict[object, Game] = {}
    for row, figures in zip(rows, map(completed, figures_of(upload, rows)), strict=True):
        marks = [row.key(column) for column in ("player", "id", "team", *GAME_MARKS)]
        which = tuple(marks) if row.text("date") or row.text("game") else row.line
        earlier, its_figures = games.setdefault(which, (row, figures))
        if its_figures != figures:
            cause = f"is also on line {earlier.line}, with other figures for the same game"
            raise upload.error(f"{row.text('player')[:40]} {cause}; keep one", row.line)
    return list(games.values())


def _by_team(games: list[Game]) -> list[list[Game]]:
    teams: dict[str, list[Game]] = {}
    for game in games:
        teams.setdefault(game[0].key("team"), []).append(game)
    return list(teams.values())


def _could_be_one_player(games: list[Game], dates: dict[str, date]) -> bool:
    days = [(dates[row.text("date")], row.key("team")) for row, _ in games]
    stints = [team for team, _ in groupby(team for _, team in days)]
    one_team_a_day = len(set(days)) == len({day for day, _ in days})
    return one_team_a_day and len(stints) - len(set(stints)) <= _MOST_RETURNS


def _added_up(upload: Upload, games: list[Game]) -> StatLine:
    last = games[-1][0]
    sums = Counter[str]()
    for _, figures in games:
        sums.update(figures)
    averages = {column: total / len(games) for column, total in sums.items()}
    line = stat_line(upload, last, len(games), averages)
    there = sum(figures["minutes"] for row, figures in games if row.key("team") == last.key("team"))
    share = there / sums["minutes"] if there else 0
    return StatLine(last, line.games, line.totals, line.team_minutes * share)
