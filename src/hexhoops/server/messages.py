"""What the server and the browser say to each other. The client's types are generated from it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from hexhoops.analysis.board import Board, first_board
from hexhoops.analysis.box_score import BoxScore
from hexhoops.analysis.broadcast import Moment
from hexhoops.analysis.commentary import Call
from hexhoops.analysis.dice_cards import DieCard
from hexhoops.analysis.markings import Markings, markings
from hexhoops.analysis.prompts import Prompt
from hexhoops.engine.players import SIDES, Side
from hexhoops.files.formats import FormatName
from hexhoops.files.records import Coaches, Fixture, Result
from hexhoops.files.teams import Club, Lineup, Rated
from hexhoops.rulebook import rule_names

Line = Annotated[str, Field(max_length=80)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Orders(Request):
    """Standing orders: the prompts that are answered for a person, as `rookie` would."""

    grab: bool = True
    step_away: bool = True
    chase: bool = True


class NewGame(Request):
    format: FormatName = "street"
    home: Line = "herons"
    away: Line = "coyotes"
    coaches: Coaches = Coaches(away="rookie")
    orders: Orders = Orders()


class AtRevision(Request):
    """A change names the revision that it was made in, and a stale one is refused."""

    revision: int


class Choice(AtRevision):
    """One coach's lines, such as a Half-Move and its Skill, or a whole set-up."""

    lines: list[Line] = Field(min_length=1, max_length=5)
    then: Line | None = None  # the follow-up that a Successful Dribble is to take


class NewOrders(Request):
    side: Side
    orders: Orders


@dataclass(frozen=True)
class Created:
    id: str


@dataclass(frozen=True)
class Acknowledged:
    revision: int


@dataclass(frozen=True)
class Refused:
    detail: str


@dataclass(frozen=True)
class PlayerInfo:
    name: str
    surname: str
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
    first_board: Board
    rule_names: dict[str, str]


@dataclass(frozen=True)
class LessonStatus:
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
class Status:
    revision: int
    turn: Side | None
    asking: bool  # a prompt follows; otherwise the server is about to play, or nobody can
    can_undo: bool
    orders: dict[Side, Orders]
    result: Result | None
    box_score: BoxScore | None  # once the game is over
    problem: str | None  # why the game cannot go on
    lesson: LessonStatus | None


@dataclass(frozen=True)
class Snapshot:
    game: GameInfo
    board: Board
    calls: list[Call]
    dice: list[DieCard]
    opening: list[Moment]  # all that has happened, until a person first plays
    status: Status
    type: Literal["snapshot"] = "snapshot"


@dataclass(frozen=True)
class Update:
    moments: list[Moment]
    status: Status
    type: Literal["update"] = "update"


@dataclass(frozen=True)
class Asked:
    revision: int
    prompt: Prompt
    type: Literal["asked"] = "asked"


Message = Snapshot | Update | Asked


@dataclass(frozen=True)
class Replay:
    game: GameInfo
    moments: list[Moment]
    result: Result | None
    box_score: BoxScore


_ADAPTERS = {kind: TypeAdapter(kind) for kind in (Snapshot, Update, Asked)}


def encode(message: Message) -> str:
    return _ADAPTERS[type(message)].dump_json(message).decode()


def club_of(lineup: Club) -> Club:
    return Club(**{key: getattr(lineup, key) for key in Club.model_fields})


def players_of(lineup: Lineup) -> list[PlayerInfo]:
    return [
        PlayerInfo(
            p.name, p.surname, p.number, p.role, p.model_dump(include=set(Rated.model_fields))
        )
        for p in lineup.players
    ]


def game_info(game_id: str, fixture: Fixture, coaches: Coaches) -> GameInfo:
    players = players_of(fixture.home) + players_of(fixture.away)
    return GameInfo(
        game_id,
        fixture.format,
        fixture.target,
        fixture.rules.clock.half_court,
        {side: club_of(getattr(fixture, side)) for side in SIDES},
        dict(zip(fixture.player_ids(), players, strict=True)),
        coaches,
        markings(fixture.terms.rules),
        first_board(fixture),
        rule_names(),
    )
