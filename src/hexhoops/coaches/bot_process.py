"""Gives each of a bot's decisions a time limit, by running the bot in a process that can be ended.

Nothing less stops every bot: a signal or an exception can be caught, a thread cannot be ended, and
none of them interrupts a long call into C. One process serves all the bots that a thread creates.
"""

import faulthandler
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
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


class _EndedError(Exception):
    """The process has gone. `stacks` holds its threads' if it ran out of time, else nothing."""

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
        except _EndedError as ended:
            what = f"{lack}: its process was killed, crashed or ran out of memory"
            if ended.stacks:
                limit = f"{seconds:g} second{'' if seconds == 1 else 's'}"
                what = f"{lack} within {limit}{self._place(ended.stacks)}"
                what += "; --decision-seconds sets the limit"
            raise failure(self._spec, what) from None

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
        self._connection, theirs = multiprocessing.Pipe()
        descriptor, path = tempfile.mkstemp(prefix="hexhoops-bot-")
        self._stacks = os.fdopen(descriptor)
        try:
            with theirs:
                self._process = new_process(_serve, theirs, path)
            with suppress(EOFError):  # the first request will find that it has gone
                self._connection.recv()
        finally:
            with suppress(PermissionError):  # Windows cannot remove a file that is open
                Path(path).unlink()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def ask(self, request: _Create | _Choose, seconds: float) -> Any:
        """The answer. Raises what the bot raised, or _EndedError."""
        answered = False
        try:
            with suppress(EOFError, OSError):
                self._connection.send((request, seconds))
                # The process ends itself in time, but its own children may hold the pipe open.
                if self._connection.poll(seconds + _GRACE_SECONDS):
                    answer, answered = self._connection.recv(), True
            if not answered:
                raise _EndedError("" if self._stacks.closed else self._stacks.read())
        finally:
            if not answered:  # Ctrl-C too, after which the next answer would be the wrong one
                self.end(0)
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def end(self, patience: float) -> None:
        self._connection.close()
        self._stacks.close()
        self._process.join(patience)
        self._process.kill()
        self._process.join()


def _serve(connection: Connection, stacks_path: str) -> None:
    """The process's whole work: it answers requests until the pipe is closed."""
    _behave_like_the_command()
    bots: dict[int, Bot] = {}
    with Path(stacks_path).open("w") as stacks, suppress(EOFError, ConnectionError):
        connection.send("ready")
        while True:
            request, seconds = connection.recv()
            # This watchdog needs no GIL, so it works whatever the bot does, even with no parent.
            faulthandler.dump_traceback_later(seconds, exit=True, file=stacks)
            answer: object = None
            try:
                if isinstance(request, _Choose):
                    answer = bots[request.number].choose(request.state)
                else:
                    bots = {number: bots[number] for number in request.in_use}
                    bots[request.number] = Bot(*request.arguments)
            except (CoachError, KeyboardInterrupt) as error:
                answer = error
            faulthandler.cancel_dump_traceback_later()
            connection.send(answer)


def _behave_like_the_command() -> None:
    """A bot may read the terminal and start processes, and prints to stderr."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False
    sys.stdout = sys.stderr
    with suppress(OSError):
        sys.stdin = os.fdopen(0, closefd=False)  # multiprocessing has put the null device there
