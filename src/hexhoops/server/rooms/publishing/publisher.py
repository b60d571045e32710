"""What a room tells: snapshots, updates and the status, each as one visitor may see it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from hexhoops.analysis.broadcast.moments import Broadcast, Moment
from hexhoops.engine.players import SIDES, Side
from hexhoops.play import dice
from hexhoops.play.box_score import BoxScore
from hexhoops.play.match import Match
from hexhoops.play.saving import result_of
from hexhoops.server.errors import LimitError, UnavailableError
from hexhoops.server.protocol import messages
from hexhoops.server.protocol.messages import Online, Proof, Snapshot, Status, Update
from hexhoops.server.rooms.changes import invitations, moves, timers, tip_off
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.rooms.publishing.presence import Presence, PresenceElsewhere
from hexhoops.server.rooms.publishing.sockets import Listener, Sockets
from hexhoops.server.rooms.services import Services
from hexhoops.server.visitors import Visitor

_RETRY_SECONDS = 2


def broadcast_of(match: Match) -> Broadcast:
    """A match followed from its start, which is slow for a long one."""
    broadcast = Broadcast(match.config)
    broadcast.follow(match.turns())
    return broadcast


class Publisher:
    """Holds a room's sockets, and the latest state that they have been told of."""

    def __init__(self, state: RoomState, services: Services) -> None:
        """Slow for a long game, and safe to call in another thread."""
        info = messages.game_info(state.id, state.match.config, state.coaches, state.dice)
        self.info = replace(info, league=state.settings.league)
        self.sockets = Sockets(services.limits.backlog)
        self.problem: str | None = None  # why the game cannot go on
        self.news = asyncio.Event()  # set whenever the server may have something to do
        self._state = state
        self._services = services
        self._broadcast = broadcast_of(state.match)
        self._box_score = messages.box_score_of(state.match) if state.is_over else None
        self._retry_at: float | None = None
        self.here = Presence()  # who has the game open on this server
        self.elsewhere = PresenceElsewhere()
        self.names: dict[str, str | None] = {}  # of the seats' holders, once they have been read
        self._told: tuple[object, ...] = (Presence(), None, [], {})

    @property
    def asked(self) -> Side | None:
        """The side that gets a prompt."""
        return self._state.asked

    def publish(self, state: RoomState, broadcast: Broadcast | None) -> None:
        """Tells of a stored change. After an undo, `broadcast` is a new one from the start."""
        before, self._state = self._state, state
        if state.revision != before.revision:
            self.problem = self._retry_at = self._box_score = None
        if state.settings.seats is not before.settings.seats:
            self._count_sockets()
        if broadcast:
            self._broadcast = broadcast
            self.info = replace(self.info, coaches=state.coaches)  # a league may replace one
            self.sockets.tell(self._seats_of, lambda v: messages.encode(self.snapshot(v)))
        else:
            self._tell(self._broadcast.follow(state.match.turns(before.match.length)))
        self.news.set()

    def report(self, error: Exception) -> None:
        """Tells why the game cannot go on. If the trouble is the server's, it tries again soon."""
        self.problem = str(error) or type(error).__name__
        if isinstance(error, UnavailableError):
            self._retry_at = time.monotonic() + _RETRY_SECONDS
        self._tell([])

    @contextmanager
    def listen(self, listener: Listener) -> Iterator[None]:
        """Its messages start with a snapshot."""
        limits, seats = self._services.limits, self._seats_of(listener.visitor)
        alike = [other for other in self.sockets if self._seats_of(other.visitor) == seats]
        if seats and len(alike) >= limits.seat_sockets:
            raise LimitError("You have this game open in too many tabs. Close one.")
        if not seats and len(alike) >= limits.spectators:
            raise LimitError(f"This game has {limits.spectators} spectators, which is the most.")
        if seats:
            self.problem = None  # a reload tries again
        self.sockets.add(listener)
        self._count_sockets()
        self.sockets.send(listener, messages.encode(self.snapshot(listener.visitor)))
        self.news.set()
        try:
            yield
        finally:
            self.sockets.remove(listener)
            self._count_sockets()

    def answer_ping(self, listener: Listener) -> None:
        self.sockets.send(listener, messages.encode(Update([], self.status(listener.visitor))))

    def tick(self) -> None:
        """Called several times a second. Comings and goings between two ticks are told as one."""
        if self._retry_at and time.monotonic() > self._retry_at:
            self.problem = self._retry_at = None
            self._tell([])
            self.news.set()
        if self._state.settings.online:
            now = (self._presence(), self._claimant(), self._ready(), self._names())
            if now != self._told:
                self._told = now
                self._tell([])

    def close(self) -> None:
        for listener in self.sockets:
            self.sockets.dismiss(listener)

    def snapshot(self, visitor: Visitor) -> Snapshot:
        """All that a page needs to show the game as it stands."""
        state, broadcast = self._state, self._broadcast
        # From a position, the possession can be over before the page has connected.
        start = state.match.config.start
        last = start.possession + 1 if start else 1
        is_opening = state.settings.last_person is None and broadcast.scene.possession <= last
        return Snapshot(
            self.info,
            replace(broadcast.scene, over=state.is_over),
            list(broadcast.calls.values()),
            broadcast.dice,
            Broadcast(state.match.config).follow(state.match.turns()) if is_opening else [],
            self.status(visitor),
        )

    def status(self, visitor: Visitor) -> Status:
        """Whose turn it is, and what this visitor may do."""
        state, held = self._state, self._seats_of(visitor)
        seats = [side for side in state.people if side in held]
        return Status(
            revision=state.revision,
            turn=state.turn,
            asking=self.asked in seats,
            can_undo=moves.why_no_undo(state, visitor) is None,
            orders=state.settings.orders,
            result=result_of(state.match),
            box_score=self._final_box_score(),
            problem=self.problem,
            lesson=None,
            seats=seats,
            allows_help=state.allows_help,
            proof=self._proof(),
            online=self._online(seats) if state.settings.online else None,
        )

    def _final_box_score(self) -> BoxScore | None:
        if self._state.is_over and self._box_score is None:
            self._box_score = messages.box_score_of(self._state.match)
        return self._box_score

    def _proof(self) -> Proof | None:
        match, seats = self._state.match, self._state.settings.seats
        if match.secret is None:
            return None
        shares = {side: share for side in SIDES if (share := seats[side].randomness)}
        secret = match.secret.hex() if self._state.is_over else None
        return Proof(dice.hash_of(match.secret), shares, secret)

    def _online(self, seats: list[Side]) -> Online:
        state, presence = self._state, self._presence()
        return Online(
            started=state.has_started,
            open_seat=invitations.open_seat(state),
            present=[side for side in SIDES if side in presence.coaches],
            spectators=presence.spectators,
            timer=state.settings.timer,
            seconds_left=timers.seconds_left(state, self._services.clock.now()),
            timed_out=state.settings.timed_out,
            claimant=self._claimant(),
            rematch=state.settings.rematch,
            offer=state.settings.offer,
            rematch_of=state.settings.rematch_of,
            ready=self._ready(),
            ready_seconds=tip_off.ready_seconds(state),
            vacated=invitations.vacated(state),
            names=self._names(),
            timer_played=state.settings.seats[seats[0]].timer_played if seats else None,
        )

    def _names(self) -> dict[Side, str]:
        seats = self._state.settings.seats
        return {side: name for side in SIDES if (name := self.names.get(seats[side].holder or ""))}

    def _count_sockets(self) -> None:
        seats = [self._seats_of(listener.visitor) for listener in self.sockets]
        self.here = Presence(frozenset(held[0] for held in seats if held), seats.count(()))

    def _presence(self) -> Presence:
        return self.elsewhere.added_to(self.here)

    def _ready(self) -> list[Side]:
        return tip_off.ready_sides(self._state, self._services.clock.now())

    def _claimant(self) -> Side | None:
        services = self._services
        return timers.claimant(self._state, services.limits.abandoned_seconds, services.clock.now())

    def _seats_of(self, visitor: Visitor) -> tuple[Side, ...]:
        return tuple(self._state.seats_of(visitor))

    def _tell(self, moments: list[Moment]) -> None:
        encoded = messages.update_encoder(moments)
        self.sockets.tell(self._seats_of, lambda visitor: encoded(self.status(visitor)))
