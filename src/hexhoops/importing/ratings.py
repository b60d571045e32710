"""How statistics become ratings: each starts at the built-in average, and moves with how far a
player's figures are from his league's."""

from math import floor, log2

from hexhoops.formats.teams import RATING_RANGES
from hexhoops.importing.player_seasons import Totals

# For each rating: the built-in players' average, a regular's lift, and what each doubling of a
# measure adds. Built-in teams give the ball to specialists, and would beat average ratings easily.
RECIPES: dict[str, tuple[float, float, dict[str, float]]] = {
    "speed": (3.9, 0, {"assists": 0.3, "steals": 0.2, "rebounds": -0.35, "blocks": -0.1}),
    "hand": (12.8, 2.4, {"assists": 1.8, "turnovers": -1, "rebounds": -1.5}),
    "pass": (14.4, 2.1, {"assists": 3}),
    "finish": (14, 2.1, {"2P%": 8, "twos": 0.7}),
    "shoot": (13.1, 2.1, {"3P%": 7, "FT%": 3, "threes": 1.4}),
    "steal": (7.1, 0.3, {"steals": 4}),
    "block": (7.5, 0.8, {"blocks": 3.2}),
    "rebound": (10.3, 1.3, {"rebounds": 4.5}),
    "offensive_bbiq": (11.5, 0.2, {"assists": 2.5, "turnovers": -1.5}),
    "defensive_bbiq": (12.2, 0, {"steals": 1.5, "blocks": 0.7}),
}
_MINUTES_ADDED = 200
_PER_MINUTE = ("twos", "threes", "rebounds", "assists", "steals", "blocks", "turnovers")
# Each measure is a count over a base. So much of the base, at the league's rate, is added to a
# player's own, which shrinks a small sample toward the average.
_MEASURES = {count: (count, "minutes", _MINUTES_ADDED) for count in _PER_MINUTE} | {
    "2P%": ("twos_made", "twos", 100),
    "3P%": ("threes_made", "threes", 150),
    "FT%": ("free_throws_made", "free_throws", 50),
}
# A professional team's usual game. Twenty of them steady the average of a table of few players.
_USUAL_GAME = {
    "minutes": 240,
    "made": 42,
    "shots": 89,
    "threes_made": 13,
    "threes": 37,
    "free_throws_made": 17,
    "free_throws": 22,
    "rebounds": 44,
    "assists": 26,
    "steals": 8,
    "blocks": 5,
    "turnovers": 14,
}
_USUAL_GAMES = 20


def league_totals(players: list[Totals]) -> Totals:
    """The sums of all the file's players, and of some typical games."""
    return {
        column: _USUAL_GAMES * usual + sum(player[column] for player in players)
        for column, usual in _USUAL_GAME.items()
    }


def ratings_of(player: Totals, league: Totals) -> dict[str, int]:
    """A player's ten ratings, by their keys in a team file."""
    doublings = _doublings(_with_twos(player), _with_twos(league))
    regular = player["minutes"] / (player["minutes"] + _MINUTES_ADDED)
    ratings = {}
    for rating, (average, lift, weights) in RECIPES.items():
        value = average + regular * lift
        value += sum(weight * doublings[measure] for measure, weight in weights.items())
        lowest, highest = RATING_RANGES[rating]
        ratings[rating] = min(max(floor(value + 0.5), lowest), highest)
    return ratings


def _with_twos(totals: Totals) -> Totals:
    return totals | {
        "twos": max(totals["shots"] - totals["threes"], 0),
        "twos_made": max(totals["made"] - totals["threes_made"], 0),
    }


def _doublings(player: Totals, league: Totals) -> dict[str, float]:
    doublings = {}
    for measure, (count, base, padding) in _MEASURES.items():
        average = max(league[count], 1) / max(league[base], 1)
        shrunk = (player[count] + padding * average) / (player[base] + padding)
        doublings[measure] = log2(shrunk / average)
    return doublings
