"""The built-in coaches behind the public `Coach` interface."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

from hexhoops import Game, HexHoopsError, View, built_in_coach
from hexhoops.coaches import levels
from hexhoops.play.game import state_of


@pytest.mark.parametrize("name", levels.LEVELS)
def test_he_plays_as_the_level_does_whoever_made_the_last_choice(name):
    game, random = Game("street", seed=1), Random(1)
    coach, level = built_in_coach(name, seed=5), levels.built_in_coach(name, 5)
    twins = [coach, copy.deepcopy(coach), pickle.loads(pickle.dumps(coach))]
    for number in range(24):
        action = twins[number % 3].choose(View(game))
        assert action is level.choose(state_of(game))
        game.play(action if number % 3 else random.choice(game.legal_actions()))


@pytest.mark.parametrize("name", ["random", "Veteran"])
def test_without_a_seed_he_takes_the_views(name):
    game, seeds = Game(seed=1), [*range(8), -1, 2**80, np.int64(3)]
    by_view = [built_in_coach(name).choose(View(game, seed)) for seed in seeds]
    assert by_view == [built_in_coach(name, seed).choose(View(game)) for seed in seeds]
    assert len(set(by_view)) > 1
    assert built_in_coach(name).choose(View(game, "a word")) in game.legal_actions()


def test_random_draws_anew_in_each_position():
    game, coach, places = Game("pro", seed=1), built_in_coach("random", seed=5), set()
    for _ in range(10):
        legal, action = game.legal_actions(), coach.choose(View(game))
        places.add(10 * legal.index(action) // len(legal))
        game.play(action)
    assert len(places) >= 5


def test_two_of_them_finish_a_game_and_then_have_nothing_to_choose():
    game = Game("duel", seed=1)
    coaches = {"home": built_in_coach("random"), "away": built_in_coach("rookie")}
    while not game.is_over:
        game.play(coaches[game.turn].choose(View(game)))
    assert game.winner == "away"
    with pytest.raises(HexHoopsError, match="the game is over"):
        coaches["away"].choose(View(game))


def test_a_game_in_place_of_its_view_is_explained():
    with pytest.raises(HexHoopsError, match=r"such as View\(game\)"):
        built_in_coach("rookie").choose(Game())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["vetran"], 'did you mean "veteran"'),
        ([None], "name must be a string, not None"),
        (["rookie", 1.5], "a seed must be an integer, not 1.5"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(HexHoopsError, match=message):
        built_in_coach(*arguments)
