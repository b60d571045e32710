import pickle
import random
from collections import Counter
from contextlib import suppress
from itertools import chain
from statistics import mean, stdev

import pytest

from hexhoops.engine import machine
from hexhoops.errors import HexHoopsError, IllegalActionError, NotationError, TooLargeError
from hexhoops.puzzles.solver.dice import outcomes
from hexhoops.puzzles.solver.last_second import LastSecond
from hexhoops.puzzles.solver.search import Search, seconds_left
from hexhoops.puzzles.solver.solving import Solver, horizon, solve, within_reach

from helpers.enumeration import Enumeration, played, snapshot
from helpers.random_games import moments
from helpers.tabletop import board

SHORT_RANGE = (-2, -4)


class Uncut(Enumeration):
    """Quick enough for whole seconds: it borrows the two parts that have tests of their own."""

    def __init__(self, start):
        super().__init__(start)
        self.last_second = LastSecond()

    def weighed(self, state, seconds):
        if seconds == 1 and state.phase == "offense":
            return self.last_second.best_shot(state, 0.0)[0]
        return super().weighed(state, seconds)

    def dice(self, state):
        return [(outcome.chance, outcome.state) for outcome in outcomes(state)]


def assert_agrees(state, plain, seconds=None):
    solution = solve(state, seconds=seconds)
    for choice in solution.choices:
        expected = plain.after(state, choice.actions, solution.seconds)
        assert choice.value == pytest.approx(expected, abs=1e-8), choice.lines
    assert solution.value == pytest.approx(plain.value(state, solution.seconds), abs=1e-8)
    return solution


def corner():
    """By the end line, with a slow defender and a dribbler so fast that every chase is short."""
    players = {"h1": "F1 speed=6 hand=10", "a1": "E1 speed=2 steal=14"}
    return board(**players, shot_clock=2, by_distance=SHORT_RANGE)


def test_a_shot_worked_out_by_hand():
    # Finish 10, distance −2, space 0. Guarded he needs a 16; a miss bounces in one time in six.
    table = board(h1="H3", a1="H4 block=1", shot_clock=1, by_distance=SHORT_RANGE).play("shot N")
    solution = solve(table.state)
    assert solution.value == pytest.approx(2 * (5 / 20 + 15 / 20 / 6))
    assert solution.choice(["move a1 H7"]).value == pytest.approx(2 * (9 / 20 + 11 / 20 / 6))
    assert solution.is_right(solution.choice(["HOLD"]))


def test_the_last_second_agrees_with_every_line_and_face():
    players = {"h1": "G2 speed=2 finish=18", "a1": "F2 speed=2 block=17 defensive_bbiq=16"}
    state = board(**players, shot_clock=1, by_distance=SHORT_RANGE).state
    solution = assert_agrees(state, Enumeration(state))
    assert solution.best.then[0].kind == "block"


def test_a_rebound_and_its_put_back_agree_with_every_line_and_face():
    table = board(
        h1="I1 speed=2", a1="K2 speed=2 defensive_bbiq=1", shot_clock=1, by_distance=(-2,)
    )
    state = table.play("shot SW; hold; 8; 2; 1").state
    solution = assert_agrees(state, Enumeration(state))
    assert (solution.seconds, len({choice.value for choice in solution.choices})) == (2, 2)


def test_a_steal_and_a_loose_ball_agree_with_every_line_and_face():
    players = {"h1": "F1 speed=2 hand=6", "a1": "E1 speed=2 steal=14 defensive_bbiq=15"}
    table = board(**players, shot_clock=2, by_distance=(-2,))
    state = table.play("dribble SE; steal a1 E1").state
    assert assert_agrees(state, Enumeration(state)).value > 0


def test_a_block_with_its_swat_and_rebound_agrees_with_a_search_that_cuts_nothing():
    state = corner().play("shot SE; block a1 E1").state
    assert_agrees(state, Uncut(state))


def test_the_answers_to_a_dribble_agree_with_a_search_that_cuts_nothing():
    state = corner().play("dribble SE").state
    assert_agrees(state, Uncut(state))


def test_a_whole_second_with_a_pass_agrees_with_a_search_that_cuts_nothing():
    table = board(
        h1="A1 speed=2 pass=9",
        h2="E1 speed=2 hand=20",
        a1="A2 speed=2",
        shot_clock=2,
        by_distance=SHORT_RANGE,
        catch_target=0,
        fail_margin=100,
    )
    solution = assert_agrees(table.state, Uncut(table.state))
    assert solution.best.actions[-1].kind == "pass"


