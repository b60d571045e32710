import copy
import pickle
from collections import Counter
from random import Random
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

from hexhoops import Game, HexHoopsError, View, built_in_coach
from hexhoops.coaches.levels import LEVELS
from hexhoops.engine.actions import ACTIONS
from hexhoops.env import env, gym_env

FORMATS = {"duel": 1, "street": 3, "pro": 5}
CLONES = [copy.deepcopy, lambda environment: pickle.loads(pickle.dumps(environment))]


def pick(random, actions, mask):
    """Each kind of line is as likely as any other, so that short games reach every decision."""
    legal = np.flatnonzero(mask)
    kind = random.choice(sorted({actions[number].kind for number in legal}))
    return random.choice([number for number in legal if actions[number].kind == kind])


def play(table, steps, seed=0):
    """Returns all that the agents were told."""
    random, told = Random(seed), []
    for agent in table.agent_iter(steps):
        told.append((agent, *table.last()))
        mask = told[-1][1]["action_mask"]
        table.step(pick(random, table.actions(agent), mask) if mask.any() else None)
    return told


def play_gym(court, seed):
    random, told = Random(0), [(court.reset(seed=seed)[0], 0.0, False, False, {})]
    while not told[-1][2]:
        mask = told[-1][0]["action_mask"]
        assert {court.actions[n] for n in np.flatnonzero(mask)} == set(court.game.legal_actions())
        assert np.array_equal(court.action_masks(), mask)
        told.append(court.step(pick(random, court.actions, mask)))
    return told


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.parametrize("format_", FORMATS)
def test_pettingzoos_own_checks(format_):
    api_test(env(format=format_), num_cycles=100)
    seed_test(lambda: env(format=format_), num_cycles=50)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("format_", "side"), [("duel", "away"), ("street", "home")])
def test_gymnasiums_own_check(format_, side):
    check_env(gymnasium.make("hexhoops.env:HexHoops-v0", format=format_, side=side).unwrapped)


@pytest.mark.parametrize(("format_", "players"), FORMATS.items())
def test_the_spaces_have_their_documented_sizes(format_, players):
    table = env(format=format_)
    assert table.action_space("home").n == 1478 * players + 382
    assert table.observation_space("away")["observation"].shape == (33 + 36 * players,)


def test_every_line_of_a_coach_has_one_number():
    home, away = map(env(format="pro").actions, ("home", "away"))
    assert len(set(home)) == len(home)
    assert {*home, *away} == {action for action in ACTIONS.values() if action.kind != "roll"}


@pytest.mark.parametrize("format_", FORMATS)
def test_the_mask_is_the_legal_actions_of_the_game_with_that_seed(format_):
    table, game, random = env(format=format_), Game(format_, seed=5), Random(5)
    table.reset(seed=5)
    while not game.is_over and len(game.lines()) < 400:
        agent = table.agent_selection
        observation, actions = table.observe(agent), table.actions(agent)
        assert agent == game.turn
        assert table.observation_space(agent).contains(observation)
        legal = np.flatnonzero(observation["action_mask"])
        assert {actions[number] for number in legal} == set(game.legal_actions())
        assert not table.observe("away" if agent == "home" else "home")["action_mask"].any()
        number = pick(random, actions, observation["action_mask"])
        table.step(number)
        game.play(actions[number])
    assert table.game.lines() == game.lines()


def test_both_sides_see_themselves_attack_north():
    def opening_of(side):
        table = env()
        for seed in range(20):
            table.reset(seed=seed)
            if table.agent_selection == side:
                seen = []
                for _ in range(7):  # the set-up and a Skill: no die yet
                    seen.append(table.last()[0])
                    table.step(np.flatnonzero(seen[-1]["action_mask"][:-3])[-1])
                assert View(table.game).skill
                return [*seen, table.last()[0]]
        raise AssertionError(f"{side} never won the tip-off")

    assert data_equivalence(opening_of("home"), opening_of("away"), exact=True)


