"""Opens, finds and closes rooms."""

import asyncio
import secrets
import time

from hexhoops import dice
from hexhoops.engine.players import SIDES
from hexhoops.errors import HexHoopsError
from hexhoops.files.lessons import lessons
from hexhoops.files.reading import Source, did_you_mean
from hexhoops.files.records import Coaches, Fixture
from hexhoops.files.teams import built_in_team
from hexhoops.fixtures import arrange
from hexhoops.match import Match, opening
from hexhoops.saving import import_game
from hexhoops.server.classroom import Classroom
from hexhoops.server.errors import NotFoundError
from hexhoops.server.messages import NewGame
from hexhoops.server.room import Room, Services
from hexhoops.server.sideline import Sideline
from hexhoops.server.storage import Saved

_IDLE_SECONDS = 600


class Lobby:
    """With a `seed`, the nth new game always gets the same dice."""

    def __init__(self, services: Services, seed: int | None = None) -> None:
        self.services = services
        self._seed = seed
        self._started = 0
        self._rooms: dict[str, Room] = {}
        self._loading = asyncio.Lock()

    async def room(self, room_id: str) -> Room:
        room = self._rooms.get(room_id)
        if room is None or room.closed:
            async with self._loading:
                room = self._rooms.get(room_id)
                if room is None or room.closed:
                    saved = await asyncio.to_thread(self.services.storage.load, room_id)
                    room = self._admit(Room(saved, self.services))
        room.last_used = time.monotonic()
        return room

    async def new_game(self, wish: NewGame) -> str:
        for team in (wish.home, wish.away):
            built_in_team(team)  # a request never names a file
        for _, coach in wish.coaches:
            if coach is not None and coach not in self.services.opponents:
                hint = did_you_mean(coach, self.services.opponents)
                raise HexHoopsError(f'There is no coach "{coach}"{hint or "."}')
        fixture = arrange(wish.format, wish.home, wish.away)
        sideline = Sideline(orders=dict.fromkeys(SIDES, wish.orders))
        return await self._open(self._tip_off(fixture), wish.coaches, sideline)

    async def rematch(self, room_id: str) -> str:
        saved = (await self.room(room_id)).saved
        match = self._tip_off(saved.match.fixture)
        return await self._open(match, saved.coaches, Sideline(orders=saved.sideline.orders))

    async def import_game(self, source: Source) -> str:
        match, record = await asyncio.to_thread(import_game, source)
        coaches = record.coaches
        if record.result is None:
            match.secret = match.secret or dice.new_secret()
            match.roll_dice()
            # People take the seats of coaches that this server does not have.
            coaches = Coaches(**{s: c for s, c in coaches if c in self.services.opponents})
        return await self._open(match, coaches, Sideline(), imported=True)

    def lesson(self, name: str) -> str:
        if name not in lessons():
            raise NotFoundError("There is no such lesson.")
        return self._admit(Classroom(_new_id(), name, self.services)).saved.id

    async def delete(self, room_id: str) -> None:
        await asyncio.to_thread(self.services.storage.delete, room_id)
        if room := self._rooms.pop(room_id, None):
            room.close()

    def _tip_off(self, fixture: Fixture) -> Match:
        self._started += 1
        seed = None if self._seed is None else f"{self._seed} {self._started}"
        match = opening(fixture, dice.new_secret(seed))
        match.roll_dice()
        return match

    async def _open(
        self, match: Match, coaches: Coaches, sideline: Sideline, imported: bool = False
    ) -> str:
        saved = Saved(_new_id(), 0, match, coaches, sideline)
        await asyncio.to_thread(self.services.storage.add, saved, imported)
        return self._admit(Room(saved, self.services)).saved.id

    def _admit(self, room: Room) -> Room:
        for other in list(self._rooms.values()):
            if not other.is_watched and time.monotonic() - other.last_used > _IDLE_SECONDS:
                self._rooms.pop(other.saved.id).close()
        self._rooms[room.saved.id] = room
        return room


def _new_id() -> str:
    return secrets.token_hex(8)
