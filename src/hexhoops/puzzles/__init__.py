"""Puzzles with proven answers: the exact solver, the puzzles that ship, and words for both."""

from hexhoops.errors import TooLargeError
from hexhoops.puzzles.files import Puzzle, shipped
from hexhoops.puzzles.reasons import reason
from hexhoops.puzzles.solution import Choice, Solution
from hexhoops.puzzles.solver.solving import DEFAULT_LIMIT, solve, within_reach
from hexhoops.puzzles.themes import THEMES, Theme
from hexhoops.puzzles.wording import Reply, goal, reply_to, title

__all__ = [
    "DEFAULT_LIMIT",
    "THEMES",
    "Choice",
    "Puzzle",
    "Reply",
    "Solution",
    "Theme",
    "TooLargeError",
    "goal",
    "reason",
    "reply_to",
    "shipped",
    "solve",
    "title",
    "within_reach",
]
