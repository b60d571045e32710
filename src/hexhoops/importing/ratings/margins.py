"""By how many points a team outscores an average one, as far as its box score tells."""

from statistics import fmean

from hexhoops.importing.player_seasons import PlayerSeason, Totals
from hexhoops.importing.ratings.averages import GAME_MINUTES, USUAL_GAME, totals_of

_POSSESSIONS_IN_A_FREE_THROW = 0.44
_TURNOVERS_FOR_A_STEAL = USUAL_GAME["turnovers"] / USUAL_GAME["steals"]
_GAMES_ADDED = 10  # level ones, so that a short season says less
_WHOLE_TEAM = 9  # players; the sums of fewer, as in a list of top scorers, say little of a team


def margins(squads: list[list[PlayerSeason]], usual: Totals) -> list[float | None]:
    """In points for 48 minutes, or None for a squad that is too small to tell."""
    own = {
        index: _margin(_team_totals(squad))
        for index, squad in enumerate(squads)
        if sum(player.team_minutes > 0 for player in squad) >= _WHOLE_TEAM
    }
    # A team alone has no league to be compared with, so a usual team joins it.
    average = fmean([*own.values()] + [_margin(usual)] * (len(own) < 2))
    return [
        round((own[index] - average) * _trust(squad), 1) if index in own else None
        for index, squad in enumerate(squads)
    ]


def _trust(squad: list[PlayerSeason]) -> float:
    games = max(player.games for player in squad)
    return games / (games + _GAMES_ADDED)


def _team_totals(squad: list[PlayerSeason]) -> Totals:
    """A traded player counts for the share of his season that he spent here."""
    shares = [(p.team_minutes / p.totals["minutes"], totals_of(p)) for p in squad if p.team_minutes]
    return {key: sum(share * totals[key] for share, totals in shares) for key in USUAL_GAME}


def _margin(team: Totals) -> float:
    """Points scored, less 2 for each of the opponents' possessions that ended in no stop.

    They have as many possessions as the team. An offensive rebound takes one off that number, and
    a defensive one is a stop, so the two need not be told apart.
    """
    points = 2 * team["twos_made"] + 3 * team["threes_made"] + team["free_throws_made"]
    free_throws = _POSSESSIONS_IN_A_FREE_THROW * team["free_throws"]
    used = team["twos"] + team["threes"] + free_throws + team["turnovers"]
    conceded = used - team["rebounds"] - _TURNOVERS_FOR_A_STEAL * team["steals"]
    return (points - 2 * conceded) * GAME_MINUTES / team["minutes"]
