"""Plays games on a Dask cluster, which replays any that a lost worker had begun."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from time import monotonic

from distributed import Client, Future

from hexhoops.errors import HexHoopsError
from hexhoops.lab.running import PENDING_PER_WORKER, in_order, play_packed
from hexhoops.lab.studies import Task
from hexhoops.lab.tally import Result

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2


def play_on_cluster(tasks: Iterable[Task], address: str, seconds: float) -> Iterator[Result]:
    """Yields each task's result in order, played by the workers of the scheduler at `address`."""
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise HexHoopsError(f'no Dask scheduler answers at "{address}": {error}') from None
    ours = _version()
    threads, counted = 0, -float(_RECOUNT_SECONDS)

    def submit(series: bytes, number: int) -> Future[Result]:
        future: Future[Result] = client.submit(_play, ours, series, number, seconds, pure=False)
        return future

    def most_pending() -> int:
        """Recounts the workers' threads now and then, since workers join and leave."""
        nonlocal threads, counted
        if monotonic() > counted + _RECOUNT_SECONDS:
            threads, counted = sum(client.nthreads().values()), monotonic()
            if not threads:
                print(f"Waiting for a worker to join {address}", file=sys.stderr)
        return PENDING_PER_WORKER * max(threads, 1)

    try:
        yield from in_order(tasks, submit, Future.result, most_pending)
    except HexHoopsError:
        raise
    except Exception as error:  # Dask passes on whatever went wrong in any of its processes
        cause = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
        raise HexHoopsError(
            f'the cluster at "{address}" failed ({cause}). Its scheduler must stay up, and it and '
            f"every worker need Hex Hoops {ours}"
        ) from None
    finally:
        client.close()


def _play(wanted: str, series: bytes, number: int, seconds: float) -> Result:
    if (installed := _version()) != wanted:
        raise HexHoopsError(f"a worker has Hex Hoops {installed}, but this is {wanted}")
    return play_packed(series, number, seconds)


@cache
def _version() -> str:
    return version("hexhoops")
