"""What one visitor, and all of them together, may ask of a server. docs/hosting.md lists them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, WouldBlock
from throttled import MemoryStore, Throttled, per_duration

from hexhoops.coaches.bot import DECISION_SECONDS
from hexhoops.errors import HexHoopsError
from hexhoops.formats.parsing.source import MAX_FILE_BYTES
from hexhoops.server.errors import LimitError

_COUNTED_KEYS = 20_000  # beyond that, the key that was seen longest ago is forgotten


@dataclass(frozen=True)
class Rate:
    """At most so many at once, and as many more in every so many seconds."""

    most: int
    seconds: int


@dataclass(frozen=True)
class Limits:
    """The defaults are those of `hexhoops serve`."""

    request_bytes: int = 256_000
    upload_bytes: int = 5_000_000
    game_upload_bytes: int = MAX_FILE_BYTES
    league_upload_bytes: int = 128_000_000
    socket_bytes: int = 1_000
    uploads: int = 12  # at a time
    address_uploads: int = 3
    nesting: int = 32
    body_seconds: float = 60

    browser_requests: Rate = Rate(1_000, 10)
    address_requests: Rate = Rate(5_000, 10)  # a cookie costs nothing, so addresses count too
    address_new_games: Rate = Rate(1_000, 2 * 3600)
    address_coach_changes: Rate = Rate(1_000, 2 * 3600)  # names, device links and sign-outs
    address_new_leagues: Rate = Rate(100, 2 * 3600)
    address_answers: Rate = Rate(5_000, 2 * 3600)  # to puzzles
    socket_messages: Rate = Rate(50, 25)

    unfinished_games: int = 200  # for each visitor
    linked_devices: int = 200  # that one coach has ever had
    stored_games: int = 100_000
    leagues: int = 20  # of which one visitor is the commissioner
    league_bytes: int = 100_000_000  # of one league's games, so that its file can be imported
    stored_leagues: int = 10_000
    stored_league_bytes: int = 10_000_000_000
    rooms: int = 2_000  # games in memory
    spectators: int = 100  # of one game
    seat_sockets: int = 20  # of one game
    address_sockets: int = 1_000
    sockets: int = 8_000
    backlog: int = 200  # messages that a socket may be behind

    queued_jobs: int = 250  # of one visitor, in each queue
    queued_reviews: int = 5  # of one visitor
    queued_solves: int = 5  # of one visitor
    solve_positions: int = 300_000  # on the free board
    try_positions: int = 50_000  # for a second try, which then falls back on an estimate
    job_seconds: float = 120
    long_job_seconds: float = 900  # a review, the turn of a bot, or a league game
    decision_seconds: float = DECISION_SECONDS  # of a bot; 0 for no limit but that of its turn
    job_bytes: int = 2_000_000_000

    identity_seconds: float = 2  # how long a server may take to learn of a sign-out
    device_link_seconds: float = 3600
    idle_seconds: float = 600
    abandoned_seconds: float = 3 * 24 * 3600


class RateLimiter:
    """Counts events by key, and raises LimitError at one too many."""

    def __init__(self, rate: Rate, refusal: str) -> None:
        self._refusal = refusal
        self._counts = Throttled(
            using="gcra",
            quota=per_duration(timedelta(seconds=rate.seconds), rate.most),
            store=MemoryStore(options={"MAX_SIZE": _COUNTED_KEYS}),
        )

    def count(self, key: str) -> None:
        if self._counts.limit(f":{key}").limited:  # an empty key is refused
            raise LimitError(self._refusal)


class ConcurrencyLimiter:
    """How many of something each key may hold at a time."""

    def __init__(self, most: int, refusal: Callable[[], HexHoopsError]) -> None:
        self._most = most
        self._refusal = refusal
        self._limiters = WeakValueDictionary[str, CapacityLimiter]()

    @contextmanager
    def hold(self, key: str = "") -> Iterator[None]:
        limiter, holder = self._limiters.setdefault(key, CapacityLimiter(self._most)), object()
        try:
            limiter.acquire_on_behalf_of_nowait(holder)
        except WouldBlock:
            raise self._refusal() from None
        try:
            yield
        finally:
            limiter.release_on_behalf_of(holder)
