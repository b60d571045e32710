"""Plays games in this process or in worker processes. Results come in the order of their tasks.

`seconds` is the time that a bot has for each decision, or 0 for no limit.
"""

import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from pebble import ProcessExpired

from hexhoops.errors import HexHoopsError
from hexhoops.lab.series import Series
from hexhoops.lab.studies import Task
from hexhoops.lab.tally import Result, result_of
from hexhoops.processes import process_pool

# Games handed out ahead of the oldest unfinished one, for each worker. It bounds the memory.
PENDING_PER_WORKER = 8

Pending = TypeVar("Pending")


def play_here(tasks: Iterable[Task], seconds: float) -> Iterator[Result]:
    """Yields each task's result, played in this process."""
    for series, number in tasks:
        yield result_of(series.play(number, seconds), number)


def play_in_processes(tasks: Iterable[Task], jobs: int, seconds: float = 0) -> Iterator[Result]:
    """Yields each task's result in order, played by `jobs` worker processes."""
    with process_pool(jobs, _print_to_stderr) as pool:

        def submit(series: bytes, number: int) -> Future[Result]:
            return pool.schedule(play_packed, (series, number, seconds))

        with _ctrl_c_ignored():  # the workers inherit this, and so start without a traceback
            pool.schedule(int)
        try:
            yield from in_order(tasks, submit, Future.result, lambda: PENDING_PER_WORKER * jobs)
        except (ProcessExpired, BrokenExecutor):
            raise HexHoopsError(
                "a worker process died: it was killed, ran out of memory, or a bot ended it"
            ) from None


def in_order(
    tasks: Iterable[Task],
    submit: Callable[[bytes, int], Pending],
    collect: Callable[[Pending], Result],
    most_pending: Callable[[], int],
) -> Iterator[Result]:
    """Submits tasks, `most_pending()` at a time at most, and yields the results in order."""
    waiting, pending = iter(tasks), deque[Pending]()
    packed: dict[int, bytes] = {}
    while True:
        for series, number in islice(waiting, max(most_pending() - len(pending), 0)):
            if id(series) not in packed:
                packed[id(series)] = pickle.dumps(series)
            pending.append(submit(packed[id(series)], number))
        if not pending:
            return
        yield collect(pending.popleft())


def play_packed(series: bytes, number: int, seconds: float) -> Result:
    """A worker's job: plays one game of a pickled series."""
    return result_of(_unpacked(series).play(number, seconds), number)


@lru_cache(maxsize=512)
def _unpacked(series: bytes) -> Series:
    """The same object each time, so that coaches keep the tables that they build for it."""
    unpacked: Series = pickle.loads(series)
    return unpacked


def _print_to_stderr() -> None:
    """Whatever a bot prints stays out of the result."""
    sys.stdout = sys.stderr


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
