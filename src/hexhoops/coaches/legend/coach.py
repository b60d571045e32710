"""The `legend` coach, and the searches behind it as hints and reviews call them."""

from dataclasses import replace
from typing import Final

from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.evaluation.network import Network
from hexhoops.coaches.legend.evaluation.weights_file import built_in_network
from hexhoops.coaches.legend.search.answers import answers
from hexhoops.coaches.legend.search.attack import attack_worth, attacks
from hexhoops.coaches.legend.search.backcourt import in_time
from hexhoops.coaches.legend.search.endings import is_scramble
from hexhoops.coaches.legend.search.exact import (
    best_answer,
    best_attack,
    best_follow_up,
    breaks_played_out,
    has_few_players,
    is_little_left,
    played_out,
)
from hexhoops.coaches.legend.search.options import Budget, Option
from hexhoops.coaches.legend.search.set_ups import breaks, placement, set_ups, set_ups_worth
from hexhoops.coaches.legend.search.settling import follow_ups, scrambles
from hexhoops.coaches.shared.stakes import Scoreline, Stakes
from hexhoops.coaches.shared.variety import near_best
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State

_NEARLY_EQUAL: Final = 0.005  # points
_IN_PLAY: Final = Budget(waves=(4, 4), margin=_NEARLY_EQUAL, replies=6, rounds=3)
_DEFENDING: Final = Budget(waves=(), margin=0.0, replies=6, rounds=2, variety=3)
# With few players, the share of its estimated gain that the other team's Fast Break really brings.
_COUNTER_REALIZED: Final = 2 / 3


class Legend:
    """Plays the option that its search ranks first, or by its seed one that is nearly as good."""

    def __init__(self, network: Network | None = None, seed: int = 0) -> None:
        self._seed = seed
        self._network = network or built_in_network()

    def choose(self, state: State) -> Action:
        evaluator = Evaluator.of(state, self._network, _stakes(state))
        if state.phase == "place":
            return placement(self._seed, state, evaluator)
        if state.phase in ("offense", "skill") and is_little_left(state):
            return best_attack(state, evaluator).actions[0]
        found = options(state, evaluator, _DEFENDING if state.phase == "defense" else _IN_PLAY)
        if state.phase == "defense" and state.skill.kind == "shot" and has_few_players(state):
            return best_answer(state, evaluator, found).actions[0]
        if state.phase == "follow_up" and is_little_left(state):
            return best_follow_up(state, evaluator, found).actions[0]
        if state.phase != "offense":
            return found[0].actions[0]
        worth = [option.worth for option in found]
        return found[near_best(self._seed, state, worth, _NEARLY_EQUAL)].actions[0]


def _stakes(state: State) -> Stakes:
    """Those of the score, but so that he gives up no Shot for a Fast Break that is overrated."""
    stakes = Scoreline(state).stakes
    if state.deciding == state.offense and has_few_players(state):
        return replace(stakes, counter=_COUNTER_REALIZED * stakes.counter)
    return stakes


def options(state: State, evaluator: Evaluator, budget: Budget) -> list[Option]:
    """The choices worth considering, the deciding team's best first."""
    phase = state.phase
    if phase == "place":
        return set_ups(state, evaluator, budget)
    if phase in ("offense", "skill"):
        return in_time(state, evaluator, attacks(state, evaluator, budget))
    if phase == "defense":
        return answers(state, evaluator, budget)
    if phase == "follow_up":
        return follow_ups(state, evaluator)
    if phase == "fast_break":
        closely = has_few_players(state)
        return breaks_played_out(state, evaluator) if closely else breaks(state, evaluator, budget)
    return scrambles(state, evaluator)


def reassessed(
    state: State, evaluator: Evaluator, budget: Budget, option: Option, wary: bool = False
) -> Option:
    """An option's worth anew: by other stakes, say, or with an `exact` budget by a closer look."""
    if budget.exact and state.phase in ("offense", "skill", "defense", "follow_up"):
        return played_out(state, evaluator, option, wary)
    return evaluate_choice(state, evaluator, budget, option.actions)


def evaluate_choice(
    state: State, evaluator: Evaluator, budget: Budget, actions: list[Action]
) -> Option:
    """The worth of a given choice, such as one that a person made, on the scale of `options`."""
    phase = state.phase
    if phase == "place":
        return set_ups_worth(state, evaluator, [actions])[0]
    if phase in ("offense", "skill"):
        return attack_worth(state, evaluator, budget, actions)
    if is_scramble(state):
        found = scrambles(state, evaluator, wanted=actions[0])
    elif phase == "defense":
        found = answers(state, evaluator, budget, wanted=actions[0])
    else:
        found = options(state, evaluator, budget)
    return next(option for option in found if option.actions == actions)
