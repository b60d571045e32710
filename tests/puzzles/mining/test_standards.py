import pytest

from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine.actions import action_of
from hexhoops.engine.machine import legal_actions
from hexhoops.puzzles import Choice, Solution
from hexhoops.puzzles.mining.games import whole_choice
from hexhoops.puzzles.mining.standards import flaw

from helpers.tabletop import board

STATE = board(h1="H4", a1="H7 block=1", shot_clock=1).play("shot N").state
[ROOKIES] = whole_choice(built_in_coach("rookie", 0), STATE)


def valued(values):
    """Every other answer concedes 1 point."""
    given = {action_of(line): value for line, value in values.items()}
    choices = [Choice([line], given.get(line, 1.0), []) for line in legal_actions(STATE)]
    choices.sort(key=lambda choice: choice.value)
    return Solution(1, choices[0].value, 0, choices)


@pytest.mark.parametrize(
    ("values", "found"),
    [
        ({"block a1 H5": 0.9}, None),
        ({"block a1 H5": 0.95}, "its best choice is not clearly ahead"),
        ({"block a1 H5": 0.5, "hold": 0.52}, "its best choice is not clearly ahead"),
        ({}, "its best choice is not clearly ahead"),
        ({"block a1 H5": 0.5, "hold": 0.5}, "it has more than one best idea"),
        ({ROOKIES.line: 0.5}, "rookie finds its best choice"),
    ],
)
def test_what_is_no_puzzle(values, found):
    assert flaw(STATE, valued(values)) == found
