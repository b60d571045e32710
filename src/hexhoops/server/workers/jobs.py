"""What a room has done in a worker process. Each job is given a state, and never the dice."""

import gc
import pickle
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from multiprocessing.reduction import ForkingPickler

import orjson

from hexhoops.analysis.prompts import prompt_for
from hexhoops.analysis.prompts.compact import compacted
from hexhoops.analysis.prompts.dice import die_prompt
from hexhoops.analysis.prompts.set_up import set_up_prompt
from hexhoops.coaches.loading import coach_named
from hexhoops.coaches.shared.formations import formations
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State, Terms
from hexhoops.errors import CoachError
from hexhoops.server.protocol.messages import Asked

_GAMES_REMEMBERED = 1024


@lru_cache(_GAMES_REMEMBERED)
def _reduced(terms: Terms) -> tuple[Callable[[bytes], Terms], tuple[bytes]]:
    return _terms_in, (pickle.dumps(terms),)


@lru_cache(_GAMES_REMEMBERED)
def _terms_in(pickled: bytes) -> Terms:
    terms: Terms = pickle.loads(pickled)
    return terms


# A game's rules and ratings are most of each state that is sent, and they never change.
ForkingPickler.register(Terms, _reduced)


def prepare(*modules: str) -> None:
    """Runs in a new worker, so that this module and these are imported before its first job."""
    for module in modules:
        import_module(module)
    collect_garbage_rarely()


def collect_garbage_rarely() -> None:
    """Little here makes cycles, and every game waits while Python looks for them."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


def coach_turn(spec: str, seed: int, state: State, seconds: float) -> list[Action]:
    """A computer coach's lines until a die or the other coach is due. A bot has `seconds` each."""
    coach, side = coach_named(spec, seed, seconds), machine.waiting(state)
    actions: list[Action] = []
    while machine.waiting(state) == side:
        try:
            actions.append(coach.choose(state))
        except CoachError:
            if not actions:
                raise
            break  # it fails again in the next job, and then the game shows where
        machine.apply(state, actions[-1])
    return actions


def suggested_lines(state: State) -> list[Action]:
    """The answer to one prompt: the formation that it suggests, or else what `rookie` plays."""
    if state.phase == "place":
        name = set_up_prompt(state).suggested
        return next(list(each.actions) for each in formations(state) if each.name == name)
    rookie = coach_named("rookie", 0)
    first = rookie.choose(state)
    machine.apply(state, first)
    return [first, rookie.choose(state)] if state.phase == "skill" else [first]


def question(revision: int, state: State, compact: bool) -> str:
    """The message that asks a person for their choice, or for a real die."""
    prompt = die_prompt(state) if machine.die_due(state) else prompt_for(state)
    asked = Asked(revision, prompt)
    # Prompts are plain dataclasses, which orjson writes in under half of pydantic's time.
    return orjson.dumps(vars(asked) | {"prompt": compacted(prompt)} if compact else asked).decode()
