"""Invented players' seasons, to be rated without a file."""

import random

from hexhoops.importing.player_seasons import PlayerSeason
from hexhoops.importing.teams import teams_of

# A tenth of a professional team's game.
AVERAGES = {
    "minutes": 24,
    "made": 4.2,
    "shots": 8.9,
    "threes_made": 1.3,
    "threes": 3.7,
    "free_throws_made": 1.7,
    "free_throws": 2.2,
    "rebounds": 4.4,
    "assists": 2.6,
    "steals": 0.8,
    "blocks": 0.5,
    "turnovers": 1.4,
}


def season(name, team="Kites", games=80, times=1, **averages):
    """An average player with `times` the playing time, but for the averages that are given."""
    line = {key: times * figure for key, figure in AVERAGES.items()} | averages
    totals = {key: games * figure for key, figure in line.items()}
    return PlayerSeason(name, team, "", games, totals, totals["minutes"])


def squad(team, size=10, scale=1, games=80, **factors):
    """Players of varied playing time and skills. `factors` multiply a figure of each."""
    rng, players = random.Random(team), []
    for place in range(size):
        times = scale * (1.45 - 0.1 * place)
        skills = {key: rng.uniform(0.5, 1.5) for key in ("assists", "blocks")} | factors
        averages = {key: times * factor * AVERAGES[key] for key, factor in skills.items()}
        players.append(season(f"{team} {place}", team, games, times, **averages))
    return players


def rated(*players):
    """Their teams by name."""
    return {team.name: team for team in teams_of(list(players), lambda cause, names: None)}
