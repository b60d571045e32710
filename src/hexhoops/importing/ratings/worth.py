"""What a `street` line-up is worth, by weights that scripts/fit_rating_worth.py learned."""

import tomllib
from functools import cache
from statistics import fmean

from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.parsing.source import DATA
from hexhoops.formats.teams import RATING_RANGES, built_in_teams
from hexhoops.importing.ratings.recipes import Ratings

STREET = FORMATS["street"]
WEIGHTS_FILE = DATA / "rating-worth.toml"
# Built-in line-ups fit together, and play about this much better than the weights say.
_BUILT_IN_EDGE = 3


def best_and_others(lineup: list[Ratings]) -> dict[str, tuple[float, float]]:
    """For each rating, the best player's and the sum of the others'."""
    columns = {rating: [player[rating] for player in lineup] for rating in RATING_RANGES}
    return {rating: (max(values), sum(values) - max(values)) for rating, values in columns.items()}


def worth(lineup: list[Ratings]) -> float:
    """Its margin over the average built-in team, in points for 100 possessions."""
    return _weighted(lineup) - _built_in_average() - _BUILT_IN_EDGE


def _weighted(lineup: list[Ratings]) -> float:
    learned = weights()
    return sum(
        learned[rating]["best"] * best + learned[rating]["others"] * others
        for rating, (best, others) in best_and_others(lineup).items()
    )


@cache
def _built_in_average() -> float:
    lineups = [team.lineup(STREET).players for team in built_in_teams().values()]
    return fmean(_weighted([player.model_dump() for player in lineup]) for lineup in lineups)


@cache
def weights() -> dict[str, dict[str, float]]:
    """By rating: what a point adds in the "best" player at it, and in the "others"."""
    return tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
