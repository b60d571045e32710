import shutil
from pathlib import Path

import numpy as np
import pytest

from hexhoops.analysis.review.hints import hints
from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.evaluation.positions import Positions
from hexhoops.coaches.legend.evaluation.weights_file import BUILT_IN, built_in_network, load_network
from hexhoops.coaches.legend.search.exact import best_follow_up
from hexhoops.coaches.legend.search.options import Option
from hexhoops.coaches.loading import coach_named
from hexhoops.coaches.shared.stakes import POINTS, Scoreline
from hexhoops.engine.actions import action_of
from hexhoops.engine.rules.setup import set_up
from hexhoops.errors import CoachError

from helpers.contests import choice
from helpers.tabletop import board

SAMPLES = Path(__file__).parents[2] / "samples"
WORTH_IN_SAMPLE = {1: 1.08, 2: 1.06}  # each by the code that wrote the file


def points_tried(shoot, score):
    """At the buzzer, from where a step leads to a two or to a three."""
    position = board(
        h1=f"H7 shoot={shoot} speed=4",
        a1="N2 speed=2 rebound=20",
        shot_clock=1,
        score=score,
        target=11,
    )
    assert choice("legend", position).kind == "shot"
    return position.state.skill.points


def test_it_goes_for_three_when_it_must():
    assert points_tried(shoot=10, score=[0, 0]) == 2
    assert points_tried(shoot=10, score=[8, 10]) == 3


def test_it_protects_a_lead_by_taking_the_surer_shot():
    assert points_tried(shoot=20, score=[0, 0]) == 3
    assert points_tried(shoot=20, score=[9, 7]) == 2


def test_with_time_in_hand_it_plays_for_the_basket_that_the_score_asks_for():
    def points_by_follow_up(score):
        players = {"h1": "H9 hand=18 shoot=14 finish=14 speed=5", "a1": "H20 speed=2 rebound=20"}
        position = board(**players, shot_clock=2, score=score, target=11, after_rebound=0)
        position.play("dribble N; hold; 10")
        choice("legend", position)
        assert choice("legend", position).kind == "shot"
        return position.state.skill.points

    assert (points_by_follow_up([8, 10]), points_by_follow_up([9, 10])) == (3, 2)


def test_it_shoots_at_the_buzzer_though_a_miss_may_start_a_fast_break():
    players = {"h1": "C6 speed=2 shoot=8 rebound=1", "a1": "E5 speed=6 hand=6 finish=16"}
    position = board(**players, shot_clock=1, fast_break=7)
    assert choice("legend", position).kind == "shot"


@pytest.mark.parametrize("shot_clock", [4, 5])
def test_it_brings_the_ball_up_while_there_is_time(shot_clock):
    position = board(
        h1="M23 speed=5 hand=12",
        h2="L7 shoot=15 finish=17",
        h3="K2 speed=3 finish=14 rebound=14",
        a1="K21 speed=5 hand=17 finish=17 steal=15 defensive_bbiq=17",
        a2="J4",
        a3="I2 speed=3",
        shot_clock=shot_clock,
    )
    assert choice("legend", position).kind in ("dribble", "pass")


@pytest.mark.parametrize("shot_clock", [2, 4])
def test_a_lone_player_does_not_hold_while_his_defender_gets_set(shot_clock):
    position = board(
        h1="D8 speed=3 hand=7 finish=6 shoot=6 block=19 rebound=14",
        a1="H9 hand=8 finish=6 shoot=14 steal=7 block=18 rebound=17 defensive_bbiq=18",
        shot_clock=shot_clock,
    )
    assert ["hold"] not in [hint.lines for hint in hints(position.state)]
    assert choice("legend", position).kind in ("dribble", "shot")


def test_a_search_overrules_the_ranking_of_follow_ups():
    position = board(h1="H8 hand=18 finish=18 shoot=1 speed=5", a1="F3 rebound=20", shot_clock=2)
    state = position.play("dribble N; hold; 10").state
    moves = [Option([action_of(line)], 0) for line in ("hold", "move h1 H7", "move h1 I3")]
    evaluator = Evaluator.of(state, built_in_network(), POINTS)
    assert best_follow_up(state, evaluator, moves) is moves[-1]


def test_its_set_up_varies_with_the_seed_and_with_nothing_else():
    state = board(h1="H9", h2="D7", a1="H6", a2="E5").state
    set_up(state)
    first, again = ([coach_named("legend", seed).choose(state) for seed in range(12)] for _ in "12")
    assert first == again
    assert len(set(first)) > 2


def test_a_lead_raises_the_chance_to_win():
    def chance(score, target=11):
        return Scoreline(board(h1="H9", a1="H6", score=score, target=target).state).win_chance(1.2)

    rising = [chance(score) for score in ([0, 10], [0, 4], [0, 0], [4, 0], [10, 0])]
    assert rising == sorted(rising)
    assert rising[0] < 0.05
    assert 0.5 < rising[2] < 0.6
    assert rising[-1] > 0.95
    assert chance([0, 0], 9999) < chance([900, 0], 9999) <= 1


def test_the_weights_are_under_a_megabyte():
    assert BUILT_IN.stat().st_size < 1_000_000


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_a_weights_file_values_a_position_as_when_it_was_written(version):
    state = board(h1="H9 pass=14", h2="D5 shoot=16", h3="L4", a1="I8", a2="E3", a3="J3").state
    network = load_network(SAMPLES / f"weights-{version}.npz")
    positions = Positions(Evaluator.of(state, network, POINTS))
    position = positions.add_state(state, 5)
    positions.evaluate()
    assert positions.worth(position) == pytest.approx(WORTH_IN_SAMPLE[version], abs=0.02)


def test_a_weights_file_is_a_coach(tmp_path):
    path = shutil.copy(BUILT_IN, tmp_path / "my weights.npz")
    state = board(h1="H9", h2="D5", a1="H6").state
    assert coach_named(str(path), 0).choose(state) is coach_named("legend", 0).choose(state)


def _changed(path, **changes):
    np.savez(path, **dict(np.load(BUILT_IN)) | changes)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.write_bytes(b""), "not a weights file"),
        (lambda path: path.write_text("hello"), "not a weights file"),
        (lambda path: path.write_bytes(BUILT_IN.read_bytes()[:5000]), "not a weights file"),
        (lambda path: np.savez(path, other=[1]), "not a weights file"),
        (lambda path: _changed(path, weights1=np.zeros((3, 3))), "not a weights file"),
        (lambda path: _changed(path, biases0=np.full(96, np.nan)), "not a weights file"),
        (lambda path: _changed(path, version=99), "comes from a newer version"),
        (lambda path: _changed(path, version=0), "must be a whole number from 1 to 2"),
    ],
)
def test_bad_weights_get_one_clear_error(tmp_path, make, cause):
    make(tmp_path / "bad.npz")
    with pytest.raises(CoachError, match=f"bad.npz[:,] .*{cause}"):
        coach_named(str(tmp_path / "bad.npz"), 0)
