"""Listing, editing and exporting teams."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response

from hexhoops.analysis.budget import WEIGHTS, budgets
from hexhoops.formats.game_formats import FormatName
from hexhoops.formats.teams import MAX_PLAYERS, RATING_RANGES, Team, built_in_teams
from hexhoops.server.http.routes.dependencies import TheLobby, TheOwner
from hexhoops.server.http.routes.editing import InvalidField, RowVersion, checked
from hexhoops.server.http.routes.transfer import toml_download
from hexhoops.server.protocol.messages import Created
from hexhoops.server.storage.documents import DamagedDocument

router = APIRouter(prefix="/teams")


@dataclass(frozen=True)
class StoredTeam:
    """A team, and the id by which a new game names it."""

    id: str
    team: Team


@dataclass(frozen=True)
class VersionedTeam:
    """A stored team, with the row version that a write to it names."""

    document: Team
    version: int


@dataclass(frozen=True)
class RatingScale:
    """The values that one rating can have."""

    name: str
    lowest: int
    highest: int
    cost: int  # of each point


@dataclass(frozen=True)
class Teams:
    """The teams that a visitor can play with, and the editor's limits."""

    stored: list[StoredTeam]
    built_in: list[StoredTeam]
    scales: list[RatingScale]
    budgets: dict[FormatName, int]
    most_players: int
    damaged: list[DamagedDocument]
    versions: dict[str, int]  # of the stored and the damaged, by id


@router.get("")
def list_teams(lobby: TheLobby, owner: TheOwner) -> Teams:
    """The visitor's teams by name, and the built-in ones."""
    contents = lobby.services.documents.teams.all(owner)
    return Teams(
        [StoredTeam(*each) for each in contents.readable.items()],
        [StoredTeam(*each) for each in built_in_teams().items()],
        [RatingScale(name, *limits, WEIGHTS[name]) for name, limits in RATING_RANGES.items()],
        budgets(),
        MAX_PLAYERS,
        contents.damaged,
        contents.versions,
    )


@router.post("", status_code=201)
def add_team(lobby: TheLobby, owner: TheOwner, team: dict[str, Any]) -> Created:
    """The body is a Team."""
    [added] = lobby.services.documents.teams.add(owner, [checked(Team, "team", team)])
    return Created(added.id)


@router.get("/{team_id}")
def get_team(lobby: TheLobby, owner: TheOwner, team_id: str) -> VersionedTeam:
    """One team, with the version that a change to it must name."""
    return VersionedTeam(*lobby.services.documents.teams.get_with_version(owner, team_id))


@router.put("/{team_id}", status_code=204, responses={422: {"model": InvalidField}})
def replace_team(
    lobby: TheLobby, owner: TheOwner, team_id: str, team: dict[str, Any], version: RowVersion = None
) -> None:
    """The body is a Team."""
    lobby.services.documents.teams.replace(owner, team_id, checked(Team, "team", team), version)


@router.get("/{team_id}/export")
def export_team(lobby: TheLobby, owner: TheOwner, team_id: str) -> Response:
    """As a team file."""
    team = lobby.services.documents.team(owner, team_id)
    return toml_download(team.to_toml(), team.name, "team")


@router.delete("/{team_id}", status_code=204)
def delete_team(lobby: TheLobby, owner: TheOwner, team_id: str, version: RowVersion = None) -> None:
    """Games that use it keep their own copy."""
    lobby.services.documents.teams.delete(owner, team_id, version)
