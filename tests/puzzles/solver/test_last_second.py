import random

import pytest

from hexhoops.coaches.shared.declaring import declared
from hexhoops.engine.actions import HOLD
from hexhoops.engine.machine import legal_actions
from hexhoops.engine.odds import answer_odds
from hexhoops.formats.records import GameConfig
from hexhoops.play.match import opening
from hexhoops.puzzles.solver.last_second import LastSecond
from hexhoops.puzzles.solver.solving import whole_choices

from helpers.odd_rules import any_rules
from helpers.random_games import random_config
from helpers.tabletop import board


def against_every_answer(state, lines):
    later = declared(state, lines)
    return min(answer_odds(later, answer).points for answer in legal_actions(later))


def assert_finds_the_best(state):
    shots = [lines for lines in whole_choices(state) if lines[-1].kind == "shot"]
    best = max((against_every_answer(state, lines) for lines in shots), default=0)
    value, lines = LastSecond().best_shot(state, 0.0)
    assert value == pytest.approx(best)
    assert against_every_answer(state, lines) == pytest.approx(best) if best else lines == [HOLD]
    assert LastSecond().best_shot(state, best + 0.01) == (best + 0.01, [HOLD])


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_every_shot_against_every_answer_under_any_rules(seed):
    rng = random.Random(seed)
    config = GameConfig(**dict(random_config(rng)) | {"rules": any_rules(seed)})
    state = opening(config, None).state
    state.rhythm = seed % 3 == 0
    state.off_balance = [int(p != state.holder and rng.random() < 0.4) for p in range(10)]
    assert_finds_the_best(state)


@pytest.mark.parametrize("defender", ["H12", "K9", "M7", "N5", "D12", "B3"])
def test_it_agrees_where_a_defender_can_only_just_get_there(defender):
    assert_finds_the_best(board(h1="H7", h2="J7", a1=f"{defender} speed=3 block=19").state)


def test_a_lone_guard_walks_away_where_guarding_helps_the_shooter():
    assert_finds_the_best(board(h1="H4 speed=2", a1="H3 block=1", guarded_target=12).state)
