"""The fold behind the box score and the lab, on scripted dice and on whole games."""

from collections import Counter

import pytest

from hexhoops.engine.actions import action_of
from hexhoops.formats.positions import Position
from hexhoops.formats.teams import Lineup, Player
from hexhoops.lab.series import Series
from hexhoops.lab.variations import altered
from hexhoops.play.arranging import arrange
from hexhoops.play.box_score import (
    TURNOVERS,
    Scorebook,
    ShotTaken,
    StatLine,
    box_score,
)
from hexhoops.play.match import opening

from helpers.tabletop import PINNED


def events_of(match):
    return [event for turn in match.turns() for event in turn.events]


def book(lines, shot_clock=8, **at):
    """Every rating is 10, and h1 has the ball. A bare number is a die."""
    home, away = (
        Lineup(name=side, players=[Player(name=p, number=0) for p in at if p[0] == side])
        for side in "ha"
    )
    start = Position(ball="h1", at=at, shot_clock=shot_clock)
    config = altered(arrange("street"), rules=PINNED, home=home, away=away, start=start)
    match = opening(config, None)
    for line in map(str.strip, lines.split(";")):
        match.apply(action_of(f"roll {line}" if line.isdigit() else line))
    return Scorebook(config, events_of(match))


def test_an_assisted_three():
    kept = book("pass h2 N; hold; 10; 1; shot N; hold; 20", h1="H11", h2="H8", a1="A1")
    assert kept.box.players["h2"] == StatLine(3, shots=1, shots_made=1, threes=1, threes_made=1)
    assert kept.box.players["h1"] == StatLine(assists=1)
    assert kept.box.shots == [ShotTaken("h2", "H8", 3, made=True)]
    assert (kept.counts["passes"], kept.counts["midrange_shots"]) == (1, 0)
    assert kept.endings == {"three": 1}
    assert kept.outcomes["modifier rhythm"] == kept.outcomes["shot open successful"] == 1


@pytest.mark.parametrize(("at", "midrange"), [("H4", 0), ("H5", 1), ("H7", 1)])
def test_a_lucky_bounce_is_a_made_field_goal(at, midrange):
    kept = book("shot N; hold; 1; 1", h1=at, a1="A12")
    assert kept.box.teams["home"] == StatLine(2, shots=1, shots_made=1)
    assert (kept.endings, kept.counts["midrange_shots"]) == ({"lucky_bounce": 1}, midrange)


def test_a_foul_adds_a_free_throw_to_the_same_possession():
    kept = book("shot N; block a1 H3; 20; 1; 20; 1; 20", h1="H4", a1="H3")
    assert kept.box.players["h1"] == StatLine(3, 1, 1, free_throws=1, free_throws_made=1)
    assert (kept.counts["block_tries"], kept.outcomes["foul"], kept.endings) == (1, 1, {"two": 1})


def test_a_steal_is_a_turnover_and_offers_a_break():
    kept = book("dribble N; steal a1 H8; 20; 10; 5; break", h1="H9", a1="H8")
    assert (kept.box.players["h1"].turnovers, kept.box.players["a1"].steals) == (1, 1)
    assert kept.endings == {"steal": 1}
    assert kept.counts["fast_breaks"] == kept.counts["fast_breaks_offered"] == 1


def test_a_steal_is_tried_even_when_its_test_fails():
    kept = book("dribble N; steal a1 H8; 1; 5", h1="H9", a1="H8")
    assert (kept.counts["steal_tries"], kept.counts["steals"], kept.endings) == (1, 0, {})


def test_the_shot_clock_is_a_turnover_of_whoever_holds_the_ball():
    kept = book("pass h2 N; hold; 10; 1", shot_clock=1, h1="H11", h2="H8", a1="A1")
    assert [kept.box.players[player].turnovers for player in ("h1", "h2")] == [0, 1]
    assert kept.endings == {"shot_clock": 1}


def test_only_the_offense_spends_a_second_on_a_move():
    kept = book("move h2 H7; move a1 A2; hold; move a1 A1", h1="H11", h2="H8", a1="A1")
    assert (kept.counts["moves"], kept.outcomes["move move"]) == (1, 3)


@pytest.mark.parametrize(("grabber", "ending"), [("h2", {}), ("a1", {"rebound": 1})])
def test_a_rebound_is_no_turnover(grabber, ending):
    at = {"h1": "H9", "h2": "A12", "a1": "O12"} | {grabber: "H4"}
    kept = book(f"shot N; hold; 1; 4; 2; grab {grabber} rebound; 20", **at)
    assert kept.box.players[grabber] == StatLine(rebounds=1, offensive_rebounds=grabber == "h2")
    assert (kept.endings, kept.counts["turnovers"]) == (ending, 0)


def test_a_dribble_lost_out_of_bounds_is_a_turnover():
    kept = book("dribble N; hold; 1; 1; 4; 1", h1="A6", a1="B6")
    assert (kept.endings, kept.box.players["h1"].turnovers) == ({"loose": 1}, 1)


def test_a_swat_out_of_bounds_does_not_end_the_possession():
    kept = book("shot NE; block a1 B5; 20; 20; 1; 1", h1="A6", a1="B5")
    assert kept.outcomes["whistle out_of_bounds"] == kept.box.players["a1"].swats == 1
    assert (kept.endings, kept.counts["shots"]) == ({}, 1)


@pytest.mark.parametrize(("format", "away"), [("duel", "random"), ("street", "rookie")])
def test_a_whole_game_adds_up(format, away):
    match = Series(arrange(format), "rookie", away, 3).play(1)
    events = events_of(match)
    kept = Scorebook(match.config, events)
    counts, lines = kept.counts, Counter(turn.action.kind for turn in match.turns())
    assert kept.box == box_score(match.config, events)
    assert [team.points for team in kept.box.teams.values()] == match.state.score
    assert counts["possessions"] == match.state.possession
    assert counts["turnovers"] == sum(kept.endings[ending] for ending in TURNOVERS)
    assert counts["shots_made"] == sum(kept.endings[e] for e in ("two", "three", "lucky_bounce"))
    kinds = {"shots": "shot", "passes": "pass", "dribbles": "dribble", "fast_breaks": "break"}
    assert {key: counts[key] for key in kinds} == {key: lines[kind] for key, kind in kinds.items()}
    assert kept.first_offense == next(e.team for e in events if e.type == "possession_began")
