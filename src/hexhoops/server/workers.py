"""Worker processes. Compiled loops hold the GIL, so nothing slow runs in the server's own."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from hexhoops.errors import HexHoopsError

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

SPAWN = multiprocessing.get_context("spawn")


class Workers:
    """Processes start as they are needed, up to `most`, and each first runs `prepare`."""

    def __init__(self, most: int, prepare: Callable[..., None], *arguments: object) -> None:
        self._most = most
        self._start = (prepare, *arguments)
        self._pool = self._new_pool()

    async def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            raise HexHoopsError("A worker process died. Reload the page to go on.") from None

    def warm_up(self) -> None:
        self._pool.submit(os.getpid)

    def close(self) -> None:
        """Does not wait for jobs, since a bot's may never end."""
        processes = list((self._pool._processes or {}).values())  # public only from Python 3.14
        self._pool.shutdown(wait=False, cancel_futures=True)
        for process in processes:
            process.terminate()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._most, SPAWN, _start_worker, self._start)  # type: ignore[arg-type]


def _start_worker(prepare: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()
    prepare(*arguments)


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
