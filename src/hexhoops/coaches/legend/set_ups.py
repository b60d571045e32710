"""The worth of set-ups: formations for the offense, and a fitted reply for the defense."""

from functools import lru_cache

import numpy as np

from hexhoops.coaches.formations import formations, lay_out, layouts, next_placement
from hexhoops.coaches.legend.grid import Array
from hexhoops.coaches.legend.judge import Judge, Option, on_their_feet, varied
from hexhoops.coaches.legend.network import PLAYS_ON
from hexhoops.engine.actions import BREAK, HALFCOURT, PLACE, Action
from hexhoops.engine.machine import apply_legal
from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.setup import set_up, spots
from hexhoops.engine.state import State


def set_ups(state: State, judge: Judge) -> list[Option]:
    """Ways for the deciding team to finish setting up, its best first."""
    choices = [formation.actions for formation in formations(state)]
    if state.deciding == state.defense:
        at = _fitted_defense(state, judge)
        choices.insert(0, [PLACE[player][int(at[player])] for player in state.queue])
    elif state.holder == NOBODY:
        choices += _with_second_handler(state)
    options = [set_up_worth(state, judge, actions) for actions in choices]
    sign = -1 if state.deciding == state.offense else 1
    return sorted(options, key=lambda option: sign * option.worth)


def set_up_worth(state: State, judge: Judge, actions: list[Action]) -> Option:
    """Of all a team's remaining placements."""
    placed = state.copy()
    for action in actions:
        if placed.phase == "place":
            apply_legal(placed, action)
    at = _fitted_defense(placed, judge) if placed.phase == "place" else np.array(placed.at)
    return Option(actions, float(_worth(placed, judge, at[:, None])[0]))


def _with_second_handler(state: State) -> list[list[Action]]:
    """The same formations with the best ball handler off the ball, to receive it."""
    usual = next_placement(state, layouts(state)[0])
    others = [player for player in state.terms.teams[state.offense] if player != usual.who]
    if not others:
        return []
    first = PLACE[max(others, key=lambda player: state.ratings[player].passing)][usual.to]
    placed = state.copy()
    apply_legal(placed, first)
    return [[first, *rest.actions] for rest in formations(placed)]


def _fitted_defense(state: State, judge: Judge) -> Array:
    """From its best formation, each defender still to be placed takes his best hex in turn."""
    starts = []
    for layout in layouts(state):
        placed = state.copy()
        lay_out(placed, layout)
        starts.append(placed.at)
    at: Array = np.array(starts[_worth(state, judge, np.array(starts).T).argmin()])
    near = judge.charts.from_hoop <= judge.charts.from_hoop[state.at[state.holder]] + 1
    for defender in state.queue:
        taken = set(at.tolist())
        hexes = [hex_ for hex_ in spots(state.offense, 0) if hex_ not in taken and near[hex_]]
        tries = varied(at, defender, np.array([at[defender], *hexes]))
        at = tries[:, _worth(state, judge, tries).argmin()]
    return at


def _worth(state: State, judge: Judge, at: Array) -> Array:
    worth: Array = judge.worth(at, state.holder, state.shot_clock)[PLAYS_ON]
    return worth


@lru_cache(maxsize=256)
def half_court_worth(judge: Judge) -> float:
    """Of the offense's best formation, before anybody is placed."""
    state = State(judge.charts.terms)
    state.offense = judge.charts.offense
    set_up(state)
    return max(set_up_worth(state, judge, each.actions).worth for each in formations(state))


def breaks(state: State, judge: Judge) -> list[Option]:
    """X16, the better first."""
    at = on_their_feet(state)[:, None]
    running = float(judge.worth(at, state.holder, state.rules.fast_break)[PLAYS_ON, 0])
    options = [Option([BREAK], running), Option([HALFCOURT], half_court_worth(judge))]
    return sorted(options, key=lambda option: -option.worth)
