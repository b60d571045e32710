"""The tutorial takes a reader from nothing to a bot that beats `random`, and to a search."""

import json

import pytest

from helpers.pages import blocks, python, sim_commands

PAGE = "docs/bot-tutorial.md"
HEADER = "# my_bot.py"
FIRST_RUN, *LATER_RUNS, SEARCH_RUN = sim_commands(PAGE)


@pytest.fixture
def sim(tmp_path):
    parts = [block for block in blocks(PAGE, "python") if block.startswith(HEADER)]
    (tmp_path / "my_bot.py").write_text("\n\n".join(parts), encoding="utf-8")
    return lambda command: json.loads(python(tmp_path, "-m", "hexhoops", *command, "--json"))


def test_the_first_bot_finishes_its_games(sim):
    result = sim(FIRST_RUN)
    assert sum(result["wins"]) + result["draws"] == result["games"] == 2


@pytest.mark.parametrize("command", LATER_RUNS, ids=lambda command: command[4])
def test_each_later_bot_wins_nearly_every_game(sim, command):
    result = sim(command)
    assert result["coaches"][1] == "random"
    assert result["wins"][0] >= 0.9 * result["games"]


def test_the_search_plays_its_first_games_against_rookie(sim):
    result = sim([*SEARCH_RUN, "--games", "2", "--jobs", "1"])
    assert result["coaches"] == ["my_bot.py:Searcher", "rookie"]
    assert sum(result["wins"]) == 2
    assert result["points"][0] >= 11


def test_the_look_around_runs(tmp_path):
    (example,) = [block for block in blocks(PAGE, "python") if not block.startswith(HEADER)]
    assert python(tmp_path, "-c", example).startswith("offense")
