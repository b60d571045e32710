"""Worker processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import Any

from pebble import ProcessPool


def usable_cores() -> int:
    """How many cores this process may run on, which in a container is fewer than there are."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(size: int, prepare: Callable[..., None], *arguments: object) -> ProcessPool:
    """Its processes start with its first job, and each first runs `prepare(*arguments)`."""
    spawn: Any = multiprocessing.get_context("spawn")
    return ProcessPool(size, 0, _start_worker, (prepare, *arguments), spawn)


@contextmanager
def process_pool(size: int, prepare: Callable[[], None]) -> Iterator[ProcessPool]:
    """A pool that does not wait for its jobs at the end, since a bot's may never finish."""
    pool = new_pool(size, prepare)
    try:
        yield pool
    finally:
        pool.stop()
        pool.join()


def new_process(work: Callable[..., None], *arguments: object) -> BaseProcess:
    """One process that runs `work(*arguments)`, and has been started."""
    # Dask's workers are daemons, which may start no process for fear of the orphans that ours
    # never become.
    multiprocessing.current_process().daemon = False
    spawn = multiprocessing.get_context("spawn")
    process = spawn.Process(target=_start_worker, args=(work, *arguments), daemon=True)
    process.start()
    return process


def _start_worker(prepare: Callable[..., None], *arguments: object) -> None:
    # A handler in Python, such as pebble's, would not run until a compiled loop has ended.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
