"""A served game: two seats, a revision that rises with every change, and whoever is looking on."""

import asyncio
import logging
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from hexhoops.analysis.box_score import BoxScore, box_score
from hexhoops.analysis.broadcast import Broadcast, Moment
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.players import SIDES, Side
from hexhoops.errors import HexHoopsError
from hexhoops.files.notation import read_line
from hexhoops.match import Match
from hexhoops.saving import result_of, rewound
from hexhoops.server import jobs
from hexhoops.server.errors import StaleError
from hexhoops.server.messages import Choice, Orders, Snapshot, Status, Update, encode, game_info
from hexhoops.server.sideline import Sideline
from hexhoops.server.storage import Saved, Storage
from hexhoops.server.workers import Workers

_BACKLOG = 200  # messages; a listener further behind than this is sent away to reconnect
_ORDERS = {"declare": "grab", "step_away": "step_away", "chase": "chase"}

Listener = asyncio.Queue[str | None]


@dataclass(frozen=True)
class Services:
    storage: Storage
    workers: Workers
    opponents: dict[str, str]  # each computer coach on offer: its name, and how to load it


class Room:
    def __init__(self, saved: Saved, services: Services) -> None:
        self.saved = saved
        self.closed = False
        self.last_used = time.monotonic()
        self._services = services
        self._lock = asyncio.Lock()
        self._listeners: set[Listener] = set()
        self._runner: asyncio.Task[None] | None = None
        self._question: str | None = None
        self._problem: str | None = None
        self._follow_from_start()

    @property
    def turn(self) -> Side | None:
        state = self.saved.match.state
        return None if state.phase == "over" else SIDES[state.deciding]

    @property
    def is_watched(self) -> bool:
        return bool(self._listeners)

    @property
    def asking(self) -> bool:
        """Whether the game waits for a person."""
        return bool(self.turn) and not (self._computer() or self._drive() or self._has_order())

    async def play(self, choice: Choice) -> None:
        async with self._lock:
            self._check_turn(choice.revision)
            side, match, sideline = self.turn, self.saved.match.copy(), self.saved.sideline
            drive = read_line(choice.then).line if choice.then else None
            for line in choice.lines:
                action = read_line(line)
                if action.kind == "place" and match.state.at[action.who] == action.to:
                    continue  # his only free hex, so the engine has placed him itself
                if machine.waiting(match.state) != side:
                    raise HexHoopsError(f'"{action}" is not for this coach to play now.')
                match.apply(action)
            earlier = sideline.undo_to if sideline.last_person == side else []
            undo_to = [*earlier, self.saved.match.length]
            changes: dict[str, object] = {"last_person": side, "undo_to": undo_to}
            if side == SIDES[self.saved.match.state.offense]:
                changes["drive"] = drive
            await self._advance(match, sideline.model_copy(update=changes))

    async def undo(self, revision: int) -> None:
        """Never crosses a die or another person's choice: either of them empties `undo_to`."""
        async with self._lock:
            self._check_revision(revision)
            if not self.saved.sideline.undo_to:
                raise HexHoopsError("There is nothing to take back since the last die.")
            *undo_to, length = self.saved.sideline.undo_to
            match = await asyncio.to_thread(rewound, self.saved.match, length)
            await self._store(match, self.saved.sideline.model_copy(update={"undo_to": undo_to}))
            self._follow_from_start()
            self._tell(encode(self.snapshot()))

    async def give_orders(self, side: Side, orders: Orders) -> None:
        async with self._lock:
            changes = {"orders": self.saved.sideline.orders | {side: orders}}
            await self._advance(self.saved.match, self.saved.sideline.model_copy(update=changes))

    @contextmanager
    def listen(self) -> Iterator[Listener]:
        """A queue of encoded messages that starts with a snapshot. None means: reconnect."""
        listener: Listener = asyncio.Queue()
        self._problem = None  # a reload tries again
        listener.put_nowait(encode(self.snapshot()))
        if self._question:
            listener.put_nowait(self._question)
        self._listeners.add(listener)
        self._go_on()
        try:
            yield listener
        finally:
            self._listeners.discard(listener)
            self.last_used = time.monotonic()

    def close(self) -> None:
        self.closed = True
        self._tell(None)

    def snapshot(self) -> Snapshot:
        saved, broadcast = self.saved, self._broadcast
        return Snapshot(
            game_info(saved.id, saved.match.fixture, saved.coaches),
            broadcast.board,
            list(broadcast.calls.values()),
            broadcast.dice,
            self.moments()
            if saved.sideline.last_person is None and broadcast.board.possession < 2
            else [],
            self.status(),
        )

    def status(self) -> Status:
        result = result_of(self.saved.match)
        return Status(
            self.saved.revision,
            self.turn,
            self.asking,
            bool(self.saved.sideline.undo_to),
            self.saved.sideline.orders,
            result,
            self.box_score() if result else None,
            self._problem,
            None,
        )

    def moments(self) -> list[Moment]:
        return Broadcast(self.saved.match.fixture).follow(self.saved.match.turns())

    def box_score(self) -> BoxScore:
        match = self.saved.match
        return box_score(match.fixture, (event for turn in match.turns() for event in turn.events))

    def _check_revision(self, revision: int) -> None:
        if revision != self.saved.revision:
            raise StaleError("The game has moved on since then.")

    def _check_turn(self, revision: int) -> None:
        self._check_revision(revision)
        if not self.asking:
            raise StaleError("It is not your turn." if self.turn else "The game is over.")

    def _computer(self) -> str | None:
        coach: str | None = getattr(self.saved.coaches, self.turn) if self.turn else None
        return coach

    def _has_order(self) -> bool:
        order = _ORDERS.get(self.saved.match.state.phase)
        return bool(order and self.turn and getattr(self.saved.sideline.orders[self.turn], order))

    def _drive(self) -> Action | None:
        """The chosen end of a Dribble, unless it is cut off or a Perfect roll offers more."""
        state, line = self.saved.match.state, self.saved.sideline.drive
        on_course = state.phase == "follow_up" and state.skill.kind == "dribble"
        if line and on_course and state.grade != "perfect":
            return read_line(line) if read_line(line) in machine.legal_actions(state) else None
        return None

    def _follow_from_start(self) -> None:
        self._broadcast = Broadcast(self.saved.match.fixture)
        self._broadcast.follow(self.saved.match.turns())

    async def _advance(self, match: Match, sideline: Sideline) -> None:
        """Rolls the dice that are due, stores the result, and only then tells of it."""
        before = self.saved.match
        match.roll_dice()
        if match.rolled > before.rolled:
            sideline = sideline.model_copy(update={"undo_to": []})
        await self._store(match, sideline)
        moments = self._broadcast.follow(match.turns(before.length))
        self._tell(encode(Update(moments, self.status())))

    async def _store(self, match: Match, sideline: Sideline) -> None:
        saved = replace(
            self.saved, revision=self.saved.revision + 1, match=match, sideline=sideline
        )
        await self._write(saved, min(match.length, self.saved.match.length))
        self.saved = saved
        self._question = self._problem = None
        self._go_on()

    async def _write(self, saved: Saved, unchanged: int) -> None:
        try:
            await asyncio.to_thread(self._services.storage.update, saved, unchanged)
        except StaleError:
            self.close()
            raise

    def _tell(self, message: str | None) -> None:
        for listener in list(self._listeners):
            if listener.qsize() < _BACKLOG:
                listener.put_nowait(message)
            else:
                listener.put_nowait(None)
                self._listeners.discard(listener)

    def _go_on(self) -> None:
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())

    async def _run(self) -> None:
        """Plays for computers and standing orders, until a person has been asked."""
        while self.turn and not (self._question or self._problem or self.closed):
            saved = self.saved
            try:
                await (self._ask(saved) if self.asking else self._play_for_them(saved))
            except Exception as error:
                if not isinstance(error, HexHoopsError):
                    logging.getLogger(__name__).exception("game %s cannot go on", saved.id)
                if self.saved is saved:
                    self._problem = str(error) or type(error).__name__
                    self._tell(encode(Update([], self.status())))

    async def _ask(self, saved: Saved) -> None:
        question = await self._services.workers.run(
            jobs.question, saved.revision, saved.match.state
        )
        if self.saved is saved:
            self._question = question
            self._tell(question)

    async def _play_for_them(self, saved: Saved) -> None:
        actions = await self._their_lines(saved)
        async with self._lock:
            if self.saved is saved:  # an undo may have come while the coach was thinking
                match = saved.match.copy()
                for action in actions:
                    match.apply(action)
                await self._advance(match, saved.sideline)

    async def _their_lines(self, saved: Saved) -> list[Action]:
        workers, state = self._services.workers, saved.match.state
        if coach := self._computer():
            if coach not in self._services.opponents:
                raise HexHoopsError(
                    f'The coach "{coach}" is not on offer. Start the server with its --coach.'
                )
            seed = zlib.crc32(saved.id.encode()) + saved.match.length
            return await workers.run(jobs.coach_turn, self._services.opponents[coach], seed, state)
        if drive := self._drive():
            return [drive]
        return await workers.run(jobs.standing_order, state)
