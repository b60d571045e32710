from collections import Counter

import pytest

from hexhoops.engine.players import AWAY, HOME
from hexhoops.lab.breakdown import SideTally
from hexhoops.lab.measures import COUNTS, MEASURES
from hexhoops.lab.series import Series
from hexhoops.lab.studies import Comparison, Simulation, built_in_pairings
from hexhoops.lab.tally import Result, result_of
from hexhoops.play.arranging import arrange


def test_each_measure_of_a_side_and_of_a_player():
    star = Counter(points=6, shots=4, shots_made=3, threes=1, turnovers=1, offensive_rebounds=1)
    star.update(seconds=10, moves=2, dribbles=4, passes=1, steal_tries=3, block_tries=1)
    star.update(midrange_shots=2, fast_breaks=1, fast_breaks_offered=4, rebounds=9)
    own = star + star + Counter(possessions=10, shots=2, fast_breaks_offered=2)
    opponents = Counter(rebounds=11, offensive_rebounds=5, dribbles=5, passes=7, shots=20)
    tally = SideTally("Away", arrange("duel").away)
    nothing = Counter(), Counter(), Counter(), []
    tally.add(Result(1, [0, 12], AWAY, HOME, *nothing, [opponents, own], [[], [star]]), AWAY)
    (player,) = tally.players()
    assert {m.heading: (tally.figures().stats[m.key], player.stats[m.key]) for m in MEASURES} == {
        "Points": (1.2, 0.6),
        "Made": (0.6, 0.75),
        "Threes": (0.2, 0.25),
        "3–5": (0.4, 0.5),
        "Turn.": (0.2, 0.1),
        "Reb.": (2 / 8, 1 / 8),
        "Secs": (2, 1),
        "Move": (0.2, 0.1),
        "Drib.": (0.4, 0.2),
        "Pass": (0.1, 0.05),
        "Steal": (0.5, 0.25),
        "Block": (0.1, 0.05),
        "Break": (0.2, 0.25),
    }
    assert (tally.games, tally.wins) == (1, 1)


def test_players_add_up_to_their_side_and_sides_to_the_game():
    series = Series(arrange("street", "owls", "yetis"), "rookie", "rookie", 1)
    study, match = Simulation(series), series.play(1)
    study.add([result_of(match, 1)])
    home, away = sides = study.as_data()["sides"]
    assert [side["totals"]["points"] for side in sides] == match.state.score
    assert home["totals"]["possessions"] + away["totals"]["possessions"] == match.state.possession
    events = [event for turn in match.turns() for event in turn.events]
    for id_, player in zip(
        series.config.player_ids(), home["players"] + away["players"], strict=True
    ):
        passes = [e for e in events if e.type == "skill_declared" and e.skill == "pass"]
        assert player["totals"]["passes"] == sum(e.player == id_ for e in passes)
    assert study.tally.counts["seconds"] == sum(e.type == "second_began" for e in events)
    assert study.tally.counts["fast_breaks_offered"] == sum(
        e.type == "break_chosen" for e in events
    )
    for key in COUNTS:
        assert home["totals"][key] + away["totals"][key] == study.tally.counts[key]
        assert sum(player["totals"][key] for player in home["players"]) == home["totals"][key]
    shares = [player["stats"]["seconds_per_possession"] for player in away["players"]]
    assert sum(shares) == pytest.approx(away["stats"]["seconds_per_possession"])


def test_all_pairings_meet_on_paired_dice_that_no_other_game_shares():
    series = Series(arrange("duel"), "rookie", "rookie", 1)
    study = Comparison(series, series, ("a", "b"), built_in_pairings("duel"))
    games = [(s.config.home.name, s.config.away.name, n) for r in (1, 2) for s, n in study.round(r)]
    assert games[::2] == games[1::2]
    assert [number for *_, number in games[::2]] == list(range(1, 113))
    assert Counter(Counter(game[:2] for game in games).values()) == {4: 56}
    assert [study.rounds_for(games) for games in (2, 56, 57)] == [1, 1, 2]
