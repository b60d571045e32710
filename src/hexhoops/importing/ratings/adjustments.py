"""What is added to a team's ratings, so that it is as strong in the game as in its season."""

from bisect import bisect_left
from statistics import fmean

from hexhoops.importing.ratings.recipes import adjusted
from hexhoops.importing.ratings.worth import worth

# A street game has an eleventh of a real one's possessions, so luck counts √11 times as much.
# A margin must be that much larger to win as often.
STRETCH = 3.3
_STEPS_IN_A_POINT = 20
_MOST_FOR_A_LEAGUE, _MOST_FOR_A_TEAM = 5, 3

Unrounded = list[dict[str, float]]  # a street line-up's ratings, before any adjustment


def league_adjustment(lineups: list[Unrounded]) -> float:
    """That which makes these line-ups, on average, as good as the built-in ones."""
    return _nearest(lineups, 0, 0, _MOST_FOR_A_LEAGUE) if lineups else 0


def team_adjustment(lineup: Unrounded, margin: float | None, league: float) -> float:
    """That which gives the line-up its team's margin or, without one, the league's."""
    if margin is None:
        return league
    return _nearest([lineup], STRETCH * margin, league, _MOST_FOR_A_TEAM)


def _nearest(lineups: list[Unrounded], wanted: float, middle: float, most: int) -> float:
    """The adjustment at which the line-ups' mean worth is nearest to that wanted."""

    def excess(adjustment: float) -> float:
        rated = ([adjusted(player, adjustment) for player in lineup] for lineup in lineups)
        return fmean(map(worth, rated)) - wanted

    reach = most * _STEPS_IN_A_POINT
    steps = [round(middle + step / _STEPS_IN_A_POINT, 2) for step in range(-reach, reach + 1)]
    above = bisect_left(steps, 0.0, key=excess)
    return min(steps[max(above - 1, 0) : above + 1], key=lambda step: abs(excess(step)))
