"""What a room has done in a worker process. Each job is given a state, and never the dice."""

from hexhoops.analysis.prompts import prompt_for
from hexhoops.coaches.loading import coach_named
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.errors import CoachError
from hexhoops.server.messages import Asked, encode


def prepare() -> None:
    """Nothing but to have this module's imports done before the first job."""


def coach_turn(spec: str, seed: int, state: State) -> list[Action]:
    """A computer coach's lines until a die or the other coach is due."""
    coach, side = coach_named(spec, seed), machine.waiting(state)
    actions: list[Action] = []
    while machine.waiting(state) == side:
        try:
            actions.append(coach.choose(state))
        except CoachError:
            if not actions:
                raise
            break  # it fails again at once, and then the game shows where
        machine.apply(state, actions[-1])
    return actions


def standing_order(state: State) -> list[Action]:
    return [coach_named("rookie", 0).choose(state)]


def question(revision: int, state: State) -> str:
    return encode(Asked(revision, prompt_for(state)))
