"""Habits for a ball that nobody holds: grabs, steps away and the chase."""

from hexhoops.coaches.geometry import APART
from hexhoops.engine.actions import Action
from hexhoops.engine.court import HOOPS
from hexhoops.engine.machine import legal_actions
from hexhoops.engine.players import NOBODY, team_of
from hexhoops.engine.rules.grabbing import grab_bonus
from hexhoops.engine.state import State


def scramble(state: State) -> Action:
    """The answer in phase "declare", "step_away" or "chase"."""
    if state.phase == "declare":
        grabs = [action for action in legal_actions(state) if action.kind == "grab"]
        return max(grabs, key=lambda grab: grab_bonus(state, grab))
    if state.phase == "step_away":
        goal = APART[_worth_staying_near(state)]
        return min(legal_actions(state), key=lambda step: goal[step.to])
    return min(legal_actions(state), key=lambda move: _chase_order(state, move))


def _worth_staying_near(state: State) -> int:
    """Where the ball will stop or, once somebody has it, the hoop that he attacks."""
    return state.path[-1] if state.holder == NOBODY else HOOPS[team_of(state.holder)]


def _chase_order(state: State, move: Action) -> tuple[bool, int, int]:
    """Be able to reach the ball next turn, then be nearest, then have the best hands."""
    left = APART[state.ball_hex][move.to]
    player = state.ratings[move.who]
    return left > player.speed, left, -player.hand
