import json
import re
import runpy
import sys

import pytest

import hexhoops
from hexhoops.cli import main

from helpers.pages import python, sim_commands

QUICK = "--games 2 --format duel --jobs 1 --home rookie --away rookie"


@pytest.fixture
def sim(tmp_path, monkeypatch, capfd):
    """Returns the status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def run(options):
        arguments = f"hexhoops sim {QUICK} {options}".split()
        monkeypatch.setattr(sys, "argv", arguments)
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capfd.readouterr()

    return run


def test_json_goes_to_stdout_and_progress_to_stderr(sim):
    status, out, err = sim("--away random --seed 1 --json")
    result = json.loads(out)
    assert (status, result["games"], result["wins"], result["draws"]) == (0, 2, [2, 0], 0)
    assert result["teams"] == ["Herons", "Herons"]
    assert "2/2" in err


def test_the_result_in_words(sim):
    _, out, _ = sim("--home random --away-team owls --seed 1")
    heading, home, away, *measures = out.splitlines()
    assert heading == "2 duel games, seed 1"
    assert home.startswith("Home  random (Herons)  won 0    0.0%")
    assert away.startswith("Away  rookie (Owls)    won 2  100.0%")
    assert re.fullmatch(r"Seconds spent on a Pass +0.0% +10% or more +too low", measures[-4])


def test_a_run_tells_the_seed_that_repeats_it(sim):
    _, out, _ = sim("--json")
    assert sim(f"--json --seed {json.loads(out)['seed']}")[1] == out


def test_another_process_gets_the_same_result(sim, tmp_path):
    (command,) = sim_commands("docs/bots.md")
    assert python(tmp_path, "-m", "hexhoops", *command) == sim(" ".join(command[1:]))[1]


def test_a_ruleset_is_played(sim, tmp_path):
    (tmp_path / "threes.toml").write_text(
        "[shot]\nthree_point_distance = 1\n[mistake]\nfoul_up_to = 0\n"
    )
    _, out, _ = sim("--away random --seed 1 --rules threes.toml --json")
    assert json.loads(out)["points"][0] == 2 * 9


def test_what_a_bot_prints_stays_out_of_the_json(sim, tmp_path):
    (tmp_path / "bot.py").write_text(
        "print('loading')\nclass Chatty:\n    def choose(self, view):\n"
        "        print('thinking')\n        return view.legal_actions()[0]\n"
    )
    _, out, err = sim("--home bot.py:Chatty --seed 1 --json")
    assert json.loads(out)["games"] == 2
    assert "loading" in err
    assert "thinking" in err


def test_a_failing_bot_leaves_a_game_that_repeats_the_failure(sim, tmp_path):
    (tmp_path / "bot.py").write_text(
        "class Shaky:\n    def choose(self, view):\n"
        "        if view.decision == 'defense' and view.random.random() < 0.3:\n"
        "            raise KeyError(view.random.random(), view.positions)\n"
        "        return view.legal_actions()[0]\n"
    )
    status, out, err = sim("--away bot.py:Shaky --seed 1 --json")
    assert (status, out) == (1, "")
    assert "Traceback" not in err
    view = eval(err.splitlines()[-1], {"hexhoops": hexhoops})
    with pytest.raises(KeyError) as again:
        runpy.run_path("bot.py")["Shaky"]().choose(view)
    assert f'coach "bot.py:Shaky" raised KeyError: {again.value} (bot.py, line 4' in err


def test_a_bot_that_never_answers_ends_the_run_and_leaves_its_game(sim, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import threading\nclass Stuck:\n    def choose(self, view):\n"
        "        if view.decision == 'defense': threading.Event().wait()\n"
        "        return view.legal_actions()[0]\n"
    )
    status, out, err = sim("--away bot.py:Stuck --seed 1 --decision-seconds 1")
    assert (status, out) == (1, "")
    assert 'coach "bot.py:Stuck" gave no answer within 1 second (bot.py, line 4, in choose)' in err
    view = eval(err.splitlines()[-1], {"hexhoops": hexhoops})
    assert view.turn == "away"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--home rooky", 'there is no coach "rooky"; did you mean "rookie"?'),
        ("--format stret", 'there is no format "stret"; did you mean "street"?'),
        ("--home-team owl", 'there is no team "owl"; did you mean "owls"?'),
        ("--rules none.toml", "none.toml: cannot be read: No such file or directory"),
    ],
)
def test_bad_input_gets_one_message(sim, options, message):
    assert sim(options) == (1, "", f"{message}\n")
