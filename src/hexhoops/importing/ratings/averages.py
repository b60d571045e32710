"""Per-game statistics: a player's own, and those of his league's regular."""

from hexhoops.formats.statistics import Statistics
from hexhoops.importing.player_seasons import PlayerSeason, Totals

GAME_MINUTES = 240  # five players for 48 minutes
# A professional team's usual game. It steadies the averages of a small table.
USUAL_GAME: Totals = {
    "minutes": GAME_MINUTES,
    "twos_made": 29,
    "twos": 52,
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
_SOMETIMES_UNRECORDED = ("assists", "steals", "blocks", "turnovers")
_USUAL_GAMES = 20
_USUAL_REGULAR = 26 / GAME_MINUTES  # his share of a usual game

GAMES_ADDED = 5
RESERVE = 0.5  # his figures, as a share of a regular's


def totals_of(player: PlayerSeason) -> Totals:
    """His season under the keys of `USUAL_GAME`, with twos and threes apart."""
    totals = player.totals | {
        "twos": max(player.totals["shots"] - player.totals["threes"], 0),
        "twos_made": max(player.totals["made"] - player.totals["threes_made"], 0),
    }
    return {key: totals[key] for key in USUAL_GAME}


def statistics_of(player: PlayerSeason) -> Statistics:
    """To one decimal, as sites print them."""
    games = max(player.games, 1)
    averages = {key: round(total / games, 1) for key, total in totals_of(player).items()}
    return Statistics(games=player.games, **averages)


def usual_game(players: list[PlayerSeason]) -> Totals:
    """`USUAL_GAME`, without what this table does not record, so that nobody is poor at that."""
    unrecorded = [key for key in _SOMETIMES_UNRECORDED if not any(p.totals[key] for p in players)]
    return USUAL_GAME | dict.fromkeys(unrecorded, 0)


def regular_of(players: list[Statistics], usual: Totals) -> Statistics:
    """The mean of the players, each weighted by his minutes, and of some usual games."""
    usual_regular = {key: figure * _USUAL_REGULAR for key, figure in usual.items()}
    rows = [(float(_USUAL_GAMES * GAME_MINUTES), usual_regular)]
    rows += [(player.games * player.minutes, vars(player)) for player in players]
    minutes = sum(weight for weight, _ in rows)
    means = {key: sum(weight * row[key] for weight, row in rows) / minutes for key in USUAL_GAME}
    figures = {key: round(mean, 2) for key, mean in means.items()}
    return Statistics(games=max(player.games for player in players), **figures)


def steadied(player: Statistics, regular: Statistics, figure: str) -> float:
    """An average, with a few games of a reserve added, so that one great night makes no star."""
    own: float = player.games * getattr(player, figure)
    added: float = GAMES_ADDED * RESERVE * getattr(regular, figure)
    return (own + added) / (player.games + GAMES_ADDED)
