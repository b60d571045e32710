"""What the browser asks about leagues, and what it is told.

Teams and players are named by ids, and a team's is its place in `teams`. Wherever there is a `may`,
it has the acts that are in this visitor's role: null if one can be done now, or else why not.
"""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from hexhoops.analysis.broadcast.markings import Markings
from hexhoops.engine.players import Side
from hexhoops.formats.game_formats import FormatName
from hexhoops.formats.rulesets import Change
from hexhoops.formats.teams import Club, Name
from hexhoops.leagues.fixtures import Stage
from hexhoops.leagues.model import (
    FEWEST_TEAMS,
    MOST_TEAMS,
    BestOf,
    GameResult,
    Index,
    Kind,
    LeagueSettings,
    Level,
    Meetings,
    PlayoffTeams,
)
from hexhoops.leagues.tables.shape import Cell, Column
from hexhoops.play.box_score import ShotTaken
from hexhoops.server.protocol.requests import Line, Request

May = dict[str, str | None]


class NewLeague(Request):
    """With nothing given, a season alone with the built-in teams."""

    kind: Kind = "solo"
    name: Name | None = None
    # Ids of stored teams, and names of built-in ones. The league takes copies.
    teams: list[Line] | None = Field(None, min_length=FEWEST_TEAMS, max_length=MOST_TEAMS)
    team: Index | None = 0  # the founder's, as a place in `teams`; null for none
    format: FormatName = "street"
    level: Level = "rookie"
    rules: Line | None = None  # the id of a stored ruleset
    meetings: Meetings = 2  # how often each pair of teams meets
    playoff_teams: PlayoffTeams | None = None  # else about half
    best_of: BestOf = 1
    draft: bool = False


@dataclass(frozen=True)
class Acted:
    """An act is stored, and the league is now at this version."""

    version: int
    game: str | None  # the one that was opened


@dataclass(frozen=True)
class TableRow:
    """A cell for each column. A column whose kind is one of the other fields links to that."""

    cells: list[Cell]
    team: int | None
    opponent: int | None
    player: int | None
    season: int | None
    game: str | None


@dataclass(frozen=True)
class LeagueTable:
    """Any table of a league, in its natural order. `csv` is the address of the same as a file."""

    name: str
    title: str
    note: str
    columns: list[Column]
    rows: list[TableRow]
    csv: str


@dataclass(frozen=True)
class LeagueTeam:
    """A team and who coaches it. `open` is kept for a person who has not joined yet."""

    id: int
    name: str  # unlike any other team's in the league
    club: Club
    coached_by: Literal["person", "computer", "open"]
    coach: str  # a person's name, which may be empty
    is_yours: bool
    may: May  # join, leave, replace_coach, hand_over


@dataclass(frozen=True)
class FixtureView:
    """One game of a season. In the state `computer`, the computer is playing it or soon will."""

    number: int
    round: int
    title: str  # such as "Round 3" or "Final, game 2"
    home: int
    away: int
    state: Literal["unplayed", "in_play", "computer", "done"]
    result: GameResult | None
    how: str  # the way in which it ended, in words
    game: str | None  # its id, if there is something to play or to watch
    score: tuple[int, int] | None  # its result, or as it stands
    turn: Side | None  # the person for whom a game in play waits
    is_yours: bool
    awaits_you: bool  # it has been opened, and cannot go on without you
    deadline: float | None  # seconds since 1970
    is_overdue: bool
    may: May  # open_game, computer_game, forfeit, enter_score, correct


@dataclass(frozen=True)
class RoundView:
    """A round of the regular season or the play-offs."""

    number: int
    title: str
    games: int  # those whose teams are known
    played: int
    byes: list[int]
    deadline: float | None


@dataclass(frozen=True)
class SeriesView:
    """A place in the bracket. Its lists have the upper line first, and null until it is known."""

    round: int
    title: str
    teams: list[int | None]
    seeds: list[int | None]
    wins: list[int]
    winner: int | None
    fixtures: list[FixtureView]


@dataclass(frozen=True)
class Stretch:
    """Something that the computer can be asked to play, with the act `computer_rounds`."""

    label: str
    through: int
    why_not: str | None


@dataclass(frozen=True)
class Progress:
    """How far a season is. Ask again soon while the computer has games `waiting`."""

    played: int
    games: int  # those whose teams are known
    waiting: int
    problem: str | None  # why the computer's games do not go on


@dataclass(frozen=True)
class DraftView:
    """A draft that is to come or under way."""

    pick: int  # from 1
    picks: int
    on_the_clock: int | None
    your_team: int | None
    is_your_pick: bool
    queue: list[int]  # yours
    automatic: bool
    available: LeagueTable
    board: LeagueTable
    may: May  # pick (of a player), set_queue
    may_force: bool  # whether you can send `pick` without a player


@dataclass(frozen=True)
class LeagueView:
    """A league in one of its seasons, as one visitor sees it."""

    id: str
    version: int  # rises with every change to the league
    settings: LeagueSettings
    rule_changes: list[Change]  # from the built-in ruleset
    season: int
    seasons: int
    stage: Stage
    commissioner: str  # their name, which may be empty
    is_commissioner: bool  # who can also delete the league
    is_member: bool  # who can also export it
    teams: list[LeagueTeam]
    standings: LeagueTable
    rounds: list[RoundView]
    round: int  # the one to show first
    fixtures: list[FixtureView]  # of that round
    next_game: FixtureView | None  # yours
    your_games: list[FixtureView]  # all that you have still to play
    last_game: FixtureView | None  # yours
    progress: Progress
    stretches: list[Stretch]
    draft: DraftView | None
    bracket: list[SeriesView]  # round by round, from top to bottom
    champion: int | None
    awards: LeagueTable | None  # once there is a champion
    may: May  # start, next_season, stop_computer, set_deadline, renew_link


@dataclass(frozen=True)
class LeagueProfile:
    """The page of a team or a player, in one season."""

    name: str
    team: int | None  # a player has none while he is in no line-up
    number: int | None  # on a player's shirt
    about: str  # his role, or the team's style
    season: int
    tables: list[LeagueTable]  # those that have rows
    shots: list[ShotTaken]  # all at Home's hoop
    markings: Markings


@dataclass(frozen=True)
class NextGame:
    """A visitor's next game in a league, for the home page."""

    fixture: FixtureView
    teams: dict[Side, Club]


@dataclass(frozen=True)
class ListedLeague:
    """One of a visitor's leagues."""

    id: str
    name: str
    kind: Kind
    format: FormatName
    season: int
    stage: Stage
    updated: float
    is_commissioner: bool
    team: Club | None  # yours
    summary: str  # such as "3rd of 8, 4–2" or "Your pick"
    next_game: NextGame | None
    awaits_you: bool  # it is your pick, or your turn in a game that has been opened


@dataclass(frozen=True)
class DamagedLeague:
    """A league that cannot be opened. Its commissioner can still delete it."""

    id: str
    problem: str


@dataclass(frozen=True)
class LeagueList:
    """A visitor's leagues, the latest first."""

    leagues: list[ListedLeague]
    damaged: list[DamagedLeague]
