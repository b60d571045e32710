"""Where slow work is done, so that the event loop stays free. Each pool has a fair queue."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

from hexhoops.errors import HexHoopsError
from hexhoops.processes import new_pool
from hexhoops.server.errors import BusyError
from hexhoops.server.visitors import Account
from hexhoops.server.workers.fair_queue import FairQueue

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

# Events go out first, then prompts, then the computer's turns, and then all that can wait.
PROMPTS, TURNS, LATER, LAST = 1, 3, 8, 10  # as the niceness of their processes

_GRACE_SECONDS = 0.5  # for a cancelled job to end by itself, which is cheaper than a new process


class Threads:
    """For work on objects that cannot be sent to a process. It slows the event loop down."""

    def __init__(self, size: int, share: int) -> None:
        self.queue = FairQueue(size, share)
        self._executor = ThreadPoolExecutor(size)

    async def run(
        self, account: Account, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """The job's answer, once the visitor's turn has come."""
        async with self.queue.slot(account):
            return await asyncio.get_running_loop().run_in_executor(self._executor, job, *arguments)

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


@dataclass(frozen=True)
class JobLimits:
    """What a job in a worker process may take. A higher `niceness` gives way to other work."""

    niceness: int
    seconds: float
    memory: int | None  # in bytes; only Linux enforces it
    own_process: bool = False  # which ends with the job, and so gives all its memory back


class Processes:
    """Processes, since compiled loops hold the GIL. They start as needed, up to `size`.

    Each runs `prepare` first. A job that is cancelled or runs too long ends with its process.
    """

    def __init__(
        self, size: int, queue: FairQueue, limits: JobLimits, prepare: Callable[[], None]
    ) -> None:
        self.queue = queue
        self._size = size
        self._limits = limits
        self._prepare = prepare
        # Each is a pool of one process, since a pebble pool starts all its processes at once.
        self._workers: set[ProcessPool] = set()
        # The latest first, since its caches are warm. None stands for one that has been stopped.
        self._idle = asyncio.LifoQueue[ProcessPool | None]()
        self._stopping: set[asyncio.Future[None]] = set()

    async def run(
        self, account: Account, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """The job's answer, once the visitor's turn has come."""
        async with self.queue.slot(account):
            return await self.run_in_slot(job, *arguments)

    async def run_in_slot(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """For a caller that holds a slot of `queue` already."""
        worker = await self._idle_worker()
        answer = asyncio.wrap_future(worker.schedule(job, arguments))
        try:
            await asyncio.wait([answer], timeout=self._limits.seconds)
            if not answer.done():
                raise HexHoopsError(
                    f"That took the server more than {self._limits.seconds:g} seconds, "
                    "and was stopped."
                )
            return answer.result()
        except asyncio.CancelledError:
            await asyncio.wait([answer], timeout=_GRACE_SECONDS)
            raise
        except MemoryError:
            raise HexHoopsError("That needs more memory than this server gives a job.") from None
        except (ProcessExpired, BrokenExecutor):
            raise BusyError("One of the server's worker processes died.") from None
        finally:
            self._take_back(worker, answer, reuse=not self._limits.own_process)

    def warm_up(self) -> None:
        """Starts a process ahead of the job that will need it."""
        if self._idle.empty() and len(self._workers) < self._size:
            worker = new_pool(1, _prepare, self._limits, self._prepare)
            self._workers.add(worker)
            ready = asyncio.wrap_future(worker.schedule(os.getpid))
            ready.add_done_callback(lambda _: self._take_back(worker, ready))

    async def close(self) -> None:
        self._size = 0
        for worker in list(self._workers):
            self._stop(worker)
        await asyncio.gather(*self._stopping)

    async def _idle_worker(self) -> ProcessPool:
        """Whichever is free first, so that no job waits for a start if another job ends sooner."""
        while True:
            self.warm_up()
            if worker := await self._idle.get():
                if worker.active:
                    return worker
                self._stop(worker)

    def _take_back(self, worker: ProcessPool, job: asyncio.Future[Any], reuse: bool = True) -> None:
        has_ended = job.done() and not job.cancelled()
        is_sound = has_ended and not isinstance(job.exception(), ProcessExpired | BrokenExecutor)
        if is_sound and reuse:
            self._idle.put_nowait(worker)
        else:
            job.cancel()
            self._stop(worker)
            self._idle.put_nowait(None)  # so that a job that waits starts another

    def _stop(self, worker: ProcessPool) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.stop()
            joined = asyncio.get_running_loop().run_in_executor(None, worker.join)
            self._stopping.add(joined)
            joined.add_done_callback(self._stopping.remove)


def _prepare(limits: JobLimits, prepare: Callable[[], None]) -> None:
    prepare()
    if sys.platform != "win32":
        os.nice(limits.niceness)
    # However nice it is, a process may keep its core for milliseconds after a move has come in.
    # Leagues' games, at LAST, use every core all the same, since a round would take twice as long.
    if sys.platform == "linux" and limits.niceness == LATER:
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[1:] or cores)
    if sys.platform == "linux" and limits.memory:
        import resource

        allowed = resource.getrlimit(resource.RLIMIT_DATA)[1]
        most = limits.memory if allowed == resource.RLIM_INFINITY else min(allowed, limits.memory)
        resource.setrlimit(resource.RLIMIT_DATA, (most, allowed))
