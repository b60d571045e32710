"""`rookie`: sound habits, and no lookahead."""

from hexhoops.coaches import rookie_defense, rookie_offense
from hexhoops.coaches.formations import Layout, layouts, next_placement
from hexhoops.coaches.scramble import scramble
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State


class Rookie:
    def choose(self, state: State) -> Action:
        phase = state.phase
        if phase == "place":
            return next_placement(state, usual_layout(state))
        if phase == "offense" or phase == "skill":
            return rookie_offense.attack(state)
        if phase == "follow_up":
            return rookie_offense.follow_up(state)
        if phase == "fast_break":
            return rookie_offense.break_or_set_up(state)
        if phase == "defense":
            return rookie_defense.defend(state)
        return scramble(state)


def usual_layout(state: State) -> Layout:
    """Each in turn. Only the possession decides, so that all its placements agree."""
    choices = layouts(state)
    if state.deciding == state.offense:
        return choices[(state.possession // 2 + 1) % len(choices)]
    return choices[(state.possession // 4 + 1) % len(choices)]
