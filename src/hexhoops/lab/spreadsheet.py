"""Rows of CSV for each game, or for each player in each game, written as it ends."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from hexhoops.coaches.loading import short_name
from hexhoops.engine.players import NOBODY, SIDES
from hexhoops.errors import FileError
from hexhoops.formats.spreadsheets import as_text
from hexhoops.lab.measures import COUNTS
from hexhoops.lab.series import Series
from hexhoops.lab.tally import Result

Row = dict[str, object]

_TEAM_COUNTS = ("possessions", *COUNTS)


class Spreadsheet:
    """A CSV file, opened for its first row. Rows are flushed, so an interrupted run keeps them."""

    def __init__(self, path: Path, rows_of: Callable[[Series, Result], Iterator[Row]]) -> None:
        self._path = path
        self._rows_of = rows_of
        self._file: TextIO | None = None

    def add(self, series: Series, result: Result) -> None:
        """Writes one game's rows."""
        variant = {"rules": series.variant} if series.variant else {}
        rows = [row | variant for row in self._rows_of(series, result)]
        try:
            if self._file is None:
                # Excel needs the byte order mark to read names beyond ASCII.
                self._file = self._path.open("w", encoding="utf-8-sig", newline="")
                csv.writer(self._file).writerow(rows[0])
            csv.writer(self._file).writerows(row.values() for row in rows)
            self._file.flush()
        except OSError as error:
            raise FileError(f"{self._path}: cannot be written: {error.strerror}") from None

    def close(self) -> None:
        with suppress(OSError):  # every row was flushed, or has been reported
            if self._file:
                self._file.close()


def game_rows(series: Series, result: Result) -> Iterator[Row]:
    """One row: who played, who won, and the counts of both sides together and then of each."""
    config = series.config
    row: Row = {
        "game": result.number,
        "seed": series.seed,
        "format": config.format,
        "home_team": as_text(config.home.name),
        "away_team": as_text(config.away.name),
        "home_coach": as_text(short_name(series.home)),
        "away_coach": as_text(short_name(series.away)),
        "home_points": result.score[0],
        "away_points": result.score[1],
        "winner": "draw" if result.winner == NOBODY else SIDES[result.winner],
        "first_possession": SIDES[result.first_offense],
    }
    for prefix, counts in zip(("", "home_", "away_"), (result.counts, *result.sides), strict=True):
        row |= {prefix + name: counts[name] for name in _TEAM_COUNTS}
    yield row


def player_rows(series: Series, result: Result) -> Iterator[Row]:
    """A row for each player: who he is, and his counts."""
    config, ids = series.config, iter(series.config.player_ids())
    for side, (team, coach) in enumerate([(config.home, series.home), (config.away, series.away)]):
        for player, counts in zip(team.players, result.players[side], strict=True):
            yield {
                "game": result.number,
                "seed": series.seed,
                "side": SIDES[side],
                "team": as_text(team.name),
                "coach": as_text(short_name(coach)),
                "player": next(ids),
                "name": as_text(player.name),
                "number": player.number,
                "team_possessions": result.sides[side]["possessions"],
                **{name: counts[name] for name in ("points", *COUNTS)},
            }
