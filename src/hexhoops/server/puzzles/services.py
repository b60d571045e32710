"""What all puzzles of a server share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from hexhoops.server.limits import Limits, RateLimiter
from hexhoops.server.workers import jobs
from hexhoops.server.workers.fair_queue import FairQueue
from hexhoops.server.workers.pools import LATER, JobLimits, Processes

_AT_ONCE = 2  # so that one visitor's long solve does not keep another's from starting


class PuzzleServices:
    """The workers that solve and estimate, and the limit on answers, each of which is stored."""

    def __init__(self, limits: Limits) -> None:
        self.answers = RateLimiter(limits.address_answers, "Too many answers. Try again later.")
        self.solves = Processes(
            _AT_ONCE,
            FairQueue(_AT_ONCE, limits.queued_solves, "solves"),
            JobLimits(LATER, limits.job_seconds, limits.job_bytes),
            partial(jobs.prepare, "hexhoops.server.puzzles.own_decisions"),
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self.solves.close()
