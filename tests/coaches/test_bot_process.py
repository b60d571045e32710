"""A bot with a time limit: it plays as any other, and is stopped whatever it does."""

import json
import os
from itertools import count

import psutil
import pytest

from hexhoops import Game
from hexhoops.coaches import bot_process
from hexhoops.coaches.loading import CoachError, coach_named
from hexhoops.play.game import state_of

BOTS = """
import itertools, json, multiprocessing, os, pathlib, time, weakref
NOTES = open(pathlib.Path(__file__).with_name("notes.json"), "w")
ALIVE = weakref.WeakSet()

class Counting:
    def __init__(self):
        self.decisions = 0
        ALIVE.add(self)
    def choose(self, view):
        self.decisions += 1
        return view.random.choice(view.legal_actions()[self.decisions :])

class Noting:
    def choose(self, view):
        helper = multiprocessing.Process(target=int)
        helper.start(), helper.join()
        json.dump({"pid": os.getpid(), "alive": len(ALIVE)}, NOTES)
        return view.legal_actions()[0]

class Stubborn:
    def choose(self, view):
        while True:
            try: time.sleep(1000)
            except BaseException: pass

class SpinningInC:
    def choose(self, view):
        return sum(itertools.repeat(0))

class NeverReady(Counting):
    def __init__(self):
        while True: pass
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    path = tmp_path / "my_böts.py"
    path.write_text(BOTS, encoding="utf-8")
    with bot_process.ending_bots():
        yield path


@pytest.fixture
def state():
    return state_of(Game(seed=1))


def test_it_plays_as_without_a_limit_and_ends_as_a_program_does(bots, state):
    here, there = (
        [coach_named(f"{bots}:Counting", seed, seconds) for seed in (1, 2)] for seconds in (0, 60)
    )
    assert [bot.choose(state) for bot in there * 3] == [bot.choose(state) for bot in here * 3]

    del there[0]
    with bot_process.ending_bots():
        coach_named(f"{bots}:Noting", 1, 60).choose(state)
    notes = json.loads(bots.with_name("notes.json").read_text())
    assert notes["alive"] == 1
    assert notes["pid"] != os.getpid()
    assert not psutil.pid_exists(notes["pid"])


@pytest.mark.parametrize(("name", "line"), [("Stubborn", 24), ("SpinningInC", 29)])
def test_a_bot_that_never_answers_is_stopped_and_its_line_named(bots, state, name, line):
    bot = coach_named(f"{bots}:{name}", 1, 0.2)
    with pytest.raises(CoachError) as failure:
        bot.choose(state)
    assert f"gave no answer within 0.2 seconds (my_böts.py, line {line}, in choose)" in str(
        failure.value
    )
    assert not bot._process.is_alive()


def test_so_is_one_that_is_never_ready(bots, monkeypatch):
    coach_named(f"{bots}:Counting", 1, 60)  # the short limit is not to be spent on its imports
    monkeypatch.setattr(bot_process, "_LEAST_LOADING_SECONDS", 0.2)
    with pytest.raises(CoachError, match=r"not loaded within 0.2 seconds .*line 33, in __init__"):
        coach_named(f"{bots}:NeverReady", 1, 0.1)


def test_time_in_which_the_whole_run_is_suspended_is_not_the_bots(bots, state, monkeypatch):
    """After Ctrl-Z and `fg`, the wait that was under way ends at once, with no answer yet."""
    bot = coach_named(f"{bots}:Counting", 1, 60)
    poll, waits = bot._process._connection.poll, count()
    monkeypatch.setattr(bot._process._connection, "poll", lambda wait: next(waits) and poll(wait))
    assert bot.choose(state) is coach_named(f"{bots}:Counting", 1).choose(state)


def test_a_built_in_coach_is_not_timed(state):
    coach = coach_named("veteran", 1, 1e-9)
    assert coach.choose(state) is coach_named("veteran", 1).choose(state)
