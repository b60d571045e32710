import random
import re
from collections import Counter
from itertools import combinations

import pytest

from hexhoops.puzzles import THEMES, goal, reason, reply_to, shipped, title
from hexhoops.puzzles.checking import fault
from hexhoops.puzzles.mining.copies import outline
from hexhoops.puzzles.mining.standards import flaw, theme_of
from hexhoops.puzzles.solver import solving

PUZZLES = list(shipped().values())
QUICK = 40_000  # positions; `hexhoops puzzles check` proves the larger ones too


def test_there_are_enough_of_every_theme_side_and_difficulty():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) >= 200
    assert min(themes[theme] for theme in THEMES) >= 15
    sides = Counter(state.deciding == state.offense for state in (p.state() for p in PUZZLES))
    assert min(sides[True], sides[False]) >= 60
    assert {puzzle.difficulty for puzzle in PUZZLES} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("card", ["steal", "block"])
def test_a_reactions_theme_does_not_give_its_answer_away(card):
    reacts = [p.solution.best.actions[0].kind == card for p in PUZZLES if p.theme == card]
    assert 1 / 3 <= sum(reacts) / len(reacts) <= 2 / 3


def test_each_has_its_theme_and_one_clear_idea_that_rookie_misses():
    for puzzle in PUZZLES:
        state = puzzle.state()
        found = (flaw(state, puzzle.solution), theme_of(state, puzzle.solution))
        assert found == (None, puzzle.theme), puzzle.id


def test_none_is_a_near_copy_or_a_mirror_image_of_another():
    outlines = {p.id: outline(p.state(), p.solution.best.actions) for p in PUZZLES}
    assert [(a, b) for a, b in combinations(outlines, 2) if outlines[a].is_like(outlines[b])] == []


@pytest.mark.parametrize("theme", THEMES)
def test_a_seeded_sample_is_proven_again(theme):
    quick = [puzzle for puzzle in PUZZLES if puzzle.theme == theme and puzzle.positions < QUICK]
    assert [fault(puzzle) for puzzle in random.Random(1).sample(quick, 2)] == [None, None]


def test_each_answers_in_words_with_no_solving(monkeypatch):
    monkeypatch.delattr(solving, "Search")
    rng = random.Random(1)
    for puzzle in PUZZLES:
        state, solution = puzzle.state(), puzzle.solution
        tokens = {*puzzle.config.player_ids(), "home", "away"}
        for choice in (solution.best, solution.runner_up, rng.choice(solution.choices)):
            assert solution.choice(choice.lines) is choice
            why, reply = reason(state, solution, choice), reply_to(state, choice)
            words = [goal(state, puzzle.seconds), title(state, choice), why]
            words += [reply.text] if reply else []
            assert set(re.findall(r"\{(\w+)\}", " ".join(words))) <= tokens
            assert reply is None or reply.before.deciding != state.deciding
            assert not why.startswith("With"), f"{puzzle.id} gives no cause"
            # The figures for the two choices must show the difference that their values do.
            ours, theirs = why.partition("With the best choice, ")[2].split(". With ")
            assert not theirs.endswith(f", {ours}."), (puzzle.id, why)
