"""Writes the changes of all rooms. Those that arrive during one commit share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from hexhoops.server.errors import RowError, StorageError
from hexhoops.server.limits import Limits
from hexhoops.server.storage.games import Games
from hexhoops.server.storage.rows import GameRow, NewRows, Write
from hexhoops.server.visitors import Visitor

_PLAYS_AT_ONCE = 1_000
# A commit costs more than the writes in it, so the busier the server, the longer it gathers them.
_GATHER_SECONDS_A_WRITE = 0.003
_LONGEST_GATHERING = 0.012


class WriteBatcher:
    """One wait for the disk, or for a lock, then serves every move that is due."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._thread = ThreadPoolExecutor(1)
        self._due: list[tuple[Write, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def store(self, write: Write) -> bool:
        """True once it is on disk, and False if the game is no longer as the write expects."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._due.append((write, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await stored

    async def add(self, game: NewRows, visitor: Visitor, limits: Limits) -> None:
        """Stores a new game. A long one goes in parts, with others' moves between them.

        Until its last part it has no seats, so nobody's list shows it.
        """
        parts = [
            game.plays[n : n + _PLAYS_AT_ONCE] for n in range(0, len(game.plays), _PLAYS_AT_ONCE)
        ]
        rows: list[GameRow] = [
            game.row | {"home": None, "away": None, "due": None, "length": n * _PLAYS_AT_ONCE}
            for n in range(1, len(parts))
        ] + [game.row]
        start = replace(game, row=rows[0], plays=game.plays[:_PLAYS_AT_ONCE])
        if not await asyncio.to_thread(self._games.add, start, visitor, limits):
            return
        for before, row, part in zip(rows, rows[1:], parts[1:], strict=False):
            if not await self.store(Write(game.id, row["version"], before["length"], row, part)):
                raise StorageError("The game could not be stored. Try again.")

    def close(self) -> None:
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while batch := self._due:
            self._due = []
            await self._commit(batch)
            if (more := len(batch) - 2) > 0:  # two may meet by chance
                await asyncio.sleep(min(more * _GATHER_SECONDS_A_WRITE, _LONGEST_GATHERING))

    async def _commit(self, batch: list[tuple[Write, asyncio.Future[bool]]]) -> None:
        writes = [write for write, _ in batch]
        try:
            done = await asyncio.wrap_future(self._thread.submit(self._games.update, writes))
        except Exception as error:
            if len(batch) > 1 and isinstance(error, RowError):
                for one in batch:  # so that one game's damage refuses no other game's move
                    await self._commit([one])
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(error)
        else:
            for write, stored in batch:
                if not stored.done():
                    stored.set_result(write in done)
