"""Pools of worker processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(most: int, prepare: Callable[..., None], *arguments: object) -> ProcessPoolExecutor:
    """Processes start as they are needed, up to `most`, and each first runs `prepare`."""
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(most, spawn, _start_worker, (prepare, *arguments))  # type: ignore[arg-type]


def end_pool(pool: ProcessPoolExecutor) -> None:
    """Does not wait for jobs, since a bot's may never end."""
    processes = list((pool._processes or {}).values())  # public only from Python 3.14
    results = pool._result_queue
    pool.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.terminate()
    # Else the pool, and Python's exit, wait for ever for an answer that was half written.
    results._writer.close()  # type: ignore[attr-defined]


def _start_worker(prepare: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
