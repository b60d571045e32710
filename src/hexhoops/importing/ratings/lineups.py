"""Who plays: the most productive, with someone to handle the ball and someone to rebound."""

from hexhoops.engine.players import TEAM_SIZE
from hexhoops.formats.statistics import Statistics
from hexhoops.importing.ratings.averages import steadied

# A point for each point, less half a point for each missed Shot, and so on.
_PRODUCTION = {
    "points": 1,
    "twos": -0.5,
    "twos_made": 0.5,
    "threes": -0.5,
    "threes_made": 0.5,
    "rebounds": 0.5,
    "assists": 0.5,
    "steals": 1,
    "blocks": 1,
    "turnovers": -1,
}
_JOBS = ("assists", "rebounds")
_FIT_FOR_A_JOB = 0.75  # of the team's best figure


def starters(squad: list[Statistics], regular: Statistics) -> list[int]:
    """Places in the squad, such that the first one, three and five are the line-ups."""

    def production(place: int) -> float:
        return sum(n * steadied(squad[place], regular, key) for key, n in _PRODUCTION.items())

    ranked = sorted(range(len(squad)), key=production, reverse=True)
    needed = ranked[:1]
    for job in _JOBS:
        figures = [steadied(player, regular, job) for player in squad]
        enough = _FIT_FOR_A_JOB * max(figures)
        needed.append(next(place for place in needed + ranked if figures[place] >= enough))
    chosen = list(dict.fromkeys(needed + ranked))[:TEAM_SIZE]
    return sorted(chosen[:3], key=ranked.index) + chosen[3:]
