from datetime import timedelta

import pytest

from helpers.seasons import AVERAGES, LOG, USUAL, assert_is_the_season, laid_out, read

PLAYOFFS = [row | {"G": 6, "AST": 0.5} for row in AVERAGES[:5]]
LEFT_OUT = ["file: 5 play-off rows were left out, and the regular season used"]


def with_stages(layout, regular, playoffs, rows=(AVERAGES, PLAYOFFS)):
    staged = [r | {"Stage": playoffs} for r in rows[1]] + [r | {"Stage": regular} for r in rows[0]]
    return laid_out(staged, layout)


@pytest.mark.parametrize(
    ("heading", "regular", "playoffs"),
    [
        ("Season_type", "Regular%20Season", "Playoffs"),
        ("Stage", "Regular_Season", "Play-In Tournament"),
        ("phase", "REGULAR SEASON", "FINAL FOUR"),
        ("Type", "RS", "PO"),
        ("Tournament", "Regular season", "Play-offs"),
        ("season_type", 2, 3),
        ("is_playoff", False, True),
        ("Playoffs", "", "Playoffs"),
        ("SEASON_ID", 22031, 42031),
        ("Season", "2031-32", "2031-32 Playoffs"),
    ],
)
def test_playoff_rows_are_left_out(heading, regular, playoffs):
    players, warnings = read(with_stages(f"{USUAL} {heading}=Stage", regular, playoffs))
    assert_is_the_season(players)
    assert warnings == LEFT_OUT


def test_a_table_under_the_title_playoffs_is_left_out():
    table = [["Regular Season"], *laid_out(AVERAGES), [], ["Playoffs"], *laid_out(PLAYOFFS)]
    players, warnings = read(table)
    assert_is_the_season(players)
    assert warnings == LEFT_OUT


def test_a_log_shows_its_playoffs_by_the_ids_of_its_games():
    games = [row | {"Id": f"00231{row['Number']:05}"} for row in LOG]
    games += [row | {"Id": "0043100101", "Date": row["Date"] + timedelta(99)} for row in LOG[:5]]
    players, warnings = read(laid_out(games, USUAL.replace(" G ", " GAME_ID=Id ")))
    assert_is_the_season(players)
    assert warnings == LEFT_OUT


@pytest.mark.parametrize(
    ("heading", "marks"), [("Playoffs", (False, True)), ("Reached", ("Regular season", "Playoffs"))]
)
def test_a_tick_for_teams_that_reached_the_playoffs_leaves_nobody_out(heading, marks):
    table = laid_out(AVERAGES, f"{USUAL} {heading}=X", X=lambda row: marks[row["Team"] == "KTS"])
    assert_is_the_season(read(table)[0])


def test_playoffs_alone_or_picked_as_a_season_are_read():
    alone = read(laid_out(PLAYOFFS, f"{USUAL} Stage", Stage="Playoffs"))
    assert ([player.games for player in alone[0]], alone[1]) == ([6] * 5, [])
    assert read(with_stages(f"{USUAL} SEASON_ID=Stage", 22031, 42031), season="42031") == alone


@pytest.mark.parametrize("heading", ["SeasonCode", "season_name", "yearSeason"])
def test_seasons_under_a_heading_that_the_first_release_ignored_still_import(heading):
    players, warnings = read(with_stages(f"{USUAL} {heading}=Stage", "E2031", "E2030"))
    assert_is_the_season(players)
    assert warnings == ["file: holds several seasons, and the latest was used: E2031"]
