"""From players' seasons to teams."""

from dataclasses import dataclass

from hexhoops.engine.players import TEAM_SIZE
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.statistics import Basis, Statistics
from hexhoops.formats.teams import MAX_PLAYERS, Lineups, Player, Team
from hexhoops.importing.colors import distinct_colors
from hexhoops.importing.player_seasons import PlayerSeason, Totals, Warn
from hexhoops.importing.ratings.adjustments import league_adjustment, team_adjustment
from hexhoops.importing.ratings.averages import regular_of, statistics_of, usual_game
from hexhoops.importing.ratings.lineups import starters
from hexhoops.importing.ratings.margins import margins
from hexhoops.importing.ratings.recipes import adjusted, unrounded
from hexhoops.importing.ratings.worth import STREET

_ROLES = {
    "PG": "Point guard",
    "SG": "Shooting guard",
    "SF": "Small forward",
    "PF": "Power forward",
    "C": "Center",
    "G": "Guard",
    "F": "Forward",
}


@dataclass(frozen=True)
class _Member:
    """A player of a squad, with his ratings before the team's adjustment."""

    season: PlayerSeason
    statistics: Statistics
    ratings: dict[str, float]


def teams_of(players: list[PlayerSeason], warn: Warn) -> list[Team]:
    """The players' teams, in order of name."""
    players = sorted(players, key=lambda p: (-p.totals["minutes"], *p.totals.values(), p.name))
    statistics = [statistics_of(player) for player in players]
    usual = usual_game(players)
    regular = regular_of(statistics, usual)
    by_team: dict[str, list[_Member]] = {}
    for player, own in zip(players, statistics, strict=True):
        by_team.setdefault(player.team, []).append(_Member(player, own, unrounded(own, regular)))
    names = sorted(by_team, key=str.casefold)
    squads = [_starters_first(by_team[name], regular) for name in names]
    looks = zip(squads, _bases(squads, regular, usual), distinct_colors(names), strict=True)
    teams = [_team(squad[:MAX_PLAYERS], basis, color) for squad, basis, color in looks]
    warn(
        f"left out, since a team holds only its {MAX_PLAYERS} with the most minutes, "
        "starters first",
        [member.season.name for squad in squads for member in squad[MAX_PLAYERS:]],
    )
    warn(
        f"with fewer than {TEAM_SIZE} players, these cannot play every format",
        [team.name for team in teams if len(team.players) < TEAM_SIZE],
    )
    return teams


def _starters_first(squad: list[_Member], regular: Statistics) -> list[_Member]:
    first = starters([member.statistics for member in squad], regular)
    return [squad[place] for place in dict.fromkeys([*first, *range(len(squad))])]


def _bases(squads: list[list[_Member]], regular: Statistics, usual: Totals) -> list[Basis]:
    seasons = [[member.season for member in squad] for squad in squads]
    lineups = [[member.ratings for member in squad[: STREET.players]] for squad in squads]
    league = league_adjustment([lineup for lineup in lineups if len(lineup) == STREET.players])
    return [
        Basis(regular=regular, margin=margin, adjustment=team_adjustment(lineup, margin, league))
        for lineup, margin in zip(lineups, margins(seasons, usual), strict=True)
    ]


def _team(squad: list[_Member], basis: Basis, color: str) -> Team:
    """The squad's order gives both the shirt numbers and the line-ups."""
    players = [
        Player.model_validate(
            adjusted(member.ratings, basis.adjustment)
            | {"name": member.season.name, "number": number, "role": _role(member.season)}
            | {"statistics": member.statistics}
        )
        for number, member in enumerate(squad, 1)
    ]
    lineups = {
        format_.name: [player.number for player in players[: format_.players]]
        for format_ in FORMATS.values()
        if format_.players <= len(players)
    }
    name = squad[0].season.team
    return Team(name=name, color=color, players=players, lineups=Lineups(**lineups), basis=basis)


def _role(player: PlayerSeason) -> str:
    return _ROLES.get(player.position.upper().replace("/", "-").partition("-")[0], "")
