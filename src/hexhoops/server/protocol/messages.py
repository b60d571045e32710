"""What the server says to the browser. The client's types are generated from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import orjson
from pydantic import TypeAdapter

from hexhoops.analysis.broadcast.commentary import Call
from hexhoops.analysis.broadcast.dice_cards import DieCard
from hexhoops.analysis.broadcast.markings import Markings, markings
from hexhoops.analysis.broadcast.moments import Moment
from hexhoops.analysis.prompts import Prompt
from hexhoops.analysis.prompts.dice import DiePrompt
from hexhoops.engine.players import SIDES, Side
from hexhoops.formats.game_formats import FormatName
from hexhoops.formats.player_labels import game_labels
from hexhoops.formats.records import Coaches, GameConfig, Result
from hexhoops.formats.rulesets import Change, changes
from hexhoops.formats.scoring_check import game_warnings
from hexhoops.formats.teams import Club, Rated, is_built_in
from hexhoops.leagues.model import LeagueGame
from hexhoops.play.box_score import BoxScore, box_score
from hexhoops.play.match import Match
from hexhoops.play.scene import Scene, first_scene
from hexhoops.rulebook import rule_names
from hexhoops.server.protocol.requests import DiceMode, Orders


@dataclass(frozen=True)
class Created:
    """The id of what a request has made."""

    id: str


@dataclass(frozen=True)
class Acknowledged:
    """A change is stored, and the game is now at this revision."""

    revision: int


@dataclass(frozen=True)
class Refused:
    """Why a request was refused, in words that are fit to show."""

    detail: str


@dataclass(frozen=True)
class PlayerInfo:
    """A player as the screen names him."""

    name: str
    surname: str  # his label: with an initial or more where another player shares it
    number: int
    role: str
    ratings: dict[str, int]


@dataclass(frozen=True)
class GameInfo:
    """All about a game that never changes."""

    id: str
    format: FormatName
    target: int
    full_clock: int
    teams: dict[Side, Club]
    players: dict[str, PlayerInfo]
    coaches: Coaches
    markings: Markings
    first_board: Scene
    rule_names: dict[str, str]
    rule_changes: list[Change]  # from the built-in ruleset
    rule_warnings: list[str]  # why a team cannot score under them
    dice: DiceMode
    built_in: list[Side]  # whose line-ups are a built-in team's, with nothing changed
    league: LeagueGame | None = None  # whose games have no rematch, and cannot be deleted


@dataclass(frozen=True)
class LessonStatus:
    """Where a lesson stands, and the choice that it asks for."""

    name: str
    title: str
    rule: str
    step: int  # from 0; equal to `steps` once the lesson is done
    steps: int
    say: str
    do: str
    lines: list[str]
    then: str | None
    following: str | None  # the next lesson


@dataclass(frozen=True)
class Proof:
    """What shows that the game's dice were fixed before anybody knew them."""

    hash: str
    randomness: dict[Side, str]  # from the browsers of a game by invitation
    secret: str | None  # once the game is over


@dataclass(frozen=True)
class TimerPlayed:
    """The choices that the timer has made for a coach since their own last one."""

    choices: int
    after: int  # how many lines came before the first of them


OfferState = Literal["open", "started", "declined", "withdrawn"]


@dataclass(frozen=True)
class Offer:
    """Who offered a rematch, and what has become of it."""

    by: Side
    state: OfferState


@dataclass(frozen=True)
class Origin:
    """The game of which this one is the rematch, and who offered it."""

    game: str
    by: Side


