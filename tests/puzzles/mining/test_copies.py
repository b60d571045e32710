import pytest

from hexhoops.engine.actions import action_of
from hexhoops.puzzles.mining.copies import outline

from helpers.tabletop import board


def of(lines, **keys):
    return outline(board(**keys).state, [action_of(line) for line in lines.split(", ")])


ORIGINAL = of("step D6, shot NE", h1="F6", h2="L9", a1="G4", a2="M3")


@pytest.mark.parametrize(
    "copy",
    [
        of("step L6, shot NW", h1="J6", h2="D9", a1="I4", a2="C3"),  # in a mirror
        of("step L20, shot SW", ball="a1", a1="J20", h1="I21"),  # on the other hoop
        of("step D7, shot N", h2="F7 shoot=20", h1="B2", a2="G4", a1="A12", ball="h2"),
    ],
)
def test_mirror_images_and_near_copies_are_alike(copy):
    assert ORIGINAL.is_like(copy)
    assert copy.is_like(ORIGINAL)


@pytest.mark.parametrize(
    "other",
    [
        of("step H6, shot N", h1="F6", a1="G4"),
        of("step D6, dribble NE", h1="F6", a1="G4"),
        of("step D6, shot NE", h1="F6", a1="G8"),
    ],
)
def test_another_answer_or_another_defense_is_another_puzzle(other):
    assert not ORIGINAL.is_like(other)
