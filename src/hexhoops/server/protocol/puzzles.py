"""Puzzles as they travel between browser and server."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from hexhoops.analysis.broadcast.moments import Moment
from hexhoops.analysis.prompts import Prompt
from hexhoops.engine.actions import Action
from hexhoops.engine.players import NOBODY, PLAYER_IDS, Side
from hexhoops.engine.state import State
from hexhoops.formats.positions import hexes_by_player
from hexhoops.play.scene import Scene
from hexhoops.server.protocol.messages import GameInfo
from hexhoops.server.protocol.requests import Line, Orders, Request

Lines = Annotated[list[Line], Field(min_length=1, max_length=5)]


class PuzzleAnswer(Request):
    """One whole choice, such as a Half-Move and its Skill. Null gives up, which is a miss."""

    lines: Lines | None


class PlayOut(Request):
    """A game against the computer from a puzzle's position, which starts with these lines."""

    lines: Lines
    opponent: Line = "legend"
    orders: Orders = Orders()


@dataclass(frozen=True)
class Posed:
    """A decision to be made. `lead_in` is what happens from the game's `first_board` until then.

    The prompt gives nothing away: its chances are all 0, and it suggests nothing.
    """

    game: GameInfo
    lead_in: list[Moment]
    side: Side
    prompt: Prompt


@dataclass(frozen=True)
class BestReply:
    """What the opponent does best against a choice, and where everybody stands by then."""

    lines: list[str]
    text: str
    at: dict[str, str]
    holder: str | None

    @classmethod
    def of(cls, before: State, actions: list[Action], text: str) -> "BestReply":
        holder = None if before.holder == NOBODY else PLAYER_IDS[before.holder]
        return cls([action.line for action in actions], text, hexes_by_player(before), holder)


@dataclass(frozen=True)
class Weighed:
    """A choice, and the points that the offense can expect from it."""

    lines: list[str]
    title: str
    value: float
    reply: BestReply | None  # unless the opponent has nothing left to decide


@dataclass(frozen=True)
class Verdict:
    """An answer beside the best choice. Unless it is `proven`, it is the legend's estimate."""

    is_right: bool
    proven: bool
    goal: str  # what the values count, and how far
    yours: Weighed | None  # None if the coach gave up
    best: Weighed
    instead: Weighed | None  # what a game played here; or else, unless it is a miss, the next best
    reason: str


@dataclass(frozen=True)
class PuzzleProgress:
    """How a coach is doing."""

    rating: int
    streak: int  # right answers in a row
    best_streak: int
    days: int  # in a row with a right answer, up to today or yesterday
    solved: int
    total: int
    latest: list[bool]  # whether each of the last few answers was right, the earliest first


@dataclass(frozen=True)
class PuzzleTheme:
    """One kind of puzzle, and how many of them the coach has tried and solved."""

    name: str
    title: str
    about: str
    total: int
    tried: int
    solved: int


@dataclass(frozen=True)
class PosedPuzzle:
    """A shipped puzzle, without its answer."""

    id: str
    theme: PuzzleTheme
    difficulty: int  # from 1 to 5
    date: datetime.date | None  # if it is today's
    goal: str
    posed: Posed
    was_right: bool | None  # if the coach has answered it today, so that another will not count
    progress: PuzzleProgress


@dataclass(frozen=True)
class JudgedPuzzle:
    """`counted` is whether this was the coach's first answer to the puzzle today."""

    verdict: Verdict
    counted: bool
    progress: PuzzleProgress


@dataclass(frozen=True)
class TodaysPuzzle:
    """Enough of today's puzzle for a picture of it."""

    id: str
    date: datetime.date  # in UTC
    ends: float  # seconds since 1970
    theme: str  # its title
    difficulty: int
    side: Side
    game: GameInfo
    board: Scene
    was_right: bool | None


@dataclass(frozen=True)
class Comeback:
    """A decision of the coach's own, `after` so many lines of a game, that is due again."""

    game: str
    after: int
    title: str  # of the game


@dataclass(frozen=True)
class PuzzleOverview:
    """All that waits for a coach."""

    today: TodaysPuzzle
    progress: PuzzleProgress
    themes: list[PuzzleTheme]
    comebacks: list[Comeback]


@dataclass(frozen=True)
class NextPuzzle:
    """The id of the puzzle that suits a coach's results."""

    id: str


@dataclass(frozen=True)
class PosedTry:
    """A decision of a finished game, to be made again."""

    posed: Posed
    played: str  # the title of what was played


@dataclass(frozen=True)
class JudgedTry:
    """The verdict on a second try."""

    verdict: Verdict
    comes_back_in: int | None  # days; None if it does not
    following: Comeback | None  # the next that is due today


@dataclass(frozen=True)
class SolvedBoard:
    """The best few choices of a position, each with its proven value."""

    goal: str
    choices: list[Weighed]
    right: int  # how many of them are as good as the first
    reason: str  # for the first
    positions: int  # how many the proof took
