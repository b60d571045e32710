"""The bare command, `--version`, and what is loaded on the way."""

import re

from pages import python
from typer.testing import CliRunner

from hexhoops.cli import app, serve
from hexhoops.engine import machine


def test_with_no_command_it_serves_with_the_defaults(monkeypatch):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *options: calls.append(options))
    assert CliRunner().invoke(app, ["rules"]).exit_code == 0
    assert calls == []
    assert CliRunner().invoke(app, []).exit_code == 0
    assert calls == [()]


def test_the_version_says_which_build_runs():
    build = "plain Python" if hasattr(machine.apply, "__code__") else "compiled"
    assert re.fullmatch(
        rf"hexhoops [\d.]+ \({build}\)\n", CliRunner().invoke(app, "--version").output
    )


def test_starting_loads_nothing_heavy(tmp_path):
    loaded = python(tmp_path, "-c", "import sys, hexhoops.cli; print(*sys.modules)").split()
    assert "hexhoops.game" in loaded
    assert not {"fastapi", "hexhoops.server", "numpy", "sqlalchemy"} & set(loaded)