def test_only_the_end_is_rewarded():
    table = env(format="duel")
    table.reset(seed=2)
    *during, first, second = play(table, 100_000)
    winner = table.game.winner
    assert {agent: reward for agent, _, reward, *_ in (first, second)} == {
        side: 1 if side == winner else -1 for side in ("home", "away")
    }
    assert not any(reward or terminated for _, _, reward, terminated, *_ in during)
    assert table.observation_space("home").contains(second[1])
    assert table.agents == []


def test_an_illegal_action_forfeits():
    table = env()
    table.reset(seed=1)
    agent = table.agent_selection
    table.step(np.flatnonzero(table.observe(agent)["action_mask"] == 0)[-1])
    assert sorted(table.rewards.values()) == [-1, 1]
    _, reward, terminated, _, info = table.last()
    assert (table.agent_selection, reward, terminated) == (agent, -1, True)
    assert '"halfcourt" is not allowed' in info["illegal_action"]


@pytest.mark.parametrize("dead_steps", [0, 1, 2])
def test_nothing_survives_a_reset(dead_steps):
    used, new = env(), env()
    used.reset(seed=9)
    play(used, 50)
    used.step(0)
    assert used.infos["home"]
    play(used, dead_steps)
    for seed in (1, None):
        used.reset(seed=seed)
        new.reset(seed=seed)
        assert data_equivalence(play(used, 40), play(new, 40), exact=True)


def test_resets_without_a_seed_give_new_dice():
    table, games = env(), set()
    for seed in (1, None, None):
        table.reset(seed=seed)
        play(table, 40)
        games.add(tuple(table.game.lines()))
    assert len(games) == 3


@pytest.mark.parametrize("clone", CLONES)
def test_a_clone_plays_on_alike(clone):
    table = env(format="duel")
    table.reset(seed=1)
    play(table, 20)
    assert data_equivalence(play(clone(table), 30), play(table, 30), exact=True)


@pytest.mark.parametrize(("side", "opponent"), [("home", "rookie"), ("away", "random")])
def test_a_game_against_a_coach_repeats_after_a_reset(side, opponent):
    court = gym_env(format="duel", side=side, opponent=opponent)
    told = play_gym(court, 3)
    assert told[-1][1] == (1 if court.game.winner == side else -1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        court.step(0)
    assert data_equivalence(play_gym(court, 3), told, exact=True)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: env(format="stret"), 'did you mean "street"'),
        (lambda: env(render_mode="human"), "no render mode"),
        (lambda: env().step(-1), "-1 is no action"),
        (lambda: env().step(None), "an action must be an integer, not None"),
        (lambda: gym_env().step(np.array([3])), r"must be an integer, not array\(\[3\]\)"),
        (lambda: gym_env(opponent="my_bot.py:MyCoach"), "there is no coach"),
        (lambda: gym_env(side="left"), "there is no side"),
        (lambda: gym_env(opponent=Diligent), r"not its class: pass Diligent\(\)"),
        (lambda: gym_env(opponent=None), "opponent must be a built-in coach's name, or an object"),
        (lambda: env(set_ups=True), "set_ups must be a built-in coach's name"),
        (lambda: env(episode="second"), 'no episode "second"; it can be "game" or "possession"'),
        (lambda: gym_env(reward="score"), 'no reward "score"; it can be "win" or "points"'),
        (lambda: gym_env().reset(seed=1.5), "a seed must be an integer"),
    ],
)
def test_a_mistake_is_explained(mistake, message):
    with pytest.raises(HexHoopsError, match=message):
        mistake()


class Diligent:
    """Counts its decisions, and answers in notation."""

    def __init__(self):
        self.decisions = 0

    def choose(self, view):
        self.decisions += 1
        return str(view.random.choice(view.legal_actions()))


def steps(court, count):
    random, told = Random(0), []
    for _ in range(count):
        told.append(court.step(pick(random, court.actions, court.action_masks())))
        if told[-1][2]:
            told.append(court.reset())
    return told


@pytest.mark.parametrize("clone", CLONES)
@pytest.mark.parametrize("opponent", ["random", *LEVELS, built_in_coach("veteran", 1), Diligent()])
def test_a_clone_plays_on_alike_against_every_opponent(opponent, clone):
    court = gym_env("duel", opponent=opponent, set_ups="veteran", episode="possession")
    court.reset(seed=1)
    steps(court, 3)
    assert data_equivalence(steps(clone(court), 10), steps(court, 10), exact=True)


