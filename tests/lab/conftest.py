import sys

import pytest

from hexhoops.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in this process and a new folder. Returns the status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def run(command):
        monkeypatch.setattr(sys, "argv", ["hexhoops", *command.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run
