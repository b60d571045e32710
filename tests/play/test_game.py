import copy
import json
import os
import pickle
import random
import subprocess
import sys
import tomllib

import pytest

import hexhoops
from hexhoops import Game
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.record_validation import read_record
from hexhoops.formats.scenarios import referee
from hexhoops.play.dice_validation import check_dice

from helpers.bad_input import SAMPLES
from helpers.pages import ROOT

EXAMPLES = ROOT / "tests" / "rules" / "examples"

_PLAY = """
import random, hexhoops
game, rng = hexhoops.Game("street", seed=7), random.Random(7)
for _ in range(300):
    game.play(rng.choice(game.legal_actions()))
print(*game.lines(), sep="\\n")
"""


def played(game, decisions, seed=7):
    rng = random.Random(seed)
    for _ in range(decisions):
        if game.is_over:
            break
        game.play(rng.choice(game.legal_actions()))
    return game


def in_another_process(code, **environment):
    command = [sys.executable, "-c", code]
    output = subprocess.check_output(command, text=True, env=os.environ | environment, timeout=60)
    return output.splitlines()


def test_importing_it_loads_no_server_code():
    loaded = in_another_process("import sys, hexhoops; print(*sys.modules, sep='\\n')")
    assert "hexhoops.play.game" in loaded
    heavy = ("hexhoops.server", "fastapi", "starlette", "uvicorn", "sqlalchemy", "alembic")
    assert [name for name in loaded if name.startswith(heavy)] == []


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_one_game_in_any_process(hash_seed):
    here = played(Game("street", seed=7), 300).lines()
    assert in_another_process(_PLAY, PYTHONHASHSEED=hash_seed) == here


def test_another_seed_or_none_gives_other_dice():
    games = [played(Game(seed=seed), 100).lines() for seed in (0, 1, None, None)]
    assert len(set(map(tuple, games))) == 4


@pytest.mark.parametrize(("name", "players"), [("duel", 1), ("street", 3), ("pro", 5)])
def test_each_format_is_played_to_its_end(name, players):
    game = Game(name, seed=1)
    assert (game.score, game.winner, game.is_over) == ((0, 0), None, False)
    assert {action.player for action in game.legal_actions()} == {
        f"{game.turn[0]}{n + 1}" for n in range(players)
    }
    home, away = played(game, 100_000).score
    assert (game.is_over, game.turn, game.legal_actions()) == (True, None, [])
    assert game.winner == ("home" if home > away else "away" if away > home else None)


def test_it_takes_an_action_or_its_line():
    by_action, by_line = Game(seed=1), Game(seed=1)
    action = by_action.legal_actions()[3]
    by_action.play(action)
    by_line.play(f" {action} ".upper())
    assert by_line.lines() == by_action.lines()
    assert by_line.lines()[-1] == str(action)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("plce h1 H11", hexhoops.NotationError),
        ("hold", hexhoops.IllegalActionError),
        ("roll 20", hexhoops.IllegalActionError),
    ],
)
def test_a_refused_line_changes_nothing(line, error):
    game = Game(seed=1)
    with pytest.raises(error):
        game.play(line)
    assert played(game, 50).lines() == played(Game(seed=1), 50).lines()


def test_the_list_of_legal_actions_is_the_callers_own():
    game = Game(seed=1)
    game.legal_actions().clear()
    assert game.legal_actions() == Game(seed=1).legal_actions() != []


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_duplicate_goes_on_apart_with_the_same_dice(duplicate):
    game = played(Game(seed=1), 40)
    lines = game.lines()
    other = played(duplicate(game), 60)
    assert game.lines() == lines
    assert played(game, 60).lines() == other.lines()


def test_a_saved_game_loads_at_the_same_decision(tmp_path):
    game = played(Game(seed=1, home=SAMPLES / "team-1.toml", rules=SAMPLES / "ruleset-1.toml"), 80)
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.lines(), loaded.score) == (game.lines(), game.score)
    assert loaded.legal_actions() == game.legal_actions()
    assert played(loaded, 200).lines() != played(game, 200).lines()  # it has new dice


def test_files_that_cannot_be_used_raise_file_error(tmp_path):
    with pytest.raises(hexhoops.FileError, match="cannot be written"):
        Game().save(tmp_path / "no folder" / "game.json")
    with pytest.raises(hexhoops.FileError, match="cannot be read"):
        Game.load(tmp_path / "gone.json")


def test_a_misspelled_format_suggests_the_right_one():
    with pytest.raises(hexhoops.HexHoopsError, match='did you mean "street"'):
        Game("stret")


def test_its_events_are_those_of_its_file(tmp_path):
    game = played(Game(seed=1), 60)
    earlier = game.events()
    played(game, 60).save(tmp_path / "game.json")
    plays = json.loads((tmp_path / "game.json").read_text("utf-8"))["plays"]
    assert game.events() == [event for play in plays for event in play["events"]]
    assert game.events()[: len(earlier)] == earlier
    game.events()[0]["rolls"].clear()
    assert game.events()[0]["rolls"]


def test_its_box_score_is_plain_data():
    game = Game.from_scenario(EXAMPLES / "block-perfect-and-one.toml")
    box = game.box_score()
    assert json.loads(json.dumps(box)) == box
    counted = {key: count for key, count in box["players"]["h1"].items() if count}
    ones = ("shots", "shots_made", "free_throws", "free_throws_made")
    assert counted == {"points": 3} | dict.fromkeys(ones, 1)
    assert box["teams"]["home"] == box["players"]["h1"]
    assert [(shot["player"], shot["points"], shot["made"]) for shot in box["shots"]] == [
        ("h1", 2, True)
    ]


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_scenario_starts_a_game_where_the_referee_ends(path):
    report, _ = referee(path)
    game = Game.from_scenario(path, seed=1)
    if report["waiting"] in ("d20", "d6"):
        written = [line for line in tomllib.loads(path.read_text("utf-8"))["play"] if line]
        assert game.lines()[len(written)] in report["legal"]
    else:
        assert [str(action) for action in game.legal_actions()] == report["legal"]
        assert list(game.score) == report["score"]


def test_a_scenarios_game_is_seeded_and_can_be_saved(tmp_path):
    path = EXAMPLES / "steal-sloppy-pass-fast-break.toml"
    game, again, other = (played(Game.from_scenario(path, seed), 200) for seed in (1, 1, 2))
    assert game.lines() == again.lines() != other.lines()
    assert pickle.loads(pickle.dumps(game)).lines() == game.lines()
    coach = hexhoops.built_in_coach("rookie")
    while not game.is_over:
        game.play(coach.choose(hexhoops.View(game)))
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").events() == game.events()
    assert check_dice(read_record(Source.read(tmp_path / "game.json"))) > 0


def test_a_scenarios_illegal_line_is_named(tmp_path):
    path = tmp_path / "scenario.toml"
    path.write_text('ball = "h1"\nplay = ["shot S"]\n[players]\nh1.at = "H5"\na1.at = "H4"\n')
    with pytest.raises(hexhoops.FileError, match=r"line 2, play entry 1: .*Field of Vision"):
        Game.from_scenario(path)
