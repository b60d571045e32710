import subprocess
import sys
import tomllib

from typer.testing import CliRunner

from hexhoops.cli import app
from hexhoops.formats.rulesets import default_ruleset


def test_it_prints_the_built_in_ruleset():
    result = CliRunner().invoke(app, ["rules"])
    assert tomllib.loads(result.stdout) == default_ruleset().model_dump()


def test_it_fills_in_what_a_file_leaves_out(tmp_path):
    (tmp_path / "rules.toml").write_text("[clock]\nhalf_court = 24")
    result = CliRunner().invoke(app, ["rules", str(tmp_path / "rules.toml")])
    clock = default_ruleset().clock.model_dump() | {"half_court": 24}
    assert tomllib.loads(result.stdout)["clock"] == clock


def test_a_wrong_ruleset_gets_one_message_and_no_traceback(tmp_path):
    (tmp_path / "rules.toml").write_text("[clok]")
    command = [sys.executable, "-m", "hexhoops", "rules", "rules.toml"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    said = 'rules.toml, line 1, clok: unknown key; did you mean "clock"?\n'
    assert (result.returncode, result.stdout, result.stderr) == (1, "", said)


def test_a_ruleset_under_which_nobody_can_score_is_printed_with_a_warning(tmp_path):
    (tmp_path / "rules.toml").write_text("clock.half_court = 1\nsetup.ball_distance = 13")
    result = CliRunner().invoke(app, ["rules", str(tmp_path / "rules.toml")])
    assert (result.exit_code, tomllib.loads(result.stdout)["clock"]["half_court"]) == (0, 1)
    assert result.stderr.startswith("warning: Nobody can score from a set-up")
    assert result.stderr.count("\n") == 1