def test_positions_of_random_games_agree_with_a_search_that_cuts_nothing():
    wanted = Counter(dict.fromkeys(("follow_up", "declare", "step_away", "chase", "grab_roll"), 2))
    for state, _ in chain.from_iterable(map(moments, range(40))):
        if wanted[state.phase] and sum(map(len, state.terms.teams)) <= 5:
            with suppress(TooLargeError):
                if Solver(state, 200, seconds=2).values().value:
                    assert_agrees(state, Uncut(state), seconds=2)
                    wanted[state.phase] -= 1
        if not wanted.total():
            break
    assert not wanted.total()


@pytest.mark.parametrize("lines", ["dribble SE", "shot SE"])
def test_best_play_with_real_dice_scores_what_was_proven(lines):
    start, rng = corner().play(lines).state, random.Random(1)
    search, scored = Search(start, 10**6), []
    for _ in range(1500):
        state, seconds = start.copy(), 2
        while state.possession == start.possession and seconds and state.phase != "place":
            if machine.die_due(state):
                actions = [rng.choice(machine.legal_actions(state))]
            else:
                actions = search.best_lines(state, seconds)
            for action in actions:
                machine.apply(state, action)
            seconds = seconds_left(state, seconds)
        scored.append(state.score[0])
    error = stdev(scored) / len(scored) ** 0.5
    assert mean(scored) == pytest.approx(solve(start).value, abs=3 * error)


def test_the_reply_to_each_choice_holds_it_to_its_value():
    state = board(h1="H7", h2="F5", a1="K5 block=18", a2="C9", shot_clock=1).state
    for choice in solve(state).choices[:15]:
        answered = solve(played(state, choice.actions))
        assert answered.choice([choice.then[0].line]).value == choice.value == answered.value


def test_the_chance_of_the_ball_counts_the_grab_and_the_chase():
    # He grabs on a 10 or more. Else the ball stops under the defender, who is Off Balance.
    table = board(h1="G3", a1="H6", shot_clock=1, off_balance={"a1": 1})
    solution = solve(table.play("shot N; 8; 4; 3").state)
    assert [(choice.lines, choice.keeps) for choice in solution.choices] == [
        (["grab h1 rebound"], 0.55),
        (["leave h1"], 0.0),
    ]


def test_more_seconds_count_a_put_back_that_the_shot_clock_leaves_out():
    state = board(h1="H3 speed=6", a1="A24 speed=2", shot_clock=1).play("shot N").state
    assert horizon(state) == 1
    assert solve(state, seconds=2).value > solve(state).value + 0.1


def test_a_winning_basket_leaves_no_free_throw():
    def value(target):
        table = board(h1="H3 finish=20", a1="H4 block=1", shot_clock=1, target=target)
        return solve(table.play("shot N").state).choice(["block a1 H4"]).value

    assert value(2) < value(21)


def test_it_says_when_a_position_is_too_large_and_changes_nothing():
    state = board(h1="H6", a1="H4", shot_clock=1).state
    before, needed = snapshot(state), solve(state).positions
    assert solve(state, limit=needed) == pickle.loads(pickle.dumps(solve(state)))
    with pytest.raises(TooLargeError, match="needs more than 100 positions"):
        solve(state, limit=100)
    assert snapshot(state) == before


@pytest.mark.parametrize(
    ("clock", "lines", "message"),
    [
        (999, "hold", "999 seconds to go"),
        (2, "shot N; hold; 20", "whole possession"),
        (2, "dribble N; steal a1 H4; 20; 20; 10", "whole possession"),
    ],
)
def test_what_no_limit_reaches_is_refused_at_once(clock, lines, message):
    state = board(h1="H3", a1="H4", shot_clock=clock).play(lines).state
    assert not within_reach(state)
    with pytest.raises(TooLargeError, match=message):
        solve(state)


def test_a_finished_game_has_nothing_to_solve():
    with pytest.raises(HexHoopsError, match="game is over"):
        solve(board(h1="H3", a1="H4", target=2).play("shot N; hold; 20").state)


def test_only_a_whole_legal_choice_is_judged():
    solution = solve(board(h1="H6", a1="H4", shot_clock=1).state)
    assert solution.choice([" Step h7", "shot n"]).lines == ["step H7", "shot N"]
    with pytest.raises(IllegalActionError, match="must be followed by a Skill"):
        solution.choice(["step H7"])
    for lines in ([], ["shot S"], ["shot N", "hold"]):
        with pytest.raises(IllegalActionError, match="not one of the choices"):
            solution.choice(lines)
    with pytest.raises(NotationError):
        solution.choice(["dunk"])
