"""Proves a stored puzzle again, under the ruleset that it carries."""

from math import isclose

from hexhoops.errors import HexHoopsError
from hexhoops.puzzles.files import Puzzle, joined
from hexhoops.puzzles.mining.standards import flaw
from hexhoops.puzzles.solver.solving import DEFAULT_LIMIT, Solver
from hexhoops.puzzles.wording import main_line

_ROUNDING = 1e-8


def fault(puzzle: Puzzle) -> str | None:
    """What is wrong with it, or None."""
    stored = puzzle.solution
    try:
        state = puzzle.state()
        proven = Solver(state, max(DEFAULT_LIMIT, puzzle.positions), puzzle.seconds).values()
        values = {joined(choice.actions): choice.value for choice in proven.choices}
        if sorted(joined(choice.actions) for choice in stored.choices) != sorted(values):
            return "its choices are not the legal ones"
        for choice in stored.choices:
            lines = joined(choice.actions)
            if not isclose(choice.value, values[lines], abs_tol=_ROUNDING):
                return f'"{lines}" is worth {values[lines]}, not {choice.value}'
            list(main_line(state, choice))  # raises unless every line of it is legal
    except HexHoopsError as error:
        return str(error)
    if not isclose(stored.value, proven.value, abs_tol=_ROUNDING):
        return "its first answer is not the best"
    return flaw(state, proven)
