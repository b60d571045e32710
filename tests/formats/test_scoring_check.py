import random
import warnings

import pytest

import hexhoops
import hexhoops.env
from hexhoops.engine import machine
from hexhoops.engine.actions import D20, HOLD
from hexhoops.engine.court import HEXES, HOOPS, distance
from hexhoops.engine.players import HOME, Ratings
from hexhoops.engine.rules.setup import spots
from hexhoops.engine.state import State, Terms
from hexhoops.errors import RulesetWarning
from hexhoops.formats.free_boards import board_of_scenario
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.rulesets import RulesetFile, default_ruleset, read_ruleset
from hexhoops.formats.scenarios import referee
from hexhoops.formats.scoring_check import game_warnings, ruleset_warnings, seconds_to_shoot
from hexhoops.formats.teams import Player
from hexhoops.lab.variations import altered
from hexhoops.play.arranging import arrange

from helpers.odd_rules import with_edges

HOPELESS = "clock.half_court = 1\nshot.by_distance = [0, 0, 0]\n"
FAR = "setup.ball_distance = 14\nshot.by_distance = [0, 0]\n"


def rules_of(text):
    return read_ruleset(Source("rules.toml", text))


@pytest.mark.parametrize(
    ("text", "beginnings"),
    [
        ("", []),
        ("clock.half_court = 1", []),  # a Half-Move gets in range
        (HOPELESS, ["Nobody can score from a set-up: even the best players need 2 seconds"]),
        ("clock.half_court = 1\nsetup.ball_distance = 12", []),
        ("clock.half_court = 1\nsetup.ball_distance = 13", ["Nobody can score from a set-up:"]),
        (f"{FAR}clock.half_court = 2", []),
        (  # only a Pass gets there in time
            "setup.ball_distance = 14\nshot.by_distance = [0]\nclock.half_court = 2",
            ["Nobody can score from a set-up in duel games:", "Nobody can score against 5"],
        ),
        ("shot.by_distance = [0]", ["Nobody can score against 5 defenders who stand still"]),
        ("shot.by_distance = [0]\nsetup.teammate_distance = 1", []),
    ],
)
def test_what_a_ruleset_is_warned_of(text, beginnings):
    found = ruleset_warnings(rules_of(text))
    assert len(found) == len(beginnings)
    assert all(map(str.startswith, found, beginnings))


def test_no_number_keeps_a_shot_from_going_in(tmp_path):
    rules = "shot.by_distance = [-100, -100]\nshot.rhythm = -100\ngrades.fail_margin = 1\n"
    rules += "published = {skill_target = 100, guarded_target = 100}"
    (tmp_path / "rules.toml").write_text(rules)
    (tmp_path / "s.toml").write_text(
        'rules = "rules.toml"\nball = "h1"\nplay = ["shot N", "hold", "roll 20"]\n'
        '[players]\nh1 = {at = "H4", finish = 1}\na1 = {at = "H3"}'
    )
    assert referee(tmp_path / "s.toml")[0]["score"] == [2, 0]
    assert ruleset_warnings(rules_of(rules)) == []


def test_a_game_is_judged_by_its_own_players():
    config = arrange("duel", "herons", "owls")
    home, away = (
        team.model_copy(update={"players": [Player(name="A", number=1, speed=n)]})
        for team, n in ((config.home, 5), (config.away, 4))
    )
    rules = rules_of("clock.half_court = 1\nsetup.ball_distance = 12")
    (warning,) = game_warnings(altered(config, rules=rules, home=home, away=away))
    assert warning.startswith("The Owls cannot score from a set-up: they need 2 seconds")
    assert game_warnings(altered(config, rules=rules_of("shot.by_distance = [0]"))) == []


def seconds_in_play(rules, team):
    """Tries the offense's lines down the middle of the court, with all 20s and no defense."""
    column = [HEXES[f"H{row}"] for row in range(3, 13)]
    lanes = {*column, HEXES["G2"], HEXES["I2"]}
    states, terms = [], Terms(rules, list(team), [Ratings()], 99)
    for ball in range(len(team)):
        ahead = [h for h in spots(HOME, rules.teammate_distance) if h in column]
        for there in [*ahead, HEXES["A12"]]:  # a teammate may also keep out of the way
            state = State(terms)
            state.phase, state.holder, state.shot_clock = "offense", ball, 99
            state.at[: len(team)] = [there] * len(team)
            state.at[ball], state.at[5] = HEXES[f"H{rules.ball_distance + 2}"], HEXES["A24"]
            if there != state.at[ball]:
                states.append(state)
    seen = set()
    for state in states:
        skill = state.skill.kind, state.skill.target, state.grade
        if (key := (state.phase, state.holder, state.shot_clock, *state.at, *skill)) in seen:
            continue
        seen.add(key)
        actions = {"defense": [HOLD]}.get(state.phase) or machine.legal_actions(state)
        for action in D20[-1:] if machine.die_due(state) else actions:
            if action.kind == "shot":
                yield 100 - state.shot_clock
            elif state.shot_clock > 95 and (action.hex is None or action.to in lanes):
                mover = state.holder if action.kind == "step" else action.who
                hoop = HOOPS[HOME]
                if action.hex and distance(action.to, hoop) > distance(state.at[mover], hoop):
                    continue
                if action.kind != "dribble" or action.facing == "N":
                    states.append(later := state.copy())
                    machine.advance(later, action)


@pytest.mark.parametrize("seed", range(8))
def test_the_seconds_to_a_shot_are_those_of_play(seed):
    rng = random.Random(seed)
    tables = with_edges(rng, default_ruleset()).model_dump()
    tables["setup"] = {"ball_distance": 10, "teammate_distance": rng.choice([3, 6, 9])}
    tables["shot"]["by_distance"] = [0] * rng.randint(1, 3)
    rules = RulesetFile.model_validate(tables).for_engine
    team = tuple(Ratings(speed=rng.randint(2, 4)) for _ in range(1 + seed % 2))
    assert seconds_to_shoot(rules, team) == min(seconds_in_play(rules, team))


@pytest.mark.parametrize("start", [hexhoops.Game, hexhoops.env.env, hexhoops.env.gym_env])
def test_python_warns_once(tmp_path, start):
    (tmp_path / "rules.toml").write_text(HOPELESS)
    with pytest.warns(RulesetWarning, match="Nobody can score") as caught:
        start("duel", rules=tmp_path / "rules.toml")
    assert len(caught) == 1


def test_a_mapping_is_warned_of_at_the_callers_line():
    with pytest.warns(RulesetWarning) as caught:
        hexhoops.Game(rules={"clock": {"half_court": 1}, "setup": {"ball_distance": 13}})
    assert [warning.filename for warning in caught] == [__file__]


def test_a_sound_ruleset_starts_in_silence(tmp_path):
    (tmp_path / "rules.toml").write_text("clock.half_court = 3")
    with warnings.catch_warnings(action="error"):
        assert not hexhoops.Game(rules=tmp_path / "rules.toml").is_over


def test_a_scenarios_own_rules_are_checked(tmp_path):
    text = f'ball = "h1"\n[players]\nh1 = {{at = "H9"}}\na1 = {{at = "H3"}}\n[rules]\n{HOPELESS}'
    (tmp_path / "s.toml").write_text(text)
    with pytest.warns(RulesetWarning, match="Nobody can score"):
        referee(tmp_path / "s.toml")
    assert board_of_scenario(Source("s.toml", text))[1][0].startswith("Nobody can score")
