"""What all rooms of a server share."""

import asyncio
import gc
from collections.abc import Sequence
from functools import partial

from hexhoops.coaches.levels import LEVELS
from hexhoops.coaches.loading import coach_named, short_name
from hexhoops.errors import HexHoopsError
from hexhoops.processes import usable_cores
from hexhoops.server.limits import Limits, RateLimiter
from hexhoops.server.rooms.changes.timers import Clock
from hexhoops.server.storage import bookkeeping
from hexhoops.server.storage.database import Database
from hexhoops.server.storage.documents import Documents
from hexhoops.server.storage.games import Games
from hexhoops.server.storage.identities import StoredIdentities
from hexhoops.server.storage.write_batcher import WriteBatcher
from hexhoops.server.workers import jobs
from hexhoops.server.workers.batches import BatchedProcesses
from hexhoops.server.workers.fair_queue import FairQueue
from hexhoops.server.workers.pacing import Pacing
from hexhoops.server.workers.pools import LAST, LATER, PROMPTS, TURNS, JobLimits, Processes, Threads
from hexhoops.server.workers.reviews import Reviews


class Services:
    """The database, the clock and the workers. It closes the database when it is closed."""

    def __init__(self, database: Database, bots: Sequence[str], limits: Limits) -> None:
        """Raises HexHoopsError if one of the bots cannot be used."""
        self.limits = limits
        self.opponents = _opponents(bots)  # each computer coach's name, and how to load it
        self.database = database
        self.games = Games(database)
        self.documents = Documents(database)
        self.identities = StoredIdentities(database, limits)
        self.coach_changes = RateLimiter(
            limits.address_coach_changes, "Too many changes of names or devices. Try again later."
        )
        self.write_batcher = WriteBatcher(self.games)
        self.clock = Clock(bookkeeping.read_clock(database))

        # A pool for each kind of work, so that none queues behind a slower kind. Each has room
        # for two jobs at least, of which one visitor can hold only one.
        cores = usable_cores()
        few, many = min(max(cores, 2), 3), min(2 * cores, 8)
        self.background = Threads(2, limits.queued_jobs)  # loads, undos, lists and the rulebook
        self.document_queue = FairQueue(4, limits.queued_jobs)  # routes for teams and rulesets
        # Standing orders and the free board too.
        self.prompts = BatchedProcesses(
            few, limits.queued_jobs, self._job_limits(PROMPTS), jobs.prepare
        )
        self.turns = self._pool(many, TURNS)  # hints too
        self.unattended = self._pool(few, LATER)  # games in which no person plays
        self.pacing = Pacing(limits.queued_jobs)
        self.files = self._pool(2, LATER)  # imports, exports and replays
        # Typst remembers its last ten documents, at over 100 MB each.
        kit_limits = JobLimits(LATER, limits.job_seconds, limits.job_bytes, own_process=True)
        self.kits = Processes(2, FairQueue(2, limits.queued_jobs), kit_limits, gc.disable)
        # A bot is the host's own program, and may need any amount of memory.
        bot_limits = JobLimits(TURNS, limits.long_job_seconds, None)
        self.bots = Processes(many, FairQueue(many, limits.queued_jobs), bot_limits, jobs.prepare)
        review_limits = JobLimits(LATER, limits.long_job_seconds, limits.job_bytes)
        self.reviews = Reviews(limits.queued_reviews, review_limits)

        self.league_threads = Threads(2, limits.queued_jobs)
        self.league_news = asyncio.Event()  # set when a game has ended, or the computer has work
        self.league_workers = size = min(cores, 8)
        league_limits = JobLimits(LAST, limits.long_job_seconds, limits.job_bytes)
        league_queue = FairQueue(size, limits.queued_jobs)
        prepare = partial(jobs.prepare, "hexhoops.server.leagues.games")
        self.league_games = Processes(size, league_queue, league_limits, prepare)

    def warm_up_for_leagues(self) -> None:
        """Starts workers before the first round needs them, since that takes as long as a round."""
        for _ in range(min(self.league_workers, 3)):
            self.league_games.warm_up()

    async def close(self) -> None:
        pools = (
            self.prompts,
            self.turns,
            self.unattended,
            self.files,
            self.kits,
            self.bots,
            self.reviews,
        )
        await asyncio.gather(*(pool.close() for pool in (*pools, self.league_games)))
        self.league_threads.close()
        self.background.close()
        self.write_batcher.close()
        self.database.close()

    def _pool(self, size: int, niceness: int) -> Processes:
        queue = FairQueue(size, self.limits.queued_jobs)
        return Processes(size, queue, self._job_limits(niceness), jobs.prepare)

    def _job_limits(self, niceness: int) -> JobLimits:
        return JobLimits(niceness, self.limits.job_seconds, self.limits.job_bytes)


def _opponents(bots: Sequence[str]) -> dict[str, str]:
    opponents = {level: level for level in LEVELS}
    for spec in bots:
        coach_named(spec, 0)  # better to fail now than in a game
        if opponents.setdefault(short_name(spec), spec) != spec:
            raise HexHoopsError(f'two coaches are named "{short_name(spec)}"; rename one class')
    return opponents
