"""Players' and teams' figures, as folds over box scores."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, fields
from typing import NamedTuple

from hexhoops.engine.court import HEX_NAMES, HEXES, turned
from hexhoops.engine.players import SIDES
from hexhoops.leagues.fixtures import Calendar, Fixture
from hexhoops.leagues.model import Part
from hexhoops.play.box_score import BoxScore, StatLine

# The order of a line's figures. Stored box scores depend on it, so add new ones at the end.
STATS = tuple(field.name for field in fields(StatLine))
Line = tuple[int, ...]


class Shot(NamedTuple):
    """`shooter` is a place in the box's lines, and `at` is as if he attacked Home's hoop."""

    shooter: int
    at: str
    points: int
    made: bool


class Box(NamedTuple):
    """A game's box score in brief: a line for each player in roster order, Home's first."""

    lines: list[Line]
    shots: list[Shot]


Boxes = Mapping[int, Box]  # by fixture; a forfeit or a game at a table has none


def box_of(box_score: BoxScore) -> Box:
    """What a league keeps of a box score."""
    players = list(box_score.players)
    shots = [
        Shot(
            players.index(shot.player),
            shot.at if shot.player[0] == "h" else HEX_NAMES[turned(HEXES[shot.at])],
            shot.points,
            shot.made,
        )
        for shot in box_score.shots
    ]
    return Box([astuple(line) for line in box_score.players.values()], shots)


class Tally(NamedTuple):
    """So many games, with the sum of each figure and its most in one of them."""

    games: int = 0
    totals: Line = (0,) * len(STATS)
    highs: Line = (0,) * len(STATS)

    def total(self, stat: str) -> int:
        return self.totals[STATS.index(stat)]

    @property
    def efficiency(self) -> int:
        """Points, rebounds, assists, steals and Swats, less misses and turnovers."""
        line = StatLine(*self.totals)
        misses = line.shots - line.shots_made + line.free_throws - line.free_throws_made
        gains = line.points + line.rebounds + line.assists + line.steals + line.swats
        return gains - misses - line.turnovers


def tally(lines: list[Line]) -> Tally:
    """Of one line for each game."""
    columns = list(zip(*lines, strict=True))
    return (
        Tally(len(lines), tuple(map(sum, columns)), tuple(map(max, columns))) if lines else Tally()
    )


def combined(tallies: Iterable[Tally]) -> Tally:
    """Of several seasons."""
    games, totals, highs = zip(Tally(), *tallies, strict=True)
    return Tally(sum(games), tally(list(totals)).totals, tally(list(highs)).highs)


@dataclass(frozen=True)
class Appearance:
    """One team in one game, with its players' lines in roster order."""

    fixture: Fixture
    team: int
    lines: list[Line]
    shots: list[Shot]  # whose `shooter` is a place in these lines

    @property
    def line(self) -> Line:
        return tuple(map(sum, zip(*self.lines, strict=True)))


def appearances(calendar: Calendar, boxes: Boxes, team: int) -> Iterator[Appearance]:
    """A team's games that have a box score, in the order of play."""
    size = calendar.league.lineup_size
    for fixture in calendar.fixtures.values():
        if team in (fixture.home, fixture.away) and (box := boxes.get(fixture.number)):
            first = size * SIDES.index("home" if team == fixture.home else "away")
            shots = [
                shot._replace(shooter=shot.shooter - first)
                for shot in box.shots
                if first <= shot.shooter < first + size
            ]
            yield Appearance(fixture, team, box.lines[first : first + size], shots)


class Figures(Part):
    """The tallies of a regular season, or of its play-offs, by id."""

    players: dict[int, Tally]
    teams: dict[int, Tally]


def figures(calendar: Calendar, boxes: Boxes, playoffs: bool) -> Figures:
    """Whoever has no game with a box score is left out."""
    size, games = calendar.league.lineup_size, dict[int, list[list[Line]]]()
    for number, box in boxes.items():
        fixture = calendar.fixtures[number]
        if bool(fixture.series_game) == playoffs:
            games.setdefault(fixture.home, []).append(box.lines[:size])
            games.setdefault(fixture.away, []).append(box.lines[size:])
    players, teams = {}, {}
    for team, played in sorted(games.items()):
        teams[team] = tally([tuple(map(sum, zip(*lines, strict=True))) for lines in played])
        for place, player in enumerate(calendar.season.rosters[team]):
            players[player] = tally([lines[place] for lines in played])
    return Figures.model_construct(players=players, teams=teams)
