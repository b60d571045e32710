"""`View.outcomes` is held to the dice that it sums up."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest

from hexhoops import Game, IllegalActionError, View
from hexhoops.coaches.outcomes import key_of
from hexhoops.coaches.view import state_of_view
from hexhoops.engine import machine
from hexhoops.play.game import state_of

# A crowd under the hoop, so that Rebounds are contested and chased.
SCENARIO = """
ball = "h1"
play = {play}
[players]
h1 = {{ at = "H5", shoot = 16, rebound = 12 }}
h2 = {{ at = "G3", rebound = 9 }}
a1 = {{ at = "H4", defensive_bbiq = 14, block = 3, rebound = 10 }}
a2 = {{ at = "K5" }}
"""
REBOUND = ["shot N", "hold", "roll 8", "roll 4", "roll 3", "grab h2 rebound"]
CHOICES = [
    (["shot N"], "block a1 H4"),
    (["pass h2 N"], "steal a1 H4"),
    (["pass h2 N"], "hold"),
    (["dribble N"], "hold"),
    (REBOUND, "grab a1 rebound"),
]


@pytest.fixture
def scenario(tmp_path):
    def write(play, more=""):
        (tmp_path / "scenario.toml").write_text(SCENARIO.format(play=play) + more)
        return tmp_path / "scenario.toml"

    return write


def seen(view):
    """All that a bot can tell of a view."""
    told = (view.decision, view.turn, view.score, view.shot_clock, view.ball, view.ball_handler)
    return (*told, str(view.positions), str(view.off_balance), tuple(view.legal_actions()))


@pytest.mark.parametrize(("play", "action"), CHOICES)
def test_the_probabilities_are_those_of_sampled_play(scenario, play, action):
    game, samples = Game.from_scenario(scenario(play)), 1500
    expected = Counter()
    for view, chance in View(game).outcomes(action):
        expected[seen(view)] += chance
    assert expected.total() == pytest.approx(1, abs=1e-12)
    assert len(expected) > 1

    view = View(game, seed=1)
    sampled = Counter(seen(view.after(action)) for _ in range(samples))
    assert sampled.keys() <= expected.keys()
    for outcome, chance in expected.items():
        spread = sqrt(samples * chance * (1 - chance))
        assert abs(sampled[outcome] - samples * chance) <= 4 * spread + 1


def test_they_agree_with_the_odds(scenario):
    view = View(Game.from_scenario(scenario(["shot N"])))
    for answer in ("hold", "block a1 H4", "block a1 G4", "move a1 H3"):
        points = sum(chance * after.score[0] for after, chance in view.outcomes(answer))
        assert points == pytest.approx(view.odds(answer).points, abs=1e-12)


def test_ties_that_could_go_on_for_ever_are_summed(scenario):
    view = View(Game.from_scenario(scenario(REBOUND)))
    margins = Counter(h2 + 9 - (a1 + 10) for h2, a1 in product(range(20), repeat=2))
    wins = sum(count for margin, count in margins.items() if margin > 0)
    chances = {after.ball_handler: chance for after, chance in view.outcomes("grab a1 rebound")}
    assert chances["h2"] == pytest.approx(wins / (400 - margins[0]), abs=1e-12)


def test_an_action_without_dice_has_one_outcome(scenario):
    view = View(Game.from_scenario(scenario([])))
    [(after, chance)] = view.outcomes("shot N")
    assert (after.decision, str(after.skill), chance) == ("defense", "shot N", 1)
    with pytest.raises(IllegalActionError):
        view.outcomes("shot S")


def test_the_likeliest_comes_first_and_nothing_changes(scenario):
    game = Game.from_scenario(scenario(["shot N"]))
    view = View(game)
    chances = [chance for _, chance in view.outcomes("hold")]
    assert chances == sorted(chances, reverse=True)
    assert (seen(view), view.random.random()) == (seen(View(game)), View(game).random.random())


def any_kind(random, actions):
    kind = random.choice(sorted({action.kind for action in actions}))
    return random.choice([action for action in actions if action.kind == kind])


@pytest.mark.parametrize("other_readings", [False, True])
def test_a_listed_outcome_plays_on_like_the_game_that_came_to_it(scenario, other_readings):
    """One state stands for all that differ only in what no longer matters."""
    keys = ("contest_needs_target", "swat_causes_mistake", "sloppy_dribble_is_loose")
    readings = "".join(f"{key} = {other_readings}\n" for key in keys)
    random, compared, listed = Random(1), set(), {}
    for (play, action), seed in product(CHOICES, range(10)):
        game = Game.from_scenario(scenario(play, f"[rules.readings]\n{readings}"), seed)
        while View(game).decision not in ("offense", "place"):
            lines = (*game.lines(), action)
            if lines not in listed:
                listed[lines] = [state_of_view(view) for view, _ in View(game).outcomes(action)]
            game.play(action)
            real = state_of(game).copy()
            [twin] = [state.copy() for state in listed[lines] if key_of(state) == key_of(real)]
            compared.add(real.phase)
            for _ in range(6):
                assert machine.legal_actions(twin) == machine.legal_actions(real)
                line = any_kind(random, machine.legal_actions(real))
                assert machine.apply(twin, line) == machine.apply(real, line)
            action = any_kind(random, game.legal_actions())
    assert compared >= {"offense", "follow_up", "declare", "step_away", "chase", "place"}
