"""Random positions, and the points that a possession really brings when coaches play it out."""

import pickle
from collections.abc import Sequence
from dataclasses import fields
from math import sqrt
from random import Random
from statistics import mean, stdev

from hexhoops.coaches.interface import StateCoach
from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.evaluation.weights_file import built_in_network
from hexhoops.coaches.legend.search.endings import Chanced, after, rolled
from hexhoops.coaches.legend.search.settling import settled_worth
from hexhoops.coaches.shared.stakes import POINTS, Stakes
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.court import HALVES
from hexhoops.engine.players import HOME, Ratings
from hexhoops.engine.state import State, Terms
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.rulesets import load_ruleset

_RULES = load_ruleset(None).for_engine


def short_position(random: Random) -> State:
    """One to three a side, with any ratings, anywhere in Home's half, and 2 to 4 seconds left."""

    def player() -> Ratings:
        return Ratings(random.randint(2, 6), *[random.randint(1, 20) for _ in fields(Ratings)[1:]])

    size = random.randint(1, 3)
    home, away = ([player() for _ in range(size)] for _ in range(2))
    state = State(Terms(_RULES, home, away, FORMATS["pro"].target))
    state.phase, state.possession, state.shot_clock = "offense", 1, random.randint(2, 4)
    state.holder = random.choice(state.terms.teams[HOME])
    players = state.terms.teams[0] + state.terms.teams[1]
    for who, hex_ in zip(players, random.sample(HALVES[HOME], len(players)), strict=True):
        state.at[who] = hex_
    return state


class Remembering:
    """A coach who thinks only once about each state, for playouts that share their beginning."""

    def __init__(self, coach: StateCoach) -> None:
        self._coach = coach
        self._known: dict[bytes, Action] = {}

    def choose(self, state: State) -> Action:
        key = pickle.dumps(state)
        if key not in self._known:
            self._known[key] = self._coach.choose(state)
        return self._known[key]


def points_played_out(
    state: State,
    offense: StateCoach,
    defense: StateCoach,
    playouts: int,
    random: Random,
    first: Sequence[Action] = (),
) -> float:
    """The offense's mean points in the rest of the possession, which begins with the `first` lines.

    Each run of dice counts for its exact expected points, and play goes on from every result that
    at least one of the `playouts` would meet. The rarer ones count for the network's estimate, and
    a sample of them is played on to correct it. So the mean is right however wrong the network is,
    and most of the luck is taken out.
    """
    evaluator = Evaluator.of(state, built_in_network(), Stakes(POINTS.two, 0.0))
    points, going_on = 0.0, [(1.0, after(state, list(first)))]
    while going_on:
        chance, now = going_on.pop()
        while _goes_on(state, now) and not machine.die_due(now):
            machine.advance(now, (offense if now.deciding == now.offense else defense).choose(now))
        if not _goes_on(state, now):
            continue
        rare: Chanced = []
        for share, end in rolled(now):
            points += chance * share * (end.score[state.offense] - now.score[state.offense])
            if _goes_on(state, end):
                (going_on if chance * share * playouts >= 1 else rare).append((chance * share, end))
        earned = random.random()  # a playout is spent each time that this reaches 1
        estimates = settled_worth([end for _, end in rare], evaluator)
        for (share, end), estimate in zip(rare, estimates, strict=True):
            points += share * estimate
            earned += share * playouts
            if earned >= 1:
                earned -= 1
                points -= estimate / playouts
                going_on.append((1 / playouts, end))
    return points


def _goes_on(start: State, now: State) -> bool:
    return now.possession == start.possession and now.phase != "over"


def with_error(values: Sequence[float]) -> str:
    """Their mean, and its standard error."""
    return f"{mean(values):+.3f} ± {stdev(values) / sqrt(len(values)):.3f}"
