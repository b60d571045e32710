"""The compiled build enforces annotations, and must still take all that the plain one takes."""

import os
from enum import Enum, IntEnum, StrEnum
from pathlib import PurePath
from types import MappingProxyType

import numpy as np
import pytest

from hexhoops import FileError, Game, HexHoopsError, View

from helpers.bad_input import SAMPLES

Number = IntEnum("Number", {"THREE": 3})


def member_of_str_enum(word):
    return StrEnum("Word", {"WORD": word}).WORD


def member_of_enum(word):
    """Its `str` is "Word.WORD"."""
    return Enum("Word", {"WORD": word}, type=str).WORD


def opening(game):
    for _ in range(30):
        game.play(game.legal_actions()[-4:][0])
    return game.lines()


@pytest.mark.parametrize("seed", [np.int64(3), np.uint8(3), np.array(3), Number.THREE, "3"])
def test_any_kind_of_integer_is_the_same_seed(seed):
    game = Game(seed=seed)
    assert View(game, seed).random.random() == View(game, 3).random.random()
    assert opening(game) == opening(Game(seed=3))


def test_other_seeds_repeat_and_differ():
    seeds = [3, -3, 2**200, 3.5, b"3", (1, 2), "word"]
    games = [opening(Game(seed=seed)) for seed in seeds]
    assert games == [opening(Game(seed=seed)) for seed in seeds]
    assert len(set(map(tuple, games))) == len(seeds)


@pytest.mark.parametrize("word", [np.str_, member_of_str_enum, member_of_enum])
def test_any_kind_of_string(word, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Game(rules={word("clock"): {word("half_court"): 9}}).save(word("game.json"))
    assert View(Game.load("game.json")).shot_clock == 9

    game = Game(word("duel"), 1, home=word("owls"))
    view, plain = View(game), View(Game("duel", 1, home="owls"))
    assert view.ratings(word("h1")) == plain.ratings("h1")
    assert view.distance(word("H5"), "H2") == 3
    line = np.str_(game.legal_actions()[0])
    assert view.after(line).positions == view.outcomes(line)[0][0].positions != {}
    game.play(line)
    assert game.lines()[-1] == line


def test_any_kind_of_path(tmp_path):
    team, rules = SAMPLES / "team-1.toml", SAMPLES / "ruleset-1.toml"
    game = Game(seed=1, home=PurePath(team), rules=PurePath(rules))
    game.save(PurePath(tmp_path / "game.json"))
    [entry] = os.scandir(tmp_path)
    assert View(Game.load(entry)).rules == View(Game(rules=str(rules))).rules


def test_rules_as_a_mapping_play_like_the_same_file(tmp_path):
    (tmp_path / "rules.toml").write_text(
        "[clock]\nhalf_court = 9\n[readings]\nswat_causes_mistake = true\n"
        "[shot]\nby_distance = [0, -1]\n[mistake]\nseconds = [1, 1, 1, 1, 1, 1]\n"
    )
    tables = {
        "Clock": MappingProxyType({"half_court": np.int64(9)}),
        "readings": {"swat_causes_mistake": np.True_},
        "shot": {"by_distance": (0, np.int8(-1))},
        "mistake": {"seconds": np.ones(6, int)},
    }
    game, from_file = Game(seed=1, rules=tables), Game(seed=1, rules=tmp_path / "rules.toml")
    assert View(game).shot_clock == 9
    assert View(game).rules == View(from_file).rules != View(Game(rules={})).rules
    assert opening(game) == opening(from_file)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"clock": {"halfcourt": 9}}, 'rules, clock.halfcourt: unknown key.*"half_court"'),
        ({"half_court": 9}, r"rules, half_court: unknown key.*clock"),
        ({"clock": {"half_court": 0}}, "rules, clock.half_court: .*1"),
        ({"clock": {"half_court": "9"}}, "rules, clock.half_court: .*number"),
        ({"clock": {"half_court": None}}, "rules, clock.half_court: .*number"),
        ({"clock": {"half_court": object()}}, "rules, clock.half_court: .*number"),
        ({"clock": 9}, "rules, clock: .*table"),
        ({"clock": {}, "CLOCK": {}}, "given twice"),
        ({"setup": {"ball_distance": 50}}, "leaves no hex to set up on"),
        ({3: {}}, "rules, 3: unknown key"),
    ],
)
def test_a_mapping_is_checked_like_a_file(rules, message):
    with pytest.raises(FileError, match=message):
        Game(rules=rules)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Game(3), "format must be a string, not 3"),
        (lambda: Game(home={"name": "Owls"}), "home must be a string or a path"),
        (lambda: Game(rules=[9]), r"rules, unless a mapping, must be a string or a path"),
        (lambda: Game().save(None), "path must be a string or a path, not None"),
        (lambda: Game.load(3), "path must be"),
        (lambda: Game.from_scenario(3), "path must be"),
        (lambda: Game().play(np.int64(3)), "neither an action nor a line"),
        (lambda: View("game.json"), "a view is of a Game"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(mistake, message):
    with pytest.raises(HexHoopsError, match=message):
        mistake()
