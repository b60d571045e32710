"""Every way that the dice can fall, with faces that do the same counted together.

One face stands for its whole group, and the engine plays it.
"""

from functools import lru_cache
from typing import Final

from hexhoops.engine.actions import D6, D20, Action
from hexhoops.engine.events import Grade
from hexhoops.engine.machine import advance, legal_actions
from hexhoops.engine.odds import chance_to_pass, chance_to_react, contest_odds
from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.defense import card_against, card_rating, guards_of
from hexhoops.engine.rules.grabbing import grab_bonus, grab_target
from hexhoops.engine.rules.mistakes import is_foul, mistake_seconds
from hexhoops.engine.rules.outcomes import fixed_target
from hexhoops.engine.rules.rolls import grade_of
from hexhoops.engine.state import State

_Throws = list[tuple[float, list[Action]]]  # each with its chance and its dice

_LOWEST: Final = D20[0]
_HIGHEST: Final = D20[-1]
_NEGLIGIBLE: Final = 1e-12  # what rounding leaves of a chance of 0
_OF_A_SKILL: Final = frozenset(
    ["challenge", "skill_roll", "catch_test", "target_test", "mistake", "free_throw"]
)


class Outcome:
    """Where some dice lead, and the chance of all the dice that lead to the same."""

    def __init__(self, chance: float, dice: list[Action], state: State) -> None:
        self.chance: Final = chance
        self.dice: Final = dice
        self.state: Final = state


def outcomes(state: State) -> list[Outcome]:
    """Of the die or contest that is due. All the dice of a Skill are rolled together."""
    found: list[Outcome] = []
    _roll(state, 1.0, [], found)
    return found


def _roll(state: State, chance: float, rolled: list[Action], found: list[Outcome]) -> None:
    for share, dice in _throws(state):
        if share > _NEGLIGIBLE:
            later = state.copy()
            for die in dice:
                advance(later, die)
            if later.phase in _OF_A_SKILL:
                _roll(later, chance * share, rolled + dice, found)
            else:
                found.append(Outcome(chance * share, rolled + dice, later))


def _throws(state: State) -> _Throws:
    phase, rules, skill = state.phase, state.rules, state.skill
    if phase == "skill_roll" or phase == "challenge":
        return _skill_throws(state)
    if phase == "reaction_test":
        return _test(chance_to_react(state, state.reactor))
    if phase == "catch_test":
        return _test(chance_to_pass(state.ratings[skill.target].hand, rules.catch_target))
    if phase == "target_test":
        return _test(chance_to_pass(state.ratings[skill.target].offensive_bbiq, rules.bbiq_target))
    if phase == "free_throw":
        return _test(chance_to_pass(state.ratings[skill.player].shoot, rules.free_throw_target))
    if phase == "mistake":
        return _mistake_throws(state)
    if (phase == "grab_roll" or phase == "chase_roll") and not state.rolls:
        return _contest_throws(state)
    faces = legal_actions(state)
    return [(1 / len(faces), [face]) for face in faces]


def _test(passes: float) -> _Throws:
    return [(passes, [_HIGHEST]), (1 - passes, [_LOWEST])]


def _mistake_throws(state: State) -> _Throws:
    alike: dict[tuple[int, bool], list[Action]] = {}
    for face in D6:
        effect = (mistake_seconds(state.rules, face.die), is_foul(state.rules, face.die))
        alike.setdefault(effect, []).append(face)
    return [(len(faces) / len(D6), faces[:1]) for faces in alike.values()]


def _skill_throws(state: State) -> _Throws:
    rules, skill = state.rules, state.skill
    challenged = state.phase == "challenge"
    if challenged:
        base = card_rating(state, card_against(skill), state.reactor)
    elif state.reactor != NOBODY:
        base = state.challenge
    else:
        base = fixed_target(rules, len(guards_of(state, skill)) > 0)
    return _by_grade(skill.bonus, base, challenged, rules.perfect_margin, rules.fail_margin)


@lru_cache(maxsize=4096)
def _by_grade(bonus: int, base: int, challenged: bool, perfect: int, fail: int) -> _Throws:
    """Against a Skill Target of `base`, plus the defender's die if it is `challenged`."""
    firsts: list[list[Action]] = [[face] for face in D20] if challenged else [[]]
    alike: dict[Grade, list[list[Action]]] = {}
    for first in firsts:
        target = base + first[0].die if challenged else base
        for face in D20:
            grade = grade_of(face.die, bonus, target, perfect, fail)
            alike.setdefault(grade, []).append([*first, face])
    return [(len(ways) / (len(firsts) * len(D20)), ways[0]) for ways in alike.values()]


def _contest_throws(state: State) -> _Throws:
    """One for each winner, ties rolled again included, and one for all falling short."""
    players = state.queue
    target: int | None = None
    if state.phase == "chase_roll":
        bonuses = [state.ratings[player].defensive_bbiq for player in players]
    else:
        bonuses = [grab_bonus(state, grab) for grab in state.grabs if grab.who in players]
        target = None if state.rerolling else grab_target(state.rules, state.grabs)
    throws: _Throws = []
    left = 1.0
    for index, chance in enumerate(contest_odds(tuple(bonuses), target)):
        dice = [_LOWEST] * len(players)
        dice[index] = _HIGHEST
        throws.append((chance, dice))
        left -= chance
    throws.append((left, [_LOWEST] * len(players)))
    return throws
