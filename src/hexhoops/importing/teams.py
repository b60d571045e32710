"""From players' seasons to teams."""

import zlib

from hexhoops.engine.players import TEAM_SIZE
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.teams import MAX_PLAYERS, Lineups, Player, Team, built_in_teams
from hexhoops.importing.player_seasons import PlayerSeason, Totals, Warn
from hexhoops.importing.ratings import league_totals, ratings_of

_ROLES = {
    "PG": "Point guard",
    "SG": "Shooting guard",
    "SF": "Small forward",
    "PF": "Power forward",
    "C": "Center",
    "G": "Guard",
    "F": "Forward",
}


def teams_of(players: list[PlayerSeason], warn: Warn) -> list[Team]:
    """The players' teams, in order of name."""
    league = league_totals([player.totals for player in players])
    squads: dict[str, list[PlayerSeason]] = {}
    for player in sorted(players, key=lambda p: (-p.totals["minutes"], p.name)):
        squads.setdefault(player.team, []).append(player)
    teams = [_team(squads[name][:MAX_PLAYERS], league) for name in sorted(squads, key=str.casefold)]
    warn(
        f"left out, since a team holds only its {MAX_PLAYERS} with the most minutes",
        [player.name for squad in squads.values() for player in squad[MAX_PLAYERS:]],
    )
    warn(
        f"with fewer than {TEAM_SIZE} players, these cannot play every format",
        [team.name for team in teams if len(team.players) < TEAM_SIZE],
    )
    return teams


def _team(squad: list[PlayerSeason], league: Totals) -> Team:
    """The squad is in order of minutes, which gives both the shirt numbers and the line-ups."""
    name = squad[0].team
    colors = [team.color for team in built_in_teams().values()]
    players = [
        Player.model_validate(
            {"name": line.name, "number": number, "role": _role(line)}
            | ratings_of(line.totals, league)
        )
        for number, line in enumerate(squad, 1)
    ]
    lineups = {
        format_.name: [player.number for player in players[: format_.players]]
        for format_ in FORMATS.values()
        if format_.players <= len(players)
    }
    return Team(
        name=name,
        color=colors[zlib.crc32(name.casefold().encode()) % len(colors)],
        players=players,
        lineups=Lineups(**lineups),
    )


def _role(line: PlayerSeason) -> str:
    return _ROLES.get(line.position.upper().replace("/", "-").partition("-")[0], "")
