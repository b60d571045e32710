import json

import pytest
from typer.testing import CliRunner

from hexhoops.cli import app

from helpers.tabletop import PINNED_PATH

PLAYERS = '[players]\nh1 = { at = "H4", speed = 2 }\na1 = { at = "H6", speed = 2, block = 1 }\n'


@pytest.fixture
def solve(tmp_path):
    def run(*words, play=("shot N",), clock=1):
        path = tmp_path / "scenario.toml"
        keys = {"rules": str(PINNED_PATH), "ball": "h1", "shot_clock": clock, "play": play}
        path.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items()) + PLAYERS)
        return CliRunner().invoke(app, ["solve", str(path), *words], catch_exceptions=False)

    return run


def test_json_lists_every_choice_and_marks_the_equal_best(solve):
    report = json.loads(solve("--json").stdout)
    best = {choice["lines"][0] for choice in report["choices"] if choice["best"]}
    assert best == {"move a1 H5", "move a1 G4", "move a1 I4"}
    assert (report["proven"], report["waiting"], report["seconds"]) == (True, "away", 1)
    [held] = [choice for choice in report["choices"] if choice["lines"] == ["hold"]]
    assert held["value"] - report["value"] == pytest.approx(2 * 4 / 20 * 5 / 6)


def test_in_words_it_states_the_goal_the_values_and_the_reason(solve):
    text = solve().stdout
    assert text.startswith("Hold Home to the fewest expected points in this second")
    assert "move a1 H5 and 2 more" in text
    assert "a1 Guards h1, which takes the Skill Target from 20 to 24." in text


def test_while_a_die_is_due_there_is_only_a_value(solve):
    report = json.loads(solve("--json", play=["shot N", "hold", "roll 2"]).stdout)
    assert (report["waiting"], report["choices"]) == ("d6", [])
    assert report["value"] > 2 / 6  # the Lucky Bounce, and a put-back
    assert "The value is the points" in solve(play=["shot N", "hold"]).stdout


@pytest.mark.parametrize(("words", "clock"), [(["--limit", "5"], 1), ([], 8)])
def test_a_position_that_is_too_large_gets_no_value(solve, words, clock):
    result = solve("--json", *words, clock=clock)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["proven"], report["too_large"]) == (3, False, True)
    assert "value" not in report
    assert "too large to prove" in result.stderr


def test_seconds_bring_a_long_clock_within_reach(solve):
    assert json.loads(solve("--json", "--seconds", "1", clock=8).stdout)["seconds"] == 1


def test_an_illegal_line_is_named(solve):
    result = solve(play=["shot S"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "play entry 1" in result.stderr
