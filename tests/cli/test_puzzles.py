import json

import pytest
from typer.testing import CliRunner

from hexhoops.cli import app
from hexhoops.errors import HexHoopsError
from hexhoops.puzzles.files import read_puzzles

from helpers.bad_input import SAMPLES, changed

SAMPLE = SAMPLES / "puzzles-1.json"


def puzzles(*words):
    return CliRunner().invoke(app, ["puzzles", *map(str, words)], catch_exceptions=False)


def test_mining_adds_puzzles_that_hold(tmp_path):
    path = tmp_path / "mined.json"
    path.write_bytes(SAMPLE.read_bytes())
    words = ("mine", path, "--games", 5, "--each", 1, "--theme", "getting-open")
    assert puzzles(*words).exit_code == 0
    before, mined = read_puzzles(SAMPLE), read_puzzles(path)
    assert mined[: len(before)] == before
    assert {puzzle.theme for puzzle in mined[len(before) :]} == {"getting-open"}
    assert puzzles("check", path).stdout == f"Proven again: {len(mined)} of {len(mined)}.\n"


def test_a_run_that_is_stopped_keeps_what_it_found(tmp_path, monkeypatch):
    def stop(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("typer.echo", stop)  # as the first puzzle is announced
    puzzles("mine", tmp_path / "mined.json.gz", "--theme", "getting-open")
    assert len(read_puzzles(tmp_path / "mined.json.gz")) == 1


def test_an_unknown_theme_is_named(tmp_path):
    with pytest.raises(HexHoopsError, match='no theme "dunks"; they are guard, steal'):
        puzzles("mine", tmp_path / "mined.json", "--theme", "dunks")


def test_finding_nothing_writes_nothing(tmp_path):
    words = ("--games", 1, "--limit", 1, "--theme", "block")
    result = puzzles("mine", tmp_path / "none.json", *words)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


def test_check_names_a_puzzle_that_does_not_hold(tmp_path):
    tables = changed(json.loads(SAMPLE.read_text("utf-8")), ("puzzles", 0, "seconds"), 9)
    (tmp_path / "wrong.json").write_text(json.dumps(tables))
    result = puzzles("check", tmp_path / "wrong.json")
    assert (result.exit_code, result.stdout) == (1, "Proven again: 1 of 2.\n")
    assert result.stderr.startswith(tables["puzzles"][0]["id"])
