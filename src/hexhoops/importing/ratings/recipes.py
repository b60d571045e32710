"""A player's ratings, from how his statistics compare with a regular's."""

from dataclasses import dataclass
from math import floor, sqrt

from hexhoops.formats.statistics import Basis, Statistics
from hexhoops.formats.teams import RATING_RANGES
from hexhoops.importing.ratings.averages import steadied

# For each rating: a regular's, and what a lead of 1 in each measure adds.
RECIPES: dict[str, tuple[float, dict[str, float]]] = {
    "speed": (3.9, {"points": 1.8, "assists": 0.6, "rebounds": -0.5, "blocks": -0.3}),
    "hand": (13.5, {"assists": 4, "points": 3, "turnovers": -1.5, "rebounds": -2}),
    "pass": (13.8, {"assists": 6.5, "turnovers": -1}),
    "finish": (13.5, {"twos_made": 3.5, "points": 3, "2P%": 5}),
    "shoot": (13.2, {"threes_made": 3.5, "points": 2, "3P%": 8, "FT%": 2}),
    "steal": (8, {"steals": 10}),
    "block": (8, {"blocks": 8}),
    "rebound": (10, {"rebounds": 13}),
    "offensive_bbiq": (11.5, {"assists": 4, "turnovers": -3, "points": 1}),
    "defensive_bbiq": (11.5, {"steals": 4, "blocks": 3}),
}
# Each percentage's attempts, and how many are added to a player's own at a regular's rate.
PERCENTAGES = {"2P%": ("twos", 100), "3P%": ("threes", 150), "FT%": ("free_throws", 50)}
_LEAST = 0.01  # a measure that a league all but lacks tells nobody apart
_MEASURES = {measure for _, weights in RECIPES.values() for measure in weights}

Ratings = dict[str, int]  # by their keys in a team file


@dataclass(frozen=True)
class Term:
    """What one measure adds to a rating. A percentage is None for a player with no attempts."""

    measure: str
    own: float | None
    regular: float
    adds: float


@dataclass(frozen=True)
class Working:
    """The sum behind one rating. `result` is that sum, rounded and held to the scale."""

    rating: str
    start: float
    terms: list[Term]
    adjustment: float
    result: int


def unrounded(player: Statistics, regular: Statistics) -> dict[str, float]:
    """His ratings before the team's adjustment."""
    leads = {measure: _lead(player, regular, measure) for measure in _MEASURES}
    return {
        rating: start + sum(weight * leads[measure] for measure, weight in weights.items())
        for rating, (start, weights) in RECIPES.items()
    }


def adjusted(ratings: dict[str, float], adjustment: float) -> Ratings:
    """The finished ratings."""
    return {
        rating: min(max(floor(ratings[rating] + _share(rating, adjustment) + 0.5), low), high)
        for rating, (low, high) in RATING_RANGES.items()
    }


def workings(player: Statistics, basis: Basis) -> list[Working]:
    """The same sums term by term, for a person to follow."""
    regular = basis.regular
    results = adjusted(unrounded(player, regular), basis.adjustment)

    def term(measure: str, weight: float) -> Term:
        adds = weight * _lead(player, regular, measure)
        return Term(measure, _figure(player, measure), _figure(regular, measure) or 0, adds)

    return [
        Working(
            rating,
            start,
            [term(*each) for each in weights.items()],
            _share(rating, basis.adjustment),
            results[rating],
        )
        for rating, (start, weights) in RECIPES.items()
    ]


def _share(rating: str, adjustment: float) -> float:
    """Speed takes no adjustment: a point of it is too large a step."""
    return 0 if rating == "speed" else adjustment


def _figure(player: Statistics, measure: str) -> float | None:
    if measure not in PERCENTAGES:
        return float(getattr(player, measure))
    shots, _ = PERCENTAGES[measure]
    made, attempts = getattr(player, f"{shots}_made"), getattr(player, shots)
    return min(100 * made / attempts, 100) if attempts else None


def _lead(player: Statistics, regular: Statistics, measure: str) -> float:
    """0 for a regular. The square root keeps a star within the scale."""
    usual = _figure(regular, measure) or 0
    if usual < _LEAST:
        return 0
    if measure not in PERCENTAGES:
        return sqrt(steadied(player, regular, measure) / usual) - 1
    shots, added = PERCENTAGES[measure]
    attempts: float = player.games * getattr(player, shots)
    return ((_figure(player, measure) or 0) / usual - 1) * attempts / (attempts + added)
