"""A class in a bot author's file, as a coach that the rest of the package can call."""

import sys
import traceback
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from types import ModuleType

from hexhoops.coaches.interface import Coach
from hexhoops.coaches.view import view_of
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.refusals import refusal
from hexhoops.engine.state import State
from hexhoops.errors import CoachError, HexHoopsError
from hexhoops.play.game import read_action

DECISION_SECONDS = 60.0  # the time limit of the commands, unless they are given another

# A bot that calls sys.exit() has failed like any other; only Ctrl-C gets through.
_FAILURES = (Exception, SystemExit)


class Bot:
    """Shows a bot author's coach a view, and holds it to a legal answer."""

    def __init__(self, spec: str, path: Path, class_name: str, seed: int) -> None:
        self._spec = spec
        self._path = path
        self._seed = seed
        coach_class = self._class_named(class_name)
        try:
            self._coach = coach_class()
        except _FAILURES as error:
            raise self._error(f"cannot be created: {self._explained(error)}") from error

    def choose(self, state: State) -> Action:
        legal = machine.legal_actions(state)
        try:
            answer = self._coach.choose(view_of(state.copy(), self._seed))
        except _FAILURES as error:
            raise self._error(f"raised {self._explained(error)}") from error
        try:
            action = read_action(answer)
            if action not in legal:
                raise refusal(state, action, legal)
        except HexHoopsError as error:
            raise self._error(f"gave an illegal answer: {error}") from None
        return action

    def _class_named(self, name: str) -> Callable[[], Coach]:
        if not self._path.is_file():
            raise self._error(f"cannot be loaded: there is no file {self._path}")
        try:
            module = _module_at(self._path)
        except _FAILURES as error:
            raise self._error(f"cannot be loaded: {self._explained(error)}") from error
        coaches: dict[str, Callable[[], Coach]] = {
            key: value
            for key, value in vars(module).items()
            if isinstance(value, type) and hasattr(value, "choose") and value is not Coach
        }
        if name not in coaches:
            others = f"; its coaches are {', '.join(coaches)}" if coaches else ""
            lack = f"{self._path.name} has no class {name} with a method choose(self, view)"
            raise self._error(f"cannot be loaded: {lack}{others}")
        return coaches[name]

    def _explained(self, error: BaseException) -> str:
        """An exception, and the last line of the bot's file that it passed through."""
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename == str(self._path)]
        where = place_in(self._path, own[-1].lineno, own[-1].name) if own else ""
        return f"{type(error).__name__}{': ' if str(error) else ''}{error}{where}"

    def _error(self, what: str) -> CoachError:
        return failure(self._spec, what)


def failure(spec: str, what: str) -> CoachError:
    """The error for what a bot did."""
    return CoachError(f'coach "{spec}" {what}')


def place_in(path: Path, line: object, function: str) -> str:
    """The end of a message that points into a bot's file."""
    return f" ({path.name}, line {line}, in {function})"


@cache
def _module_at(path: Path) -> ModuleType:
    """Runs a file once in a process. It can import its neighbors, but they shadow nothing."""
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = ModuleType(f"hexhoops_bot_{blake2b(bytes(path), digest_size=6).hexdigest()}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    # Not by import: cached bytecode can miss an edit made in the second of the last run.
    exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    return module
