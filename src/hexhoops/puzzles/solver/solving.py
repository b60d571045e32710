"""Solves one decision: the exact value of every choice, and the play that follows each."""

from dataclasses import replace

from hexhoops.coaches.legend.search.endings import after, is_scramble
from hexhoops.engine.actions import HOLD, Action
from hexhoops.engine.machine import die_due, legal_actions
from hexhoops.engine.state import State
from hexhoops.errors import HexHoopsError, TooLargeError
from hexhoops.puzzles.solution import Choice, Solution
from hexhoops.puzzles.solver.dice import Outcome, outcomes
from hexhoops.puzzles.solver.search import Search, seconds_left

DEFAULT_LIMIT = 3_000_000  # positions
MOST_SECONDS = 4  # each one multiplies the work by hundreds, so no limit reaches further
_USUAL_REACH = 2  # seconds
_UNSOLVED_PHASES = ("tip_off", "place", "fast_break")
_DIGITS = 9  # beyond them, sums of the same chances in another order may differ


def solve(state: State, limit: int = DEFAULT_LIMIT, seconds: int | None = None) -> Solution:
    """Proves a position, or raises TooLargeError. Without `seconds`, it looks to its `horizon`."""
    return Solver(state, limit, seconds).solution()


def horizon(state: State) -> int:
    """The seconds on the shot clock. A Rebound that is already in the air gets its put-back."""
    return max(state.shot_clock, 2 if state.ball == "rebound" else 1)


def within_reach(state: State) -> bool:
    """A guess, which costs nothing, at whether a decision is worth trying to solve."""
    return state.phase not in (*_UNSOLVED_PHASES, "over") and horizon(state) <= _USUAL_REACH


def whole_choices(state: State) -> list[list[Action]]:
    """The lines of every choice of a decision. A Half-Move comes with each Skill after it."""
    found = []
    for action in legal_actions(state):
        if action.kind == "step":
            found += [[action, skill] for skill in legal_actions(after(state, [action]))]
        else:
            found.append([action])
    return found


class Solver:
    """One position's proof, in two stages. Either may raise TooLargeError."""

    def __init__(self, state: State, limit: int, seconds: int | None = None) -> None:
        self._state = state
        self._seconds = horizon(state) if seconds is None else seconds
        self._search = Search(state, limit)
        self._values: Solution | None = None
        if state.phase == "over":
            raise HexHoopsError("The game is over, so there is nothing to solve.")
        if state.phase in _UNSOLVED_PHASES:
            raise TooLargeError(
                "This position is too large to prove: a whole possession lies ahead of it."
            )
        if self._seconds > MOST_SECONDS:
            raise TooLargeError(
                f"This position is too large to prove: it has {self._seconds} seconds to go. "
                f"Most positions with {_USUAL_REACH} or fewer can be proven."
            )

    def values(self) -> Solution:
        """The value of every choice, without the play that follows it."""
        if self._values is None:
            state, search, seconds = self._state, self._search, self._seconds
            lines = [] if die_due(state) else whole_choices(state)
            choices = [Choice(actions, self._value_of(actions), []) for actions in lines]
            choices.sort(key=lambda choice: choice.value, reverse=state.deciding == state.offense)
            value = choices[0].value if choices else round(search.value(state, seconds), _DIGITS)
            self._values = Solution(seconds, value, search.positions, choices)
        return self._values

    def solution(self) -> Solution:
        """The values, and the play that follows each choice."""
        values = self.values()
        choices = [self._followed(choice) for choice in values.choices]
        return replace(values, positions=self._search.positions, choices=choices)

    def _value_of(self, actions: list[Action]) -> float:
        before = after(self._state, actions[:-1])
        return round(self._search.value_after(before, actions[-1], self._seconds), _DIGITS)

    def _followed(self, choice: Choice) -> Choice:
        later = after(self._state, choice.actions)
        seconds = seconds_left(later, self._seconds)
        keeps = round(self._keeps(later, seconds), _DIGITS) if is_scramble(self._state) else None
        return replace(choice, then=self._main_line(later, seconds), keeps=keeps)

    def _main_line(self, state: State, seconds: int) -> list[Action]:
        """It ends at a Shot's die, or where no more points can come."""
        line: list[Action] = []
        while not self._search.is_past_horizon(state, seconds):
            if not die_due(state):
                if state.phase != "defense" and self._search.value(state, seconds) == 0:
                    break
                lines = self._plainest(state, seconds)
            elif seconds == 1 or (state.skill.kind == "shot" and state.ball is None):
                break
            else:
                shares = {each: self._share(each, seconds) for each in outcomes(state)}
                main = max(shares, key=lambda each: shares[each])
                if shares[main] == 0:
                    break
                lines = main.dice
            line += lines
            state = after(state, lines)
            seconds = seconds_left(state, seconds)
        return line

    def _plainest(self, state: State, seconds: int) -> list[Action]:
        """A best line. A last answer that changes nothing would mislead, so then it is a hold."""
        search = self._search
        if seconds == 1 and state.phase == "defense":
            held = search.value_after(state, HOLD, seconds)
            if round(held - search.value(state, seconds), _DIGITS) == 0:
                return [HOLD]
        return search.best_lines(state, seconds)

    def _share(self, outcome: Outcome, seconds: int) -> float:
        left = seconds_left(outcome.state, seconds)
        return round(outcome.chance * self._search.value(outcome.state, left), _DIGITS)

    def _keeps(self, state: State, seconds: int) -> float:
        """The chance that the offense begins another second with the ball, with best play."""
        if state.phase == "offense":
            return 1.0
        if self._search.is_past_horizon(state, seconds):
            return 0.0
        if die_due(state):
            return sum(each.chance * self._keeps(each.state, seconds) for each in outcomes(state))
        return self._keeps(after(state, self._search.best_lines(state, seconds)), seconds)
