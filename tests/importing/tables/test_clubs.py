import pytest

from hexhoops.errors import FileError
from hexhoops.importing import ColumnsError, Picks, teams_from_statistics

from helpers.bad_input import SAMPLES
from helpers.seasons import AVERAGES, USUAL, as_text, assert_is_the_season, laid_out, read

NO_TEAM = USUAL.replace(" Team", "")
PAGE = laid_out([*AVERAGES[:5], AVERAGES[0] | {"Player": "Team Totals", "MP": 241}], NO_TEAM)


@pytest.mark.parametrize(
    ("name", "team", "called"),
    [
        ("stats/Harbor Kites.csv", None, "Harbor Kites"),
        ("C:\\stats\\total.csv", None, "total"),
        (f"{'x' * 50}.csv", None, "x" * 40),
        ("page.csv", "Kites", "Kites"),
    ],
)
def test_one_teams_page_is_named_by_the_person_or_after_the_file(name, team, called):
    players, warnings = read(PAGE, name, team=team)
    assert [player.team for player in players] == [called] * 5
    assert len(warnings) == (team is None)


@pytest.mark.parametrize("size", [20, 50])
def test_a_league_without_a_team_column_is_not_taken_for_one_team(size):
    rows = [AVERAGES[n % 10] | {"Player": f"Player {n}"} for n in range(size)]
    table = laid_out(rows, USUAL.replace("Team", "Verein=Team"))
    with pytest.raises(ColumnsError) as refusal:
        read(table)
    assert refusal.value.missing == ["team"]
    assert {player.team for player in read(table, columns=("team=2",))[0]} == {"KTS", "MRL"}


def test_one_team_of_a_league_keeps_its_ratings():
    league = as_text(laid_out(AVERAGES))
    _, second = teams_from_statistics("file", league).teams
    assert teams_from_statistics("file", league, Picks(team="mrl")).teams == [second]
    with pytest.raises(FileError, match='has no team "HBR"; it has KTS, MRL'):
        read(league, team="HBR")


def test_a_row_without_a_team_is_left_out():
    players, [warning] = read((SAMPLES / "tables" / "blank-team.csv").read_bytes())
    assert len(players) == 10
    assert warning.endswith("left out: line 5 (Orrin Stavrick), line 12 (Dace Brandisk)")


def test_a_team_in_a_merged_cell_holds_for_the_rows_below():
    table = laid_out(AVERAGES, Team=lambda row: row["Team"] if "Ansel" in row["Player"] else "")
    players, [warning] = read(table)
    assert_is_the_season(players)
    assert "the one above them" in warning


def test_two_teams_in_one_cell_are_a_trade():
    assert_is_the_season(read(laid_out([*AVERAGES[:9], AVERAGES[9] | {"Team": "KTS/MRL"}]))[0])
