"""Slows games between computers down while people play.

A low priority only holds their thinking back. Each of their moves also takes the event loop
and the database for a moment, and unpaced they make hundreds a second.
"""

import asyncio
import math
import time
from collections.abc import Callable

from hexhoops.server.visitors import Account
from hexhoops.server.workers.fair_queue import FairQueue

# So 25 turns a second for one visitor's games, and 100 for everybody's.
_PAUSE_SECONDS, _PAUSES_AT_ONCE = 0.04, 4
_PLAYING_SECONDS = 15  # for which a person's move counts as somebody's playing


class Pacing:
    """Remembers when a game with a person in it last moved."""

    def __init__(self, share: int, now: Callable[[], float] = time.monotonic) -> None:
        self._queue = FairQueue(_PAUSES_AT_ONCE, share)
        self._now = now
        self._last_played = -math.inf

    def note_play(self) -> None:
        self._last_played = self._now()

    async def give_way(self, account: Account) -> None:
        """Comes before each turn of a game in which no person plays."""
        if self._now() < self._last_played + _PLAYING_SECONDS:
            async with self._queue.slot(account):
                await asyncio.sleep(_PAUSE_SECONDS)
