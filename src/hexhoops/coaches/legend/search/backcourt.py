"""Keeps the offense from waiting in its own half until the shot clock has run out.

Self-play seldom gets there, and the network overrates a teammate who is free near the hoop but out
of any Pass's reach. Second after second, a Move then looks better than a Skill with its risk.
"""

import math
from typing import Final

from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.evaluation.shots import stride
from hexhoops.coaches.legend.search.attack import attacks
from hexhoops.coaches.legend.search.options import Budget, Option
from hexhoops.coaches.shared.geometry import APART
from hexhoops.engine.court import HALVES
from hexhoops.engine.state import State

_SPARE_SECONDS: Final = 2  # one for the Shot, and one for a Dribble that stalls
_EVERY_SORT: Final = Budget(waves=(10, 3), margin=math.inf, replies=6, rounds=3, variety=10)


def in_time(state: State, evaluator: Evaluator, found: list[Option]) -> list[Option]:
    """The offense's options, but only Skills of some worth once the ball has to be brought up."""
    if _is_skill(found[0]) or not _is_late(state):
        return found
    every_sort = attacks(state, evaluator, _EVERY_SORT)
    return [option for option in every_sort if _is_skill(option) and option.worth > 0] or found


def _is_skill(option: Option) -> bool:
    return option.actions[-1].kind not in ("move", "hold")


def _is_late(state: State) -> bool:
    ball = state.at[state.holder]
    dribbles = math.ceil(APART[state.hoop][ball] / stride(state.ratings[state.holder]))
    return ball not in HALVES[state.offense] and state.shot_clock <= dribbles + _SPARE_SECONDS
