"""What coaches do in a game. Each gives the game as it is afterward, or refuses."""

from collections.abc import Sequence
from typing import Any

from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.players import SIDES, Side
from hexhoops.errors import HexHoopsError
from hexhoops.formats.notation import read_line
from hexhoops.formats.records import Chooser, Forfeit, Result
from hexhoops.play.saving import rewound
from hexhoops.play.scene import other_side
from hexhoops.server.errors import ForbiddenError, StaleError
from hexhoops.server.protocol.messages import TimerPlayed
from hexhoops.server.protocol.requests import Choice, NewOrders
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.visitors import Visitor


def check_revision(state: RoomState, visitor: Visitor, revision: int) -> None:
    """Refuses a spectator, and a request that was made in an earlier revision."""
    state.require_seat(visitor)
    if revision != state.revision:
        raise StaleError("The game has moved on since then.")


def check_turn(state: RoomState, visitor: Visitor, revision: int) -> Side:
    """Also refuses whoever is not asked now. Returns the side that is."""
    check_revision(state, visitor, revision)
    _check_in_play(state)
    if (side := state.asked) is None:
        raise StaleError("It is not your turn.")
    if side not in state.seats_of(visitor):
        raise ForbiddenError("It is the other coach's turn.")
    return side


def choose(state: RoomState, visitor: Visitor, choice: Choice) -> RoomState:
    """Plays a person's lines, and rolls the dice that follow."""
    side = check_turn(state, visitor, choice.revision)
    match, settings = state.match.copy(), state.settings
    due, drive = machine.waiting(match.state), choice.then and read_line(choice.then).line
    for line in choice.lines:
        action = read_line(line)
        if action.kind == "place" and match.state.at[action.who] == action.to:
            continue  # his only free hex, so the engine has placed him itself
        if machine.waiting(match.state) != due:
            raise HexHoopsError(f'"{action}" is not for this coach to play now.')
        match.apply(action)
    if match.length == state.match.length:
        raise HexHoopsError("Those players are there already.")
    if due != side:  # a real die, which is nobody's choice
        return state.next(match, undo_to=[*settings.undo_to, state.match.length])
    earlier = settings.undo_to if settings.last_person in (side, None) else []
    changes: dict[str, Any] = {"last_person": side, "undo_to": [*earlier, state.match.length]}
    if settings.seats[side].timer_played:
        state = state.with_seat(side, timer_played=None)
    if side == SIDES[state.match.state.offense]:
        changes["drive"] = drive or None
    return state.next(match, **changes)


def play_for_them(state: RoomState, actions: Sequence[Action]) -> RoomState:
    """For a computer coach, a standing order, or a person whose time has run out."""
    match = state.match.copy()
    # A drive is the coach's own: he chose it with his Dribble.
    by: Chooser = "timer" if state.asked else "coach" if state.computer or state.drive else "order"
    for action in actions:
        match.apply(action, by)
    if late := state.asked:
        before = state.settings.seats[late].timer_played or TimerPlayed(0, state.match.length)
        state = state.with_seat(late, timer_played=TimerPlayed(before.choices + 1, before.after))
        return state.next(match, timed_out=late, last_person=late, drive=None)
    if state.computer and state.is_competitive:  # its answer stands, like another person's
        return state.next(match, undo_to=[])
    return state.next(match)


def why_no_undo(state: RoomState, visitor: Visitor) -> str | None:
    """Undo never crosses a die that the game rolled, or another person's choice."""
    settings = state.settings
    if settings.timer:
        return "With a timer, nothing can be taken back."
    if state.is_over and (state.match.secret or state.match.forfeit):
        return "The game is over."
    if not settings.undo_to or (settings.last_person or "home") not in state.seats_of(visitor):
        return "You have nothing to take back since the last die or the other coach's choice."
    return None


def undo(state: RoomState, visitor: Visitor, revision: int) -> RoomState:
    """Takes back a person's latest choice, and what the computer did after it."""
    check_revision(state, visitor, revision)
    if reason := why_no_undo(state, visitor):
        raise HexHoopsError(reason)
    *undo_to, length = state.settings.undo_to
    rewinds = state.settings.rewinds + 1
    return state.next(rewound(state.match, length), undo_to=undo_to, rewinds=rewinds)


def give_orders(state: RoomState, visitor: Visitor, new: NewOrders) -> RoomState:
    """A new revision only if they change who is asked, so that they disturb no other choice."""
    state.require_seat(visitor, new.side)
    ordered = state.with_settings(orders=state.settings.orders | {new.side: new.orders})
    return ordered if ordered.asked == state.asked else ordered.next(state.match.copy())


def resign(state: RoomState, visitor: Visitor, side: Side) -> RoomState:
    """Ends the game as a win for the other side."""
    state.require_seat(visitor, side)
    if side not in state.people:
        raise ForbiddenError("The computer does not resign.")
    return forfeit(state, other_side(side), "resigned")


def forfeit(state: RoomState, winner: Side, how: Forfeit) -> RoomState:
    """Ends a game that is in play, whatever its score."""
    _check_in_play(state)
    match = state.match.copy()
    match.end_by(Result(score=match.state.score, winner=winner, how=how))
    return state.next(match, undo_to=[])


def _check_in_play(state: RoomState) -> None:
    if state.turn is None:
        raise StaleError("The game is over." if state.is_over else "The game has not started yet.")
