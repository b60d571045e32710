"""The measures of each side and each player. Like a `Tally`, these totals never grow."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hexhoops.engine.players import SIDES
from hexhoops.formats.player_labels import roster_labels
from hexhoops.formats.teams import Lineup
from hexhoops.lab.measures import COUNTS, MEASURES
from hexhoops.lab.tally import Result

Pairing = tuple[Lineup, Lineup]  # Home, then Away


@dataclass(frozen=True)
class Figures:
    """What one side or one player did in all the games."""

    name: str
    totals: dict[str, int]
    stats: dict[str, float | None]  # each measure, by its key


class SideTally:
    """The totals of Home, of Away, of a team or of an entrant.

    With a `team`, which must play in all its games, it keeps each player's totals too.
    """

    def __init__(self, name: str, team: Lineup | None = None) -> None:
        self.name = name
        self.team = team
        self.games = 0
        self.wins = 0
        self._own = Counter[str]()
        self._opponents = Counter[str]()
        self._players = [Counter[str]() for _ in team.players] if team else []

    def add(self, result: Result, side: int) -> None:
        """Counts a game in which it was HOME or AWAY."""
        self.games += 1
        self.wins += result.winner == side
        self._own.update(result.sides[side])
        self._opponents.update(result.sides[1 - side])
        for total, counts in zip(self._players, result.players[side], strict=False):
            total.update(counts)

    def figures(self) -> Figures:
        """Those of the whole side."""
        return self._figures(self.name, self._own, ("points", "possessions", *COUNTS))

    def players(self) -> list[Figures]:
        """Each player's figures, in roster order."""
        labels = roster_labels(self.team.players) if self.team else []
        return [
            self._figures(label, counts, ("points", *COUNTS))
            for label, counts in zip(labels, self._players, strict=True)
        ]

    def as_data(self) -> dict[str, Any]:
        """What `--json` prints of it."""
        players = zip(self.team.players if self.team else [], self.players(), strict=True)
        return vars(self.figures()) | {
            "team": self.team.name if self.team else None,
            "games": self.games,
            "wins": self.wins,
            "players": [
                vars(figures) | {"name": player.name, "number": player.number}
                for player, figures in players
            ],
        }

    def _figures(self, name: str, counts: Counter[str], keys: Sequence[str]) -> Figures:
        stats = {m.key: m.value_for(counts, self._own, self._opponents) for m in MEASURES}
        return Figures(name, {key: counts[key] for key in keys}, stats)


class Breakdown:
    """Home's totals and Away's. If the teams change from game to game, each team's follow."""

    def __init__(self, pairings: Sequence[Pairing]) -> None:
        self._pairings = pairings
        if len(pairings) == 1:
            self._teams = {}
            self.sides = list(map(SideTally, map(str.title, SIDES), pairings[0]))
        else:
            self._teams = {t.name: SideTally(t.name, t) for pairing in pairings for t in pairing}
            self.sides = [*(SideTally(side.title()) for side in SIDES), *self._teams.values()]

    def add(self, result: Result, pairing: int) -> None:
        """Counts a game of the pairing that has this index."""
        for side, team in enumerate(self._pairings[pairing]):
            self.sides[side].add(result, side)
            if self._teams:
                self._teams[team.name].add(result, side)

    def as_data(self) -> list[dict[str, Any]]:
        """What `--json` prints of it."""
        return [side.as_data() for side in self.sides]


@dataclass(frozen=True)
class Row:
    """A side's or a player's row in a table. Only a side has a `win_share`, of all its games."""

    name: str
    variant: str
    is_first: bool  # of its rows, which are one for each variant
    win_share: float | None
    stats: dict[str, float | None]


def rows_of(variants: Mapping[str, list[SideTally]], with_players: bool) -> list[Row]:
    """Each side in every variant, and after it each of its players."""
    return [
        row
        for tallies in zip(*variants.values(), strict=True)
        for row in _rows_of_side(list(variants), tallies, with_players)
    ]


def _rows_of_side(
    variants: list[str], tallies: Sequence[SideTally], with_players: bool
) -> Iterator[Row]:
    for index, tally in enumerate(tallies):
        stats = tally.figures().stats
        yield Row(tally.name, variants[index], index == 0, tally.wins / tally.games, stats)
    for player in zip(*(tally.players() for tally in tallies if with_players), strict=True):
        for index, figures in enumerate(player):
            yield Row(figures.name, variants[index], index == 0, None, figures.stats)
