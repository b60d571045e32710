from datetime import timedelta

import pytest

from hexhoops.errors import FileError
from hexhoops.importing import AmbiguousError

from helpers.bad_input import SAMPLES
from helpers.seasons import FIGURES, LOG, USUAL, assert_is_the_season, clock, laid_out, read

BARE = USUAL.replace(" G ", " ")
DATED = f"{BARE} Date"
IDLE = LOG[0] | {"Date": LOG[0]["Date"] - timedelta(1), "Number": 0}
ZEROS = dict.fromkeys(FIGURES, 0)

LOGS = {
    "dates": lambda: laid_out(LOG, DATED),
    "newest first, with a clock": lambda: laid_out(LOG[::-1], DATED, MP=clock),
    "the NBA's durations": lambda: laid_out(
        LOG, f"{BARE} gameId=Number", MP=lambda row: f"PT{clock(row).replace(':', 'M')}.00S"
    ),
    "G as the number of the game": lambda: laid_out(LOG, f"{DATED} G=Number"),
    "one game in each row": lambda: laid_out(LOG, G=1),
    "nothing that tells games apart": lambda: laid_out(LOG, BARE),
    "only opponents": lambda: laid_out(LOG, f"{BARE} Opp", Opp="HBR"),
    "a game pasted twice": lambda: laid_out([*LOG, LOG[3]], DATED),
    "blanks for a game missed": lambda: laid_out([IDLE | dict.fromkeys(FIGURES, ""), *LOG], DATED),
    "zeros for one": lambda: laid_out([IDLE | ZEROS | {"MP": "DNP"}, *LOG], DATED),
    "words for one": lambda: laid_out([IDLE | dict.fromkeys(FIGURES, "Inactive"), *LOG], DATED),
    "rows of team totals": lambda: laid_out([*LOG, LOG[0] | {"Player": "Total", "MP": 200}], DATED),
}  # fmt: skip


@pytest.mark.parametrize("log", LOGS)
def test_a_log_is_added_up(log):
    players, warnings = read(LOGS[log]())
    assert_is_the_season(players)
    assert not warnings


def test_the_sample_has_each_player_once():
    players, _ = read((SAMPLES / "tables" / "game-log.csv").read_bytes())
    assert [(player.team, player.games) for player in players] == [("KTS", 4)] * 5 + [
        ("MRL", 4)
    ] * 5


def named(table, name):
    return sorted((player.team, player.games) for player in read(table)[0] if player.name == name)


@pytest.mark.parametrize("form", ["%Y-%m-%dT19:30:00", "%d/%m/%Y", "%m/%d/%y", "%b %d, %Y"])
def test_a_traded_player_is_on_the_team_of_his_last_game(form):
    log = [
        r | {"Team": "MRL"} if r["Player"] == "Bram Oake" and r["Number"] > 16 else r for r in LOG
    ]
    table = laid_out(log[::-1], DATED, Date=lambda row: row["Date"].strftime(form))
    assert named(table, "Bram Oake") == [("MRL", 20)]


@pytest.mark.parametrize("layout", [DATED, BARE])
def test_namesakes_who_play_at_the_same_time_are_two(layout):
    table = laid_out(LOG, layout, Player=lambda row: row["Player"].replace("m Brenk", "m Oake"))
    assert named(table, "Bram Oake") == [("KTS", 20), ("MRL", 20)]


def test_the_seasons_of_a_log_are_told_by_its_dates():
    earlier = [row | {"Date": row["Date"] - timedelta(365), "AST": 0} for row in LOG]
    table = laid_out(earlier + LOG, DATED)
    with pytest.raises(AmbiguousError) as asked:
        read(table)
    assert asked.value.choices == ["2031", "2030"]
    assert_is_the_season(read(table, season="2031")[0])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"AST": 9}, "line 202: Ansel Oake is also on line 2, with other figures for the same"),
        ({"Date": "2032-01-09", "FG": 40}, "line 202: Ansel Oake has more FG than FGA"),
        ({"Date": "2032-01-09", "MP": ""}, "line 202: MP of Ansel Oake is missing"),
    ],
)
def test_a_wrong_game_is_refused_with_its_line(change, said):
    with pytest.raises(FileError, match=said):
        read(laid_out([*LOG, LOG[0] | change], DATED))
