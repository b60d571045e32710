from collections import Counter

import pytest

from hexhoops.puzzles.solver.dice import outcomes

from helpers.enumeration import every_face, played, snapshot
from helpers.random_games import moments
from helpers.tabletop import board

DICE = {
    *("reaction_test", "challenge", "skill_roll", "catch_test", "target_test", "mistake"),
    *("free_throw", "direction", "distance", "grab_roll", "chase_roll"),
}


def spread(state, expand):
    """Where the dice lead, up to the next decision or the next ball or contest to be rolled for."""
    found = Counter()
    for chance, later in expand(state):
        same_contest = later.phase == state.phase and (later.rerolling or later.rolls)
        of_a_skill = later.phase in DICE - {"direction", "distance", "grab_roll", "chase_roll"}
        if same_contest or of_a_skill:
            found.update({key: chance * share for key, share in spread(later, expand).items()})
        else:
            later.rerolling = False  # it means nothing once the contest is over
            found[snapshot(later)] += chance
    return dict(found)


def grouped(state):
    return [(outcome.chance, outcome.state) for outcome in outcomes(state)]


def test_grouped_faces_lead_where_all_the_faces_do():
    tried = Counter()
    for seed in range(12):
        for state, _ in moments(seed):
            rolling = len(state.queue) if state.phase.endswith("_roll") else 0
            if state.phase in DICE and not state.rolls and rolling < 3 and tried[state.phase] < 5:
                tried[state.phase] += 1
                assert spread(state, grouped) == pytest.approx(spread(state, every_face))
                for outcome in outcomes(state):
                    assert snapshot(played(state, outcome.dice)) == snapshot(outcome.state)
    assert tried.keys() >= DICE - {"free_throw"}


def test_a_block_may_end_in_a_foul_and_a_free_throw():
    state = board(h1="H3 finish=20", a1="H4 block=1").play("shot N; block a1 H4").state
    assert spread(state, grouped) == pytest.approx(spread(state, every_face))
    assert {outcome.state.score[0] for outcome in outcomes(state)} == {0, 2, 3}


@pytest.mark.parametrize("rolled", ["", "; 12", "; 12; 10", "; 12; 10; 7"])
def test_a_contest_can_be_taken_up_between_its_dice_and_after_a_tie(rolled):
    table = board(h1="H9", h2="G4", a1="I4 rebound=12", contest_needs_target=True)
    table.play(f"shot N; hold; 8; 4; 3; grab h2 rebound; grab a1 rebound{rolled}")
    assert table.state.phase == "grab_roll"
    assert spread(table.state, grouped) == pytest.approx(spread(table.state, every_face))
