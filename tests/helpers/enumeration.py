"""Expectiminimax at its plainest, to hold the solver to: every line and face, and no cuts."""

from itertools import product

from hexhoops.engine import machine

_CONTESTS = ("grab_roll", "chase_roll")
_NEVER_SCORES = ("distance", "declare", "step_away", "chase", "follow_up", *_CONTESTS)


def played(state, actions):
    later = state.copy()
    for action in actions:
        machine.advance(later, action)
    return later


def snapshot(state):
    """All of a state that play can change, but for what only the last die needed."""
    skill = state.skill
    return (
        *(state.phase, state.possession, state.shot_clock, state.holder, state.rhythm),
        *(*state.score, *state.at, *state.off_balance, state.grade, state.reactor),
        *(skill.kind, skill.player, skill.facing, skill.target, skill.bonus, skill.points),
        state.reaction_hex if state.phase == "reaction_test" else None,
        state.challenge if state.phase == "skill_roll" else None,
        (state.mistake_by, state.after_mistake) if state.phase == "mistake" else None,
        *(state.ball, state.origin, state.first_hex, state.heading, state.traveled),
        *(tuple(state.path), tuple(state.had_chance), tuple(state.grabs), tuple(state.queue)),
        (tuple(roll.die for roll in state.rolls), state.rerolling),
        state.chasing,
    )


def every_face(state):
    """Each state that the next die, or the rest of a contest's round, leads to, with its chance.

    A round that only leads to the same round again is left out, and the others share its chance.
    """
    dice = len(state.queue) if state.phase in _CONTESTS else 1
    ways, start = {}, snapshot(state)
    for faces in product(machine.legal_actions(state), repeat=dice):
        later = played(state, faces)
        ways.setdefault(snapshot(later), []).append(later)
    ways.pop(start, None)
    total = sum(map(len, ways.values()))
    return [(len(alike) / total, alike[0]) for alike in ways.values()]


class Enumeration:
    """The offense's expected points from `start`. It uses only the engine's two verbs."""

    def __init__(self, start):
        self.start = start
        self.known = {}

    def after(self, state, actions, seconds):
        return self.reached(played(state, actions), seconds)

    def reached(self, state, seconds):
        return self.value(state, seconds - (state.phase == "offense"))

    def value(self, state, seconds):
        start = self.start
        if self.is_over(state, seconds):
            return state.score[start.offense] - start.score[start.offense]
        key = (snapshot(state), seconds)
        if key not in self.known:
            self.known[key] = self.weighed(state, seconds)
        return self.known[key]

    def is_over(self, state, seconds):
        if seconds == 0 or state.possession != self.start.possession:
            return True
        no_shot = state.phase == "defense" and state.skill.kind != "shot"
        spent = seconds == 1 and (no_shot or state.phase in _NEVER_SCORES)
        return spent or state.phase in ("place", "over")

    def weighed(self, state, seconds):
        if machine.die_due(state):
            return sum(chance * self.reached(later, seconds) for chance, later in self.dice(state))
        values = [self.after(state, [line], seconds) for line in machine.legal_actions(state)]
        return max(values) if state.deciding == self.start.offense else min(values)

    def dice(self, state):
        return every_face(state)
