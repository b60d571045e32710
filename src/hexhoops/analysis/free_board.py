"""All that can be said of a free board: each Skill's odds, who Guards, and where a ball goes."""

from dataclasses import dataclass, replace

from hexhoops.analysis.broadcast.moments import Moment
from hexhoops.analysis.prompts.answers import Previewer
from hexhoops.analysis.prompts.offers import SkillPreview
from hexhoops.analysis.prompts.shared import hex_names
from hexhoops.analysis.prompts.threats import Cover
from hexhoops.coaches.shared.formations import formations
from hexhoops.engine import machine
from hexhoops.engine.court import (
    CLOSED,
    DIRECTIONS,
    HEX_COUNT,
    HEX_NAMES,
    distance,
    lane,
    toward,
)
from hexhoops.engine.events import BallKind, SkillKind
from hexhoops.engine.players import NOBODY, PLAYER_IDS
from hexhoops.engine.rules.defense import card_against, guards_handler, guards_of
from hexhoops.engine.rules.grabbing import within_grab
from hexhoops.engine.rules.loose_ball import (
    SWAT_DIRECTION,
    ball_path,
    flight,
    is_lucky_bounce,
    path_length,
)
from hexhoops.engine.rules.setup import set_up
from hexhoops.engine.rules.skills import skill_choices, skill_of
from hexhoops.engine.state import Skill, State
from hexhoops.errors import HexHoopsError
from hexhoops.formats.free_boards import FreeBoard
from hexhoops.formats.positions import Position
from hexhoops.formats.records import GameConfig
from hexhoops.play.scene import Scene

_FACES = range(1, 7)


@dataclass(frozen=True)
class SkillStudy:
    """One Skill in one facing: where it can be Guarded from, and its odds against each answer."""

    skill: SkillKind
    target: str | None
    facing: str
    lane: list[str]
    guard_hexes: list[str]
    guards: list[str]  # the defenders who stand on them
    preview: SkillPreview
    reactors: list[str | None]  # whose Steal or Block each of the preview's answers is


@dataclass(frozen=True)
class Flight:
    """Where one face of the direction die sends the ball."""

    die: int
    lucky: bool
    path: list[str]  # at its longest
    stops: list[str | None]  # for each face of the distance die; None is out of bounds
    grabbers: list[str]  # in order, those who get a chance on the longest path if all leave it


@dataclass(frozen=True)
class BallStudy:
    """Where a Loose Ball, a Swatted ball or a Rebound could go from this position."""

    ball: BallKind
    origin: str
    flights: list[Flight]


@dataclass(frozen=True)
class BoardStudy:
    """Everything that the free board shows about a position."""

    skills: list[SkillStudy]  # of one Skill's facings, the straightest comes first
    balls: list[BallStudy]
    closed: list[str]  # the hexes where nobody may stand


def study(board: FreeBoard) -> BoardStudy:
    """Works out every Skill that the Ball Handler has, and every path that the ball could take."""
    state = board.start.to_state(board.terms)
    cover, here = Cover(state), state.at[state.holder]
    skills = [skill_of(state, action) for action in skill_choices(state)]
    skills.sort(key=lambda skill: skill.facing != toward(here, _aim(state, skill)))
    return BoardStudy(
        [_skill(state, cover, skill) for skill in skills],
        [
            _ball(state, "loose", here),
            _ball(state, "swat", here),
            _ball(state, "rebound", state.hoop),
        ],
        hex_names([hex_ for hex_ in range(HEX_COUNT) if CLOSED[hex_]]),
    )


def _aim(state: State, skill: Skill) -> int:
    return state.hoop if skill.target == NOBODY else state.at[skill.target]


def _skill(state: State, cover: Cover, skill: Skill) -> SkillStudy:
    """A game shows only the best Reaction; here every defender's is shown."""
    previewer = Previewer(state, skill)
    threats, guards, card = cover.threats(skill), guards_of(state, skill), card_against(skill)
    preview, here = previewer.preview(threats), state.at[skill.player]
    answers = [answer for answer in preview.answers if answer.against != card]
    reactors: list[str | None] = [None] * len(answers)
    for defender in filter(threats.can_react, state.active(state.defense)):
        answers.append(previewer.answer(bool(guards), defender))
        reactors.append(PLAYER_IDS[defender])
    best = [answer.needs for answer in answers].index(preview.answers[preview.best].needs)
    free = [hex_ for hex_ in range(HEX_COUNT) if hex_ != here and not CLOSED[hex_]]
    return SkillStudy(
        skill.kind,
        None if skill.target == NOBODY else PLAYER_IDS[skill.target],
        DIRECTIONS[skill.facing],
        hex_names(lane(here, _aim(state, skill))) if skill.kind == "pass" else [],
        hex_names([hex_ for hex_ in free if guards_handler(state, skill, hex_)]),
        [PLAYER_IDS[defender] for defender in guards],
        replace(preview, answers=answers, best=best),
        reactors,
    )


def _ball(state: State, ball: BallKind, origin: int) -> BallStudy:
    dice = [SWAT_DIRECTION] if ball == "swat" else _FACES
    return BallStudy(ball, HEX_NAMES[origin], [_flight(state, ball, origin, die) for die in dice])


def _flight(state: State, ball: BallKind, origin: int, die: int) -> Flight:
    if is_lucky_bounce(ball, die):
        return Flight(die, True, [], [], [])
    first, heading = flight(ball, state.offense, origin, die)
    paths = [ball_path(first, heading, path_length(state.rules, ball, face)) for face in _FACES]
    longest = paths[-1][0]
    active = state.active(state.offense) + state.active(state.defense)
    near = [p for hex_ in longest for p in active if within_grab(distance(state.at[p], hex_))]
    return Flight(
        die,
        False,
        hex_names(longest),
        [None if out else HEX_NAMES[path[-1]] for path, out in paths],
        [PLAYER_IDS[player] for player in dict.fromkeys(near)],
    )


def fresh_board(config: GameConfig) -> FreeBoard:
    """A board to start from: Home has the ball, and each side is in its first formation."""
    state = State(config.terms)
    state.possession = 1
    set_up(state)
    while state.phase == "place":
        for action in formations(state)[0].actions:
            machine.apply(state, action)
    return _board(config, Position.of(state))


def board_at(config: GameConfig, moments: list[Moment]) -> FreeBoard:
    """The board at the start of the last second that these moments reach, from events alone."""
    start, passer = config.start, None
    for moment in moments:
        if moment.event.type == "skill_declared":
            passer = moment.event.player
        elif moment.event.type == "second_began":
            start = _position(moment.board, passer)
    if start is None:
        raise HexHoopsError("No second has begun yet at that point of the game.")
    return _board(config, start)


def _position(board: Scene, passer: str | None) -> Position:
    return Position(
        ball=board.holder or "",
        score=list(board.score),
        shot_clock=board.shot_clock,
        off_balance=board.off_balance,
        rhythm=board.rhythm,
        possession=board.possession,
        at=board.at,
        passer=passer if board.rhythm else None,
    )


def _board(config: GameConfig, start: Position) -> FreeBoard:
    return FreeBoard.model_validate(config.model_dump() | {"start": start})
