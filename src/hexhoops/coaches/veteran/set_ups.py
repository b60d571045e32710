"""The veteran's set-ups, and his choice between a Fast Break and setting up."""

from functools import lru_cache

from hexhoops.coaches.formations import Layout, lay_out, layouts, next_placement
from hexhoops.coaches.scouting import Scouting, scout
from hexhoops.coaches.veteran import handicaps, thumb
from hexhoops.coaches.veteran.outlook import Outlook
from hexhoops.engine.actions import BREAK, HALFCOURT, PLACE, Action
from hexhoops.engine.rules.setup import set_up, spots
from hexhoops.engine.state import State


def placement(state: State, handicap: str) -> Action:
    if state.deciding == state.offense:
        return next_placement(state, _best_attack(scout(state.terms), state.offense, handicap))
    # The best hex for this defender, with those still to come in their best formation.
    placed, defender = _best_defense(state), state.queue[0]
    outlook = Outlook(placed, 0, placed.shot_clock)
    best, least = placed.at[defender], outlook.worth(state.holder)
    for hex_ in spots(state.offense, 0):
        if outlook.tables.from_hoop[hex_] <= outlook.scouting.arc and hex_ not in placed.at:
            outlook.answer(defender, hex_)
            worth = outlook.worth(state.holder)
            if worth < least:
                best, least = hex_, worth
    return PLACE[defender][best]


def break_or_set_up(state: State, handicap: str) -> Action:
    if handicap in (handicaps.ALWAYS_BREAKS, handicaps.NEVER_BREAKS):
        return BREAK if handicap == handicaps.ALWAYS_BREAKS else HALFCOURT
    clock = state.rules.fast_break
    outlook = Outlook(state, 0, clock, handicap)
    needed = thumb.HALF_COURT[min(clock, len(thumb.HALF_COURT) - 1)] * outlook.tables.par
    return BREAK if outlook.worth(state.holder) > needed else HALFCOURT


@lru_cache(maxsize=128)
def _best_attack(scouting: Scouting, offense: int, handicap: str) -> Layout:
    state = State(scouting.terms)
    state.offense = offense
    set_up(state)

    def promise(layout: Layout) -> float:
        return _worth(_best_defense(_after(state, layout)), handicap)

    return max(layouts(state), key=promise)


def _best_defense(state: State) -> State:
    return min([_after(state, layout) for layout in layouts(state)], key=_worth)


def _after(state: State, layout: Layout) -> State:
    placed = state.copy()
    lay_out(placed, layout)
    return placed


def _worth(placed: State, handicap: str = handicaps.NONE) -> float:
    return Outlook(placed, 0, placed.shot_clock, handicap).worth(placed.holder)
