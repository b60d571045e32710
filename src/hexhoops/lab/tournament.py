"""Round-robin tournaments of teams or coaches, and their ratings."""

from collections import Counter
from dataclasses import asdict, dataclass
from itertools import permutations
from math import log10
from statistics import fmean
from typing import Any

from hexhoops.coaches.loading import short_name
from hexhoops.engine.players import NOBODY
from hexhoops.errors import HexHoopsError
from hexhoops.formats.game_formats import format_named
from hexhoops.formats.records import GameConfig
from hexhoops.formats.teams import Lineup, built_in_teams, load_team
from hexhoops.lab.breakdown import SideTally
from hexhoops.lab.estimates import Estimate, win_rate
from hexhoops.lab.series import Series
from hexhoops.lab.studies import Task
from hexhoops.lab.tally import Result, Tally
from hexhoops.lab.variations import altered
from hexhoops.play.arranging import DEFAULT_TEAM

_AVERAGE_RATING = 1500


@dataclass(frozen=True)
class Entrant:
    """A team with its coach, under the name that the results show."""

    name: str
    team: Lineup
    coach: str


@dataclass(frozen=True)
class Placing:
    """One entrant's row in the results."""

    name: str
    wins: int
    losses: int
    draws: int
    win_rate: Estimate
    rating: int
    against: dict[str, float | None]  # the win rate against each opponent


class Tournament:
    """In a round, each pair of entrants plays once on each side. No two games share dice."""

    def __init__(
        self,
        config: GameConfig,
        entrants: list[Entrant],
        seed: int,
        meetings: list[tuple[int, int]] | None = None,
    ) -> None:
        self.entrants = entrants
        self._meetings = meetings or list(permutations(range(len(entrants)), 2))
        self.series = [
            Series(altered(config, home=home.team, away=away.team), home.coach, away.coach, seed)
            for home, away in ((entrants[h], entrants[a]) for h, a in self._meetings)
        ]
        self.tally = Tally()  # of all its games
        self.sides = [SideTally(entrant.name, entrant.team) for entrant in entrants]
        self._beat = Counter[tuple[int, int]]()
        self._draws = Counter[int]()

    @property
    def games(self) -> int:
        return self.tally.games

    def round(self, number: int) -> list[Task]:
        first = (number - 1) * len(self.series) + 1
        return [(series, game) for game, series in enumerate(self.series, first)]

    def add(self, results: list[Result]) -> None:
        for meeting, result in zip(self._meetings, results, strict=True):
            self.tally.add(result)
            for side, entrant in enumerate(meeting):
                self.sides[entrant].add(result, side)
            if result.winner == NOBODY:
                self._draws.update(meeting)
            else:
                self._beat[meeting[result.winner], meeting[1 - result.winner]] += 1

    def sides_by_variant(self) -> dict[str, list[SideTally]]:
        return {"": self.sides}

    def placings(self) -> list[Placing]:
        """Each entrant's results, in the order of entry."""
        beat, everybody = self._beat, range(len(self.entrants))
        placings = []
        for index, rating in enumerate(self._ratings()):
            records = {
                self.entrants[other].name: (beat[index, other], beat[other, index])
                for other in everybody
                if (index, other) in self._meetings
            }
            wins, losses = map(sum, zip(*records.values(), strict=True))
            against = {name: w / (w + n) if w + n else None for name, (w, n) in records.items()}
            name, draws = self.entrants[index].name, self._draws[index]
            rate = win_rate(wins, losses)
            placings.append(Placing(name, wins, losses, draws, rate, rating, against))
        return placings

    def table(self) -> list[Placing]:
        """Each entrant's results, the highest rating first."""
        return sorted(self.placings(), key=lambda placing: -placing.rating)

    def _ratings(self) -> list[int]:
        """Bradley-Terry strengths on Elo's scale.

        Each pair starts with one drawn game, so that an unbeaten entrant has a finite rating.
        """
        strengths = [1.0] * len(self.entrants)
        for _ in range(200):
            for index, own in enumerate(strengths):
                won = lost = 0.0
                for other in (away for home, away in self._meetings if home == index):
                    both = own + strengths[other]
                    won += (self._beat[index, other] + 0.5) * strengths[other] / both
                    lost += (self._beat[other, index] + 0.5) / both
                strengths[index] = won / lost
        ratings = [400 * log10(strength) for strength in strengths]
        return [round(_AVERAGE_RATING + rating - fmean(ratings)) for rating in ratings]

    def as_data(self) -> dict[str, Any]:
        return {
            "format": self.series[0].config.format,
            "seed": self.series[0].seed,
            "games": self.games,
            "standings": [asdict(placing) for placing in self.table()],
            "stats": self.tally.stats(),
            "sides": [side.as_data() for side in self.sides],
        }


def entrants_of(format_name: str, teams: list[str], coaches: list[str]) -> list[Entrant]:
    """The entrants for a command line: coaches that share a team, or teams that share a coach."""
    format_ = format_named(format_name)
    if len(coaches) > 1 and len(teams) > 1:
        raise HexHoopsError("a tournament rates teams or coaches: repeat only one of the two")
    if len(coaches) > 1:
        team = load_team(teams[0] if teams else DEFAULT_TEAM).lineup(format_)
        names = _told_apart([short_name(coach) for coach in coaches])
        return [Entrant(name, team, coach) for name, coach in zip(names, coaches, strict=True)]
    if len(teams) < 2:  # one team joins the built-in ones
        teams = [*(key for key in built_in_teams() if [key] != [t.lower() for t in teams]), *teams]
    lineups = [load_team(team).lineup(format_) for team in teams]
    names, coach = _told_apart([team.name for team in lineups]), (coaches or ["veteran"])[0]
    return [Entrant(name, team, coach) for name, team in zip(names, lineups, strict=True)]


def _told_apart(names: list[str]) -> list[str]:
    """Numbers the names that repeat."""
    return [
        f"{name} ({names[: index + 1].count(name)})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
