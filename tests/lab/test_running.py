"""Real processes: a pool, Ctrl-C, and a Dask cluster on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from hexhoops.lab import cluster
from hexhoops.lab.running import in_order

SIM = "sim --format duel --home rookie --away rookie --seed 1 --json"
posix = pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")


@contextmanager
def started(folder, command, **options):
    with subprocess.Popen(
        [sys.executable, "-m", *command.split()], cwd=folder, text=True, **options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.02)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def test_only_a_few_games_are_out_at_once():
    submitted = []
    games = in_order(
        (("series", number) for number in range(100)),
        lambda _, number: submitted.append(number) or number,
        lambda pending: pending,
        lambda: 4,
    )
    assert [(game, len(submitted)) for game in games] == [(n, min(n + 4, 100)) for n in range(100)]


@posix
def test_ctrl_c_reports_what_one_job_would_have_played(run, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    command = f"hexhoops {SIM} --games 100000 --jobs 2 --csv two.csv"
    with started(tmp_path, command, **pipes) as sim:
        wait_for(lambda: lines_in(tmp_path / "two.csv") > 4, sim)
        os.killpg(sim.pid, signal.SIGINT)
        out, err = sim.communicate(timeout=60)  # returns only once the workers have ended too
    result = json.loads(out)
    assert (sim.returncode, result["interrupted"]) == (130, True)
    assert f"Stopped after {result['games']} of 100000 games." in err
    assert "Traceback" not in err
    _, again, _ = run(f"{SIM} --games {result['games']} --jobs 1 --csv one.csv")
    assert json.loads(again) == result | {"interrupted": False}
    assert (tmp_path / "one.csv").read_bytes() == (tmp_path / "two.csv").read_bytes()


@pytest.mark.parametrize(
    ("body", "seconds", "message"),
    [
        ("print('hello'); 1 / 0", 60, "game 1: coach"),
        ("os._exit(3)", 60, 'game 1: coach "bot.py:Bot" gave no answer: its process was killed'),
        ("os._exit(3)", 0, "a worker process died"),
    ],
)
def test_a_bot_that_fails_in_a_worker(run, tmp_path, body, seconds, message):
    (tmp_path / "bot.py").write_text(f"import os\nclass Bot:\n    def choose(self, view): {body}\n")
    status, out, err = run(
        f"{SIM} --home bot.py:Bot --games 2 --jobs 2 --decision-seconds {seconds}"
    )
    assert (status, out) == (1, "")
    assert message in err


# A worker marked DOOMED is killed in the middle of a game, once the first row has been written.
DOOMED = """
import os, signal
class Bot:
    def choose(self, view):
        if "DOOMED" in os.environ and os.path.exists("games.csv"):
            os.kill(os.getppid(), signal.SIGKILL)
        return view.legal_actions()[0]
"""


@posix
def test_a_cluster_that_loses_a_worker_gets_the_same_results(run, tmp_path):
    (tmp_path / "bot.py").write_text(DOOMED)
    options = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    options += " --scheduler-file scheduler.json"
    worker = f"dask worker {options} --nthreads 1 --no-nanny"
    log = tmp_path / "scheduler.log"
    with ExitStack() as stack:
        errors = stack.enter_context(log.open("w"))
        stack.enter_context(started(tmp_path, f"dask scheduler {options} --port 0", stderr=errors))
        stack.enter_context(started(tmp_path, worker))
        doomed = stack.enter_context(started(tmp_path, worker, env=os.environ | {"DOOMED": "1"}))
        wait_for(lambda: log.read_text().count("Register worker") == 2, doomed)
        address = re.search(r"Scheduler at: +(\S+)", log.read_text())[1]
        command = f"{SIM} --away bot.py:Bot --games 20"
        status, out, err = run(f"{command} --cluster {address} --csv games.csv")
        assert status == 0, err
        assert doomed.wait(timeout=10) == -signal.SIGKILL
    assert run(f"{command} --jobs 1 --csv here.csv")[1] == out
    assert (tmp_path / "games.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_an_address_that_is_none(run):
    status, _, err = run(f"{SIM} --cluster nonsense://127.0.0.1")
    assert status == 1
    assert 'no Dask scheduler answers at "nonsense://127.0.0.1"' in err


def test_a_worker_of_another_version_refuses():
    with pytest.raises(ValueError, match=r"a worker has Hex Hoops .*, but this is 0\.0"):
        cluster._play("0.0", b"", 1, 0)