@dataclass(frozen=True)
class Online:
    """What only a game by invitation has."""

    started: bool
    open_seat: Side | None
    present: list[Side]
    spectators: int
    timer: int | None
    seconds_left: float | None  # for the coach whose turn it is
    timed_out: Side | None  # whose choice the timer made, to reach this revision
    claimant: Side | None  # who may claim the game
    rematch: str | None  # its id, once either coach has asked for it, unless it is called off
    offer: Offer | None
    rematch_of: Origin | None
    ready: list[Side]  # until the game starts
    ready_seconds: int | None  # for how long a coach stays ready, if that lapses
    vacated: Side | None  # the seat of a coach who has left
    timer_played: TimerPlayed | None  # for this visitor
    names: dict[Side, str]  # of the coaches who have given one


@dataclass(frozen=True)
class Status:
    """As one visitor sees it."""

    revision: int
    turn: Side | None
    asking: bool  # a prompt for this visitor follows
    can_undo: bool
    orders: dict[Side, Orders]
    result: Result | None
    box_score: BoxScore | None  # once the game is over
    problem: str | None  # why the game cannot go on
    lesson: LessonStatus | None
    seats: list[Side]  # those in which this visitor plays; none for a spectator
    allows_help: bool  # hints, and opening the game on the free board
    proof: Proof | None  # unless people roll the dice
    online: Online | None


@dataclass(frozen=True)
class Snapshot:
    """A game as it stands. A socket starts with one, and gets another after an undo."""

    game: GameInfo
    board: Scene
    calls: list[Call]
    dice: list[DieCard]
    opening: list[Moment]  # all that has happened, until a person first plays
    status: Status
    type: Literal["snapshot"] = "snapshot"


@dataclass(frozen=True)
class Update:
    """What has happened since the last message."""

    moments: list[Moment]
    status: Status
    type: Literal["update"] = "update"


@dataclass(frozen=True)
class Asked:
    """The prompt for the seat that is to decide."""

    revision: int
    prompt: Prompt | DiePrompt
    type: Literal["asked"] = "asked"


Message = Snapshot | Update | Asked


@dataclass(frozen=True)
class Replay:
    """A whole game, to be watched again."""

    game: GameInfo
    moments: list[Moment]
    result: Result | None
    box_score: BoxScore
    allows_help: bool  # whether its seconds open on the free board


def encode(message: Message | Replay) -> str:
    """A message as JSON."""
    kind: type = type(message)
    return _adapter(kind).dump_json(message).decode()


def update_encoder(moments: list[Moment]) -> Callable[[Status], str]:
    """Does what `encode` does for an Update, but writes the moments once for all who are told."""
    written = orjson.Fragment(orjson.dumps(moments))
    return lambda status: orjson.dumps(
        {"moments": written, "status": status, "type": Update.type}, default=vars
    ).decode()


@cache
def _adapter(kind: type) -> TypeAdapter[object]:
    return TypeAdapter(kind)


def club_of(lineup: Club) -> Club:
    """A team's name and looks, without its players."""
    return Club(**{key: getattr(lineup, key) for key in Club.model_fields})


def _players_of(config: GameConfig) -> list[PlayerInfo]:
    home, away = config.home.players, config.away.players
    return [
        PlayerInfo(p.name, label, p.number, p.role, p.model_dump(include=set(Rated.model_fields)))
        for p, label in zip([*home, *away], game_labels(home, away), strict=True)
    ]


def box_score_of(match: Match) -> BoxScore:
    """Of all that has been played."""
    return box_score(match.config, (event for turn in match.turns() for event in turn.events))


def game_info(
    game_id: str, config: GameConfig, coaches: Coaches, dice: DiceMode = "secret"
) -> GameInfo:
    """What a page is told once about a game."""
    return GameInfo(
        game_id,
        config.format,
        config.target,
        config.rules.clock.half_court,
        {side: club_of(getattr(config, side)) for side in SIDES},
        dict(zip(config.player_ids(), _players_of(config), strict=True)),
        coaches,
        markings(config.terms.rules),
        first_scene(config),
        rule_names(),
        changes(config.rules),
        game_warnings(config),
        dice,
        [side for side in SIDES if is_built_in(getattr(config, side), config.format)],
    )
