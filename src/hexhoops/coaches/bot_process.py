"""Gives each of a bot's decisions a time limit, by running the bot in a process that can be ended.

Nothing less stops every bot: a signal or an exception can be caught, a thread cannot be ended, and
none of them interrupts a long call into C. One process serves all the bots that a thread creates.
"""

import faulthandler
import multiprocessing
import os
import pickle
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from math import ceil
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from hexhoops.coaches.bot import Bot, failure, place_in
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.errors import CoachError
from hexhoops.processes import new_process

_LEAST_LOADING_SECONDS = 60.0  # a bot with quick decisions may still import a large library
_GRACE_SECONDS = 5.0  # for a process to end by itself

_numbers = count()
_of_thread = threading.local()


class _Create(NamedTuple):
    number: int
    arguments: tuple[str, Path, str, int]
    in_use: list[int]  # the other bots can be dropped


class _Choose(NamedTuple):
    number: int
    state: State


class _TooSlowError(Exception):
    """`stacks` says where the process's threads were when its time ran out."""

    def __init__(self, stacks: str) -> None:
        self.stacks = stacks


class TimedBot:
    """A `Bot` that has `seconds` for each decision. If it takes longer, that is a CoachError."""

    def __init__(self, spec: str, path: Path, class_name: str, seed: int, seconds: float) -> None:
        self.number = next(_numbers)
        self._spec = spec
        self._path = path
        self._seconds = seconds
        process: _BotProcess | None = getattr(_of_thread, "process", None)
        if process is None or not process.is_alive():
            process = _of_thread.process = _BotProcess()
        self._process = process
        in_use = [bot.number for bot in process.bots]
        request = _Create(self.number, (spec, path, class_name, seed), in_use)
        self._ask(request, max(seconds, _LEAST_LOADING_SECONDS), "was not loaded")
        process.bots.add(self)

    def choose(self, state: State) -> Action:
        action: Action = self._ask(_Choose(self.number, state), self._seconds, "gave no answer")
        return action

    def _ask(self, request: _Create | _Choose, seconds: float, lack: str) -> Any:
        try:
            return self._process.ask(request, seconds)
        except _TooSlowError as slow:
            limit = f"{seconds:g} second{'' if seconds == 1 else 's'}"
            what = f" within {limit}{self._place(slow.stacks)}; --decision-seconds sets the limit"
        except (EOFError, OSError):
            what = ": its process was killed, crashed or ran out of memory"
        raise failure(self._spec, lack + what)

    def _place(self, stacks: str) -> str:
        """The last line of the bot's file that its main thread, which is listed last, was in."""
        file = str(self._path).encode("ascii", "backslashreplace").decode()
        main_thread = stacks.rpartition("most recent call first")[2]
        found = re.search(rf'File "{re.escape(file)}", line (\d+) in (\S+)', main_thread)
        return place_in(self._path, found[1], found[2]) if found else ""


@contextmanager
def ending_bots() -> Iterator[None]:
    """After the block, this thread's bots end as a program does, so that their files are whole."""
    try:
        yield
    finally:
        if process := vars(_of_thread).pop("process", None):
            process.end(_GRACE_SECONDS)


class _BotProcess:
    def __init__(self) -> None:
        self.bots = WeakSet[TimedBot]()
        self._connection, requests = multiprocessing.Pipe()
        self._stacks, stacks = multiprocessing.Pipe(duplex=False)
        with requests, stacks:
            self._process = new_process(_serve, requests, stacks)
        with suppress(EOFError):  # the first request will find that it has gone
            self._connection.recv()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def ask(self, request: _Create | _Choose, seconds: float) -> Any:
        """The answer. Raises what the bot raised, _TooSlowError or EOFError."""
        try:
            # `send` would use the server's reducers, which the bot would import in its own time.
            self._connection.send_bytes(pickle.dumps((request, seconds)))
            # In short waits, so that a run that is suspended and resumed loses only one of them.
            waits = ceil(seconds)
            if not any(self._connection.poll(seconds / waits) for _ in range(waits)):
                raise _TooSlowError(self._last_stacks())
            answer = self._connection.recv()
        except BaseException:  # Ctrl-C too, after which the next answer would be the wrong one
            self.end(0)
            raise
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def end(self, patience: float) -> None:
        self._connection.close()
        self._stacks.close()
        self._process.join(patience)
        self._process.kill()
        self._process.join()

    def _last_stacks(self) -> str:
        """Has the process write where its threads are, and end. Windows has no signal for that."""
        if sys.platform != "win32" and self._process.pid:
            os.kill(self._process.pid, signal.SIGUSR1)
            self._process.join(_GRACE_SECONDS)
            if self._stacks.poll():
                return os.read(self._stacks.fileno(), 1_000_000).decode(errors="replace")
        return ""


def _serve(connection: Connection, stacks: Connection) -> None:
    """The process's whole work: it answers requests until the pipe is closed."""
    _behave_like_the_command()
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1, stacks.fileno(), chain=True)
    bots: dict[int, Bot] = {}
    with suppress(EOFError, ConnectionError):
        connection.send("ready")
        while True:
            request, seconds = connection.recv()
            # A bot that holds the GIL would never notice that its parent has been killed.
            _end_after(seconds * (os.cpu_count() or 1) + _GRACE_SECONDS)
            answer: object = None
            try:
                if isinstance(request, _Choose):
                    answer = bots[request.number].choose(request.state)
                else:
                    bots = {number: bots[number] for number in request.in_use}
                    bots[request.number] = Bot(*request.arguments)
            except (CoachError, KeyboardInterrupt) as error:
                answer = error
            _end_after(0)
            connection.send(answer)


def _end_after(cpu_seconds: float) -> None:
    """Has the system end this process once it has computed for so long. 0 calls that off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds)


def _behave_like_the_command() -> None:
    """A bot may read the terminal and start processes, and prints to stderr."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False
    sys.stdout = sys.stderr
    with suppress(OSError):
        sys.stdin = os.fdopen(0, closefd=False)  # multiprocessing has put the null device there
