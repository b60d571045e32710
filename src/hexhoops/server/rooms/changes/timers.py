"""The time that a coach has for a decision, and claiming a game that the other has abandoned."""

import time

from hexhoops.engine.players import Side
from hexhoops.errors import HexHoopsError
from hexhoops.play.scene import other_side
from hexhoops.server.rooms.changes import moves
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.visitors import Visitor

_LONGEST_STEP = 1.0  # a longer gap between ticks means that the machine slept


class Clock:
    """The seconds for which a database has been served. It stands still while nobody can move."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._ticked = time.monotonic()
        self._running = True

    def now(self) -> float:
        step = min(time.monotonic() - self._ticked, _LONGEST_STEP)
        return self._seconds + (step if self._running else 0)

    def tick(self, running: bool) -> None:
        """Must be called several times a second."""
        self._seconds, self._ticked, self._running = self.now(), time.monotonic(), running

    def advance_to(self, seconds: float) -> None:
        """Servers that share a database all go by the one whose clock is furthest on."""
        self._seconds += max(seconds - self.now(), 0)


def due(state: RoomState) -> float | None:
    """When the server has to play: at once unless a person is asked, else as their timer ends."""
    since, timer = state.settings.since, state.settings.timer
    if state.turn is None or state.settings.lesson:
        return None
    return since if state.asked is None else timer and since + timer


def seconds_left(state: RoomState, now: float) -> float | None:
    """For the person who is asked, in a game with a timer."""
    ends = due(state) if state.asked else None
    return None if ends is None else max(0, ends - now)


def claimant(state: RoomState, patience: float, now: float) -> Side | None:
    """Who may claim the game, since the other coach has kept them waiting for so long."""
    late = state.asked if state.settings.online and not state.settings.league else None
    return other_side(late) if late and now - state.settings.since >= patience else None


def claim(state: RoomState, visitor: Visitor, patience: float, now: float) -> RoomState:
    """The game as won by the visitor, if they have been kept waiting for `patience` seconds."""
    state.require_seat(visitor)
    state.refuse_in_league("In a league, the commissioner settles a game that is overdue.")
    side = claimant(state, patience, now)
    if side is None or side not in state.seats_of(visitor):
        days = f"{patience / (24 * 3600):g} days"
        raise HexHoopsError(f"A game can be claimed once the other coach has not moved for {days}.")
    return moves.forfeit(state, side, "abandoned")
