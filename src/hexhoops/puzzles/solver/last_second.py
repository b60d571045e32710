"""The offense's best Shot in the last second before the horizon.

Only a Shot can still score, and all that an answer decides is whether it is open, Guarded or
Blocked. So the engine's odds for those few stand for every answer of the defense.
"""

from typing import Final

from hexhoops.engine.actions import HOLD, SHOT, STEP, Action
from hexhoops.engine.court import HEX_COUNT, distance, in_vision
from hexhoops.engine.movement import full_move, half_move
from hexhoops.engine.odds import skill_odds
from hexhoops.engine.rules.defense import guards_handler, longest_guard_range, reaction_hexes
from hexhoops.engine.rules.skills import shot_range, skill_of, space
from hexhoops.engine.state import Skill, State


class _Points:
    """The expected points of one Shot against each kind of answer."""

    def __init__(self, state: State) -> None:
        shot = skill_of(state, SHOT[0])
        defenders = state.terms.teams[state.defense]
        self.facings: Final = [shot.with_facing(facing) for facing in range(6)]
        self.open: Final = skill_odds(state, shot, False).points
        self.guarded: Final = skill_odds(state, shot, True).points
        self.most: Final = max(self.open, self.guarded)
        # By the blocker, and by how things stand if he fails his test.
        self.blocked_open: Final = {d: skill_odds(state, shot, False, d).points for d in defenders}
        self.blocked_guarded: Final = {
            d: skill_odds(state, shot, True, d).points for d in defenders
        }


class LastSecond:
    """For positions that share their teams, rules and score."""

    def __init__(self) -> None:
        self.examined = 0  # hexes from which a Shot was tried against every answer
        self._points: Final[dict[int, _Points]] = {}

    def best_shot(self, state: State, floor: float) -> tuple[float, list[Action]]:
        """Its expected points and its lines; or `floor` and a hold, if none is worth more."""
        shooter, hoop, reach = state.holder, state.hoop, shot_range(state.rules)
        here = state.at[shooter]
        there = state.copy()
        hexes: list[int] = []
        shots: list[_Points] = []
        for hex_ in [here, *half_move(state, shooter).hexes]:
            if distance(hex_, hoop) <= reach:
                there.at[shooter] = hex_
                points = self._points_of(there)
                if points.most > floor:
                    hexes.append(hex_)
                    shots.append(points)

        best, lines = floor, [HOLD]
        defenders = state.active(state.defense)
        while shots:
            index = _most_promising(shots)
            hex_, points = hexes.pop(index), shots.pop(index)
            if points.most <= best:
                break
            self.examined += 1
            there.at[shooter] = hex_
            for facing in range(6):
                if in_vision(hex_, facing, hoop):
                    value = _answered(there, points.facings[facing], points, defenders, best)
                    if value > best:
                        best = value
                        lines = [SHOT[facing]] if hex_ == here else [STEP[hex_], SHOT[facing]]
        return best, lines

    def _points_of(self, state: State) -> _Points:
        here = state.at[state.holder]
        key = (state.holder * HEX_COUNT + distance(here, state.hoop)) * HEX_COUNT
        key = (key + space(state, here)) * 2 + (1 if state.rhythm else 0)
        points = self._points.get(key)
        if points is None:
            points = self._points[key] = _Points(state)
        return points


def _most_promising(shots: list[_Points]) -> int:
    best = 0
    for index in range(1, len(shots)):
        if shots[index].most > shots[best].most:
            best = index
    return best


def _answered(
    state: State, shot: Skill, points: _Points, defenders: list[int], floor: float
) -> float:
    """A Shot's points against the best answer, or against any that holds it to `floor`."""
    guards = [defender for defender in defenders if guards_handler(state, shot, state.at[defender])]
    is_guarded = len(guards) > 0
    least = points.guarded if is_guarded else points.open
    # A ruleset may make a Guard a help to the shooter, and then a lone guard walks away.
    changed = points.open if is_guarded else points.guarded
    blocked = points.blocked_guarded if is_guarded else points.blocked_open
    here, guard_range = state.at[shot.player], longest_guard_range(state.rules)
    for defender in defenders:
        if least <= floor:
            break
        gap = distance(state.at[defender], here) - guard_range
        ratings = state.ratings[defender]
        decides = not is_guarded or (len(guards) == 1 and guards[0] == defender)
        if changed < least and decides and gap <= ratings.speed:
            for hex_ in full_move(state, defender).hexes:
                if guards_handler(state, shot, hex_) != is_guarded:
                    least = changed
                    break
        may_block = blocked[defender] < least and gap <= ratings.half_speed
        if may_block and reaction_hexes(state, shot, defender, half_move(state, defender).hexes):
            least = blocked[defender]
    return least
