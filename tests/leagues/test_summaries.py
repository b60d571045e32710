from dataclasses import astuple

from hexhoops.leagues.fixtures import Calendar
from hexhoops.leagues.statistics import STATS, Box
from hexhoops.leagues.summaries import summary
from hexhoops.play.box_score import StatLine

from helpers.leagues import plain_league, scored


def test_stored_box_scores_keep_the_order_of_their_figures():
    assert STATS[:13] == (
        *("points", "shots", "shots_made", "threes", "threes_made", "free_throws"),
        *("free_throws_made", "rebounds", "offensive_rebounds", "assists", "steals", "swats"),
        "turnovers",
    )


def test_awards_come_from_the_figures():
    league = plain_league(format="duel")
    while unplayed := Calendar(league).unplayed:
        league = scored(league, *sorted(unplayed[0].teams.values()), 7, 0)
    lines = [
        StatLine(points=6, shots=3, shots_made=3, rebounds=2),  # efficiency 8
        StatLine(points=7, shots=9, shots_made=3, rebounds=2, steals=1),  # efficiency 4
        StatLine(swats=2, turnovers=3),
        StatLine(points=50),  # in one game out of three, which is too few
    ]
    calendar = Calendar(league)
    boxes = {
        number: Box([astuple(lines[game.home]), astuple(lines[game.away])], [])
        for number, game in calendar.fixtures.items()
        if {game.home, game.away} not in ({3, 1}, {3, 2})
    }
    found = summary(calendar, boxes)
    assert [(a.title, found.team_of(a.player), a.average) for a in found.awards] == [
        ("Most valuable player", 0, 8),
        ("Top scorer", 1, 7),
        ("Top rebounder", 0, 2),
        ("Top rebounder", 1, 2),
        ("Top defender", 2, 2),
        ("Play-off MVP", 0, 8),
    ]
    assert (found.champion, found.runner_up, found.finishes[1].reached) == (0, 1, "Final")
