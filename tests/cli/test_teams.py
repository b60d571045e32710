import json

import pytest
from typer.testing import CliRunner

from hexhoops import Game
from hexhoops.cli import app
from hexhoops.errors import HexHoopsError

from helpers.bad_input import SAMPLES

LEAGUE = SAMPLES / "rosters" / "semicolons-cp1252.csv"
RATINGS = "speed hand pass finish shoot steal block rebound offensive_bbiq defensive_bbiq"


@pytest.fixture
def teams(tmp_path):
    def run(*arguments, pasted=None):
        command = ["teams", *map(str, arguments), "--data", str(tmp_path / "data")]
        return CliRunner().invoke(app, command, pasted, catch_exceptions=False)

    return run


def test_json_prints_the_teams_warns_apart_and_stores_nothing(teams, tmp_path):
    result = teams("import", LEAGUE, "--json")
    hbr, msa = json.loads(result.stdout)
    assert (hbr["name"], len(hbr["players"]), len(msa["players"])) == ("HBR", 6, 5)
    assert list(hbr["players"][0])[:11] == ["name", *RATINGS.split()]
    assert "warning: " in result.stderr
    assert not (tmp_path / "data").exists()


def test_an_imported_team_is_listed_exported_and_played(teams, tmp_path):
    assert "MSA: Ozolkalns, Peñaflor" in teams("import", LEAGUE).stdout
    assert [line.split()[1] for line in teams("list").stdout.splitlines()[:2]] == ["HBR:", "MSA:"]
    (tmp_path / "msa.toml").write_bytes(teams("export", "msa").stdout_bytes)
    assert Game("pro", home=tmp_path / "msa.toml").legal_actions()
    with pytest.raises(HexHoopsError, match='no team "hrb"; did you mean "hbr"'):
        teams("export", "hrb")


def test_an_ambiguous_file_names_its_option_and_stores_nothing(teams, tmp_path):
    header, *rows = LEAGUE.read_bytes().splitlines()
    seasons = [b"Year;" + header, *(b"%d;%s" % (y, row) for y in (2030, 2031) for row in rows)]
    (tmp_path / "two.csv").write_bytes(b"\n".join(seasons))
    with pytest.raises(HexHoopsError, match="choose one of 2031, 2030, with --season"):
        teams("import", tmp_path / "two.csv")
    assert not (tmp_path / "data").exists()
    assert "HBR" in teams("import", tmp_path / "two.csv", "--season", "2030").stdout


def test_unknown_columns_are_shown_and_then_pointed_out_in_a_pasted_table(teams):
    page = (SAMPLES / "tables" / "team-page.csv").read_text().replace(",MP,", ",Zeit,")
    with pytest.raises(HexHoopsError) as refusal:
        teams("import", "-", "--json", pasted=page)
    said = str(refusal.value)
    assert "no column for minutes (MP or MIN)" in said
    assert "--column minutes=HEADING" in said
    assert ["7", "Zeit", "34.1", "33.9", "30.9"] in [line.split() for line in said.splitlines()]
    options = "--column", "minutes=Zeit", "--team", "Kites"
    [team] = json.loads(teams("import", "-", "--json", *options, pasted=page).stdout)
    assert (team["name"], len(team["players"])) == ("Kites", 12)
