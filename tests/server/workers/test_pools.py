"""Real worker processes."""

import asyncio
import os
import sys
import time

import psutil
import pytest

from hexhoops.errors import HexHoopsError
from hexhoops.server.errors import BusyError
from hexhoops.server.visitors import Account
from hexhoops.server.workers.batches import BatchedProcesses
from hexhoops.server.workers.fair_queue import FairQueue
from hexhoops.server.workers.pools import LATER, TURNS, JobLimits, Processes
from hexhoops.server.workers.reviews import Reviews

ANN, BOB = Account("a", "ann"), Account("a", "bob")


def with_a_pool(test, seconds=60, niceness=0):
    async def run():
        pool = Processes(1, FairQueue(1, 5), JobLimits(niceness, seconds, 10**9), int)
        try:
            first = await pool.run(ANN, os.getpid)
            await test(pool, first)
            return first, await pool.run(BOB, os.getpid)
        finally:
            await pool.close()

    first, last = asyncio.run(asyncio.wait_for(run(), 120))
    assert not any(map(psutil.pid_exists, (first, last)))
    return "same process" if first == last else "new process"


def test_a_worker_that_dies_is_replaced():
    async def crash(pool, _):
        with pytest.raises(BusyError, match="died"):
            await pool.run(ANN, os._exit, 1)

    assert with_a_pool(crash) == "new process"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux binds a process to cores")
@pytest.mark.parametrize(("niceness", "spared"), [(TURNS, 0), (LATER, 1)])
def test_work_that_can_wait_leaves_a_core_to_live_games(niceness, spared):
    async def count_cores(_, worker):
        assert len(os.sched_getaffinity(worker)) == max(len(os.sched_getaffinity(0)) - spared, 1)

    with_a_pool(count_cores, niceness=niceness)


def test_a_job_that_takes_too_long_is_stopped():
    async def hang(pool, _):
        with pytest.raises(HexHoopsError, match="more than 2 seconds"):
            await pool.run(ANN, time.sleep, 1000)

    assert with_a_pool(hang, seconds=2) == "new process"


def test_a_cancelled_job_is_stopped():
    async def cancel(pool, _):
        job = asyncio.create_task(pool.run(ANN, time.sleep, 1000))
        await asyncio.sleep(0.05)
        job.cancel()

    assert with_a_pool(cancel) == "new process"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_a_job_that_needs_too_much_memory_is_refused():
    async def hoard(pool, _):
        with pytest.raises(HexHoopsError, match="more memory"):
            await pool.run(ANN, bytearray, 2 * 10**9)

    assert with_a_pool(hoard) == "same process"


def test_jobs_that_go_together_each_get_their_own_answer_or_error():
    async def divide():
        pool = BatchedProcesses(1, 5, JobLimits(0, 60, None), int)
        jobs = [pool.run(Account("a", str(n)), divmod, 60, n) for n in range(20)]
        answers = await asyncio.gather(*jobs, return_exceptions=True)
        await pool.close()
        return answers

    error, *answers = asyncio.run(divide())
    assert (type(error), answers) == (ZeroDivisionError, [divmod(60, n) for n in range(1, 20)])


def test_one_visitors_reviews_leave_room_for_anothers_and_end_with_their_games():
    async def ask():
        reviews, started = Reviews(2, JobLimits(0, 60, None)), []

        async def poll(account, game):
            async def read():
                started.append(game)
                await asyncio.Event().wait()

            reviews.poll(account, game, 0, read)
            await asyncio.sleep(0.01)

        for game in "aba":
            await poll(ANN, game)
        with pytest.raises(BusyError, match="Too many of your reviews"):
            await poll(ANN, "c")
        await poll(BOB, "d")
        reviews.cancel("a")
        await asyncio.sleep(0.01)
        await poll(ANN, "c")
        await reviews.close()
        return started

    assert asyncio.run(ask()) == ["a", "d", "b"]


def test_a_job_with_its_own_process_leaves_none_behind():
    async def run():
        pool = Processes(1, FairQueue(1, 5), JobLimits(0, 60, None, own_process=True), int)
        try:
            pids = await asyncio.gather(pool.run(ANN, os.getpid), pool.run(BOB, os.getpid))
            while any(map(psutil.pid_exists, pids)):
                await asyncio.sleep(0.05)
            return pids
        finally:
            await pool.close()

    first, second = asyncio.run(asyncio.wait_for(run(), 120))
    assert first != second
