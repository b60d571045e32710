"""Starts games: from a wish, from a file, or as a rematch."""

import asyncio
import time
from hashlib import sha256
from itertools import count

from hexhoops.engine.actions import Action
from hexhoops.engine.players import SIDES
from hexhoops.errors import HexHoopsError
from hexhoops.formats.parsing.source import Source, did_you_mean
from hexhoops.formats.records import Coaches, GameConfig
from hexhoops.play import dice
from hexhoops.play.match import Match, opening
from hexhoops.play.saving import import_game
from hexhoops.server.errors import DamagedError, NotFoundError
from hexhoops.server.limits import RateLimiter
from hexhoops.server.protocol.messages import Origin
from hexhoops.server.protocol.requests import NewGame, Orders
from hexhoops.server.rooms.changes import invitations
from hexhoops.server.rooms.changes.room_settings import RoomSettings, Seat, both_seats
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.rooms.lesson_room import lesson_start
from hexhoops.server.rooms.lobby import Lobby, new_id
from hexhoops.server.rooms.serialization import new_rows
from hexhoops.server.storage.rows import NewRows
from hexhoops.server.visitors import Visitor
from hexhoops.server.workers.fair_queue import FairQueue


class NewGames:
    """Each method gives the game's id. With a `seed`, the nth game always gets the same secret."""

    def __init__(self, lobby: Lobby, seed: int | None = None) -> None:
        self._lobby = lobby
        self._services = lobby.services
        self._seed = seed
        self._started = 0
        self._imports = FairQueue(lobby.services.limits.uploads, lobby.services.limits.queued_jobs)
        self._rate = RateLimiter(
            lobby.services.limits.address_new_games, "Too many new games. Try again later."
        )

    async def start(self, visitor: Visitor, wish: NewGame) -> str:
        named = (visitor.owner, wish.format, wish.home, wish.away, wish.rules)
        config: GameConfig | None = wish.board
        if config is None:
            config = await asyncio.to_thread(self._services.documents.config, *named)
        coaches = Coaches() if wish.invitation else self._on_offer(wish.coaches)
        if wish.dice == "given" and (wish.invitation or (coaches.home and coaches.away)):
            raise HexHoopsError("Real dice need people at one table to roll them.")
        if wish.invitation:
            settings = invitations.invite(visitor, wish.invitation, wish.orders)
        else:
            orders = dict.fromkeys(SIDES, wish.orders)
            settings = RoomSettings(seats=both_seats(visitor.owner), orders=orders)
        match = self._opening(config, real_dice=wish.dice == "given")
        return await self._open(visitor, match, coaches, settings)

    async def again(self, visitor: Visitor, old: RoomState, origin: Origin | None = None) -> str:
        """With the same teams, rules, coaches and timer."""
        was = old.settings
        seats = {side: Seat(holder=seat.holder) for side, seat in was.seats.items()}
        settings = RoomSettings(
            seats=seats, online=was.online, timer=was.timer, orders=was.orders, rematch_of=origin
        )
        real_dice = old.dice == "given" and bool(old.people)
        match = self._opening(old.match.config, real_dice)
        return await self._open(visitor, match, old.coaches, settings)

    async def play_on(
        self,
        visitor: Visitor,
        config: GameConfig,
        actions: list[Action],
        coaches: Coaches,
        orders: Orders,
    ) -> str:
        """A game that begins with these lines, dice included, and then rolls its own."""
        match = self._opening(config, real_dice=False)
        for action in actions:
            match.apply(action)
        match.first_roll = match.rolled
        seats = both_seats(visitor.owner)
        settings = RoomSettings(seats=seats, orders=dict.fromkeys(SIDES, orders))
        return await self._open(visitor, match, self._on_offer(coaches), settings)

    async def import_file(self, visitor: Visitor, name: str, content: bytes) -> str:
        """The same file again gives the same game, unless somebody has played on in that one."""
        async with self._imports.slot(visitor.account):  # so that a second drop finds the first
            return await self._import(visitor, name, content)

    async def _import(self, visitor: Visitor, name: str, content: bytes) -> str:
        services, lobby = self._services, self._lobby
        digest = (await asyncio.to_thread(sha256, content)).hexdigest()
        for copy in count():
            game_id = visitor.id_for(f"import {digest} {copy}")
            try:
                earlier = (await lobby.current_room(game_id, visitor)).state
            except DamagedError:
                continue
            except NotFoundError:
                break
            is_played = earlier.settings.last_person or (earlier.revision and earlier.is_over)
            if earlier.seats_of(visitor) and not is_played:
                return game_id
        self._rate.count(visitor.address)
        settings = RoomSettings(seats=both_seats(visitor.owner), since=services.clock.now())
        arguments = (game_id, settings, list(services.opponents), name, content)
        rows = await services.files.run(visitor.account, _imported, *arguments)
        await services.write_batcher.add(rows, visitor, services.limits)
        return game_id

    async def lesson(self, visitor: Visitor, name: str) -> str:
        return await self._open(visitor, *lesson_start(name, visitor))

    def _on_offer(self, coaches: Coaches) -> Coaches:
        for _, coach in coaches:
            if coach is not None and coach not in self._services.opponents:
                hint = did_you_mean(coach, self._services.opponents)
                raise HexHoopsError(f'There is no coach "{coach}"{hint or "."}')
        return coaches

    def _opening(self, config: GameConfig, real_dice: bool) -> Match:
        self._started += 1
        seed = None if self._seed is None else f"{self._seed} {self._started}"
        return opening(config, None if real_dice else dice.new_secret(seed))

    async def _open(
        self, visitor: Visitor, match: Match, coaches: Coaches, settings: RoomSettings
    ) -> str:
        services = self._services
        self._rate.count(visitor.address)
        self._lobby.make_room()
        state = _first_state(new_id(), match, coaches, settings.but(since=services.clock.now()))
        await services.write_batcher.add(new_rows(state), visitor, services.limits)
        self._lobby.admit(self._lobby.room_for(state), visitor.account)
        return state.id


def _first_state(game_id: str, match: Match, coaches: Coaches, settings: RoomSettings) -> RoomState:
    # Versions start from the time, so that a game that is deleted and imported again repeats none.
    state = RoomState(game_id, time.time_ns() // 1_000_000, 0, match, coaches, settings)
    if state.has_started:
        match.roll_dice()
    return state


def _imported(
    game_id: str, settings: RoomSettings, opponents: list[str], name: str, content: bytes
) -> NewRows:
    """Runs in a worker process."""
    match, record = import_game(Source.decode(name, content))
    coaches = record.coaches
    if record.result is None:
        # People take the seats of coaches that this server does not have.
        coaches = Coaches(**{side: coach for side, coach in coaches if coach in opponents})
        if coaches.home and coaches.away:
            match.secret = match.secret or dice.new_secret()
    return new_rows(_first_state(game_id, match, coaches, settings), imported=True)