def test_an_opponent_may_be_any_coach():
    coach = Diligent()
    court = gymnasium.make("hexhoops.env:HexHoops-v0", format="duel", opponent=coach).unwrapped
    court.reset(seed=1)
    before = coach.decisions
    told = steps(court, 30)
    assert coach.decisions > before + 10
    court.reset(seed=1)
    assert data_equivalence(steps(court, 30), told, exact=True)

    by_name, by_object = (gym_env("duel", opponent=o) for o in ("rookie", built_in_coach("rookie")))
    assert data_equivalence(play_gym(by_name, 2), play_gym(by_object, 2), exact=True)


def test_an_opponents_illegal_answer_is_not_the_agents_fault():
    with pytest.raises(HexHoopsError, match='opponent gave an illegal answer: "roll 1"'):
        steps(gym_env("duel", opponent=SimpleNamespace(choose=lambda view: "roll 1")), 2)


def test_an_episode_of_one_possession_is_won_by_whoever_scores_in_it():
    court, rewards = gym_env("duel", episode="possession"), set()
    for seed in range(20):
        *during, last = play_gym(court, seed)
        began = [event for event in court.game.events() if event["type"] == "possession_began"]
        home, away = court.game.score
        assert len(began) == 2
        assert last[1] == np.sign(home - away)
        assert not last[0]["action_mask"].any()
        assert not any(told[1] for told in during)
        rewards.add(last[1])
    assert rewards == {-1, 0, 1}


@pytest.mark.parametrize("side", ["home", "away"])
def test_points_are_rewarded_as_they_are_scored(side):
    court, random = gym_env("duel", reward="points", side=side), Random(0)
    court.reset(seed=4)
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, *_ = court.step(pick(random, court.actions, court.action_masks()))
        total += reward
        home, away = court.game.score
        assert total == (home - away if side == "home" else away - home)
    assert abs(total) > 1


def test_pettingzoo_tells_each_agent_every_point_once():
    table = env("duel", reward="points")
    table.reset(seed=2)
    totals = Counter()
    for agent, _, reward, *_ in play(table, 100_000):
        totals[agent] += reward
    home, away = table.game.score
    assert dict(totals) == {"home": home - away, "away": away - home}
    assert min(home, away) > 0


def test_a_forfeit_costs_the_points_of_a_whole_game():
    court = gym_env("street", reward="points")
    assert court.step(np.flatnonzero(~court.action_masks())[0])[1:3] == (-11, True)


def test_a_coach_sets_up_for_the_agents():
    table = env(set_ups="rookie")
    table.reset(seed=1)
    places = [n for n, action in enumerate(table.actions("home")) if action.kind == "place"]
    assert not any(told[1]["action_mask"][places].any() for told in play(table, 100))
    assert sum(line.startswith("place") for line in table.game.lines()) > 6


def test_the_opponent_still_makes_his_own_set_ups():
    coach = Diligent()
    court = gym_env("street", set_ups=coach)
    before = coach.decisions
    court.reset(seed=1)
    assert (coach.decisions - before, len(View(court.game).positions)) == (3, 6)


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
def test_the_libraries_own_checks_with_every_option():
    options = {"episode": "possession", "reward": "points", "set_ups": "rookie"}
    api_test(env("duel", **options), num_cycles=50)
    api_test(env("duel", reward="points"), num_cycles=200)
    check_env(gymnasium.make("hexhoops.env:HexHoops-v0", format="duel", **options).unwrapped)


@pytest.mark.parametrize("seed", [np.int64(3), np.array(3), -3, 2**80])
@pytest.mark.parametrize("make", [env, gym_env])
def test_a_seed_may_be_any_integer(make, seed):
    rules = {"clock": {"half_court": np.int64(9)}}
    environment = make("duel", rules=rules)
    environment.reset(seed=seed)
    tip_off = Game("duel", int(seed)).lines()
    assert environment.game.lines()[: len(tip_off)] == tip_off
    assert View(environment.game).shot_clock == 9
