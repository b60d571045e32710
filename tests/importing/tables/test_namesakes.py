import pytest

from helpers.bad_input import SAMPLES
from helpers.seasons import AVERAGES, USUAL, laid_out, read

BLANK = {"Pos": "", "Age": "", "Born": ""}


def stints(*rows):
    """The teams and games of those who come of these rows, which all have one name."""
    more = [AVERAGES[n] | {"Player": "Tavi Orza"} | row for n, row in enumerate(rows)]
    players, _ = read(laid_out([BLANK | row for row in AVERAGES + more], f"{USUAL} Pos Age Born"))
    return [(player.team, player.games) for player in players if player.name == "Tavi Orza"]


def row(team, games, **more):
    return {"Team": team, "G": games, **more}


def test_more_games_than_a_season_has_are_two_players():
    players, [warning] = read((SAMPLES / "tables" / "namesakes.csv").read_bytes())
    found = [(player.team, player.games) for player in players if player.name == "Osric Oskarne"]
    assert found == [("KTS", 31), ("MRL", 22)]
    assert "different players of one name" in warning


@pytest.mark.parametrize(
    ("column", "one", "other", "team"),
    [
        ("Born", "2008-03-01", "2008-09-12", "MRL"),
        ("Age", 22, 31, "MRL"),
        ("Pos", "PG", "C", "MRL"),
        ("Age", 22, 31, "KTS"),
        ("Pos", "G", "F", "KTS"),
    ],
)
def test_what_one_player_cannot_have_two_of_tells_namesakes_apart(column, one, other, team):
    found = stints(row("KTS", 5, **{column: one}), row(team, 6, **{column: other}))
    assert found == [("KTS", 5), (team, 6)]


def test_a_traded_player_may_change_position_and_play_one_game_more():
    assert stints(row("KTS", 10, Pos="SG"), row("MRL", 11, Pos="SF")) == [("MRL", 21)]


def test_a_traded_player_is_told_from_his_namesake_by_his_games():
    rows = row("2TM", 12), row("KTS", 5), row("MRL", 7), row("HBR", 9)
    assert stints(*rows) == [("MRL", 12), ("HBR", 9)]


def test_where_traded_players_have_a_row_of_totals_two_rows_without_one_are_namesakes():
    traded = [row(*each, Player="Iker Vale") for each in (("TOT", 9), ("KTS", 4), ("MRL", 5))]
    assert stints(row("KTS", 5), row("MRL", 6), *traded) == [("KTS", 5), ("MRL", 6)]
