"""Looking at the teams in a file, and storing them."""

import asyncio
from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse

from hexhoops.errors import HexHoopsError
from hexhoops.formats.teams import Team
from hexhoops.importing import (
    COLUMN_NAMES,
    NEEDS,
    AmbiguousError,
    ColumnsError,
    Figures,
    Imported,
    Need,
    Option,
    Picks,
    TableSample,
)
from hexhoops.importing.any_file import read_teams
from hexhoops.server.http.routes.dependencies import TheLobby, TheVisitor
from hexhoops.server.http.routes.teams import StoredTeam
from hexhoops.server.http.routes.transfer import FileName

router = APIRouter(prefix="/teams")

_MOST_SHOWN = 1_000  # teams; the largest college division has 360

Pick = Annotated[str | None, Query(max_length=255)]


@dataclass(frozen=True)
class TableColumns:
    """The top of a table, from which a person can say which column is which."""

    sample: TableSample
    names: dict[str, str]  # of all that a column can hold, by the keys that `column` takes
    needs: list[Need]


@dataclass(frozen=True)
class TeamsPreview:
    """The teams of a file, none of which is stored yet."""

    teams: list[Team]
    warnings: list[str]
    columns: TableColumns | None  # a team file has none


@dataclass(frozen=True)
class ImportedTeams:
    """The teams of a file, and what there is to say about it."""

    teams: list[StoredTeam]
    warnings: list[str]
    already_stored: list[str]  # the ids of those `teams` that this import did not add


@dataclass(frozen=True)
class Ambiguous:
    """A refusal. Where it has an `option`, sending the file with one of its `choices` helps.

    `columns` shows how a table was read. Each of the `missing` needs a `column`, or adding.
    """

    detail: str
    option: Option | None = None
    choices: list[str] | None = None
    columns: TableColumns | None = None
    missing: list[str] | None = None


def _picks(
    season: Pick = None,
    sheet: Pick = None,
    figures: Figures | None = None,
    team: Pick = None,
    column: Annotated[list[str] | None, Query(max_length=len(COLUMN_NAMES))] = None,
) -> Picks:
    return Picks(season, sheet, figures, team, tuple(column or ()))


async def _teams_in_body(
    lobby: TheLobby,
    visitor: TheVisitor,
    request: Request,
    picks: Annotated[Picks, Depends(_picks)],
    name: FileName = "file",
) -> Imported | Response:
    content = await request.body()
    try:
        return await lobby.services.files.run(visitor.account, read_teams, name, content, picks)
    except AmbiguousError as error:
        refusal = Ambiguous(str(error), error.option, error.choices)
    except ColumnsError as error:
        refusal = Ambiguous(str(error), columns=_columns(error.sample), missing=error.missing)
    return JSONResponse(asdict(refusal), 422)


def _columns(sample: TableSample | None) -> TableColumns | None:
    return TableColumns(sample, COLUMN_NAMES, NEEDS) if sample else None


TheTeams = Annotated[Imported | Response, Depends(_teams_in_body)]


@router.post("/import/preview", response_model=TeamsPreview, responses={422: {"model": Ambiguous}})
def preview_teams(imported: TheTeams) -> TeamsPreview | Response:
    """Takes what `/teams/import` does, and stores nothing."""
    if isinstance(imported, Response):
        return imported
    if imported.teams[_MOST_SHOWN:]:
        raise HexHoopsError(
            f"That file has {len(imported.teams):,} teams, and at most {_MOST_SHOWN:,} can be "
            "shown. Keep just the league that you want."
        )
    return TeamsPreview(imported.teams, imported.warnings, _columns(imported.sample))


@router.post(
    "/import", status_code=201, response_model=ImportedTeams, responses={422: {"model": Ambiguous}}
)
async def import_teams(
    lobby: TheLobby,
    visitor: TheVisitor,
    imported: TheTeams,
    keep: Annotated[list[int] | None, Query(max_length=_MOST_SHOWN)] = None,
) -> ImportedTeams | Response:
    """The body is a team file, or a table of statistics.

    Each `column` is as in `minutes=7`. With `keep`, only the teams at those places in the preview
    are stored, counting from 0.
    """
    if isinstance(imported, Response):
        return imported
    places = sorted(set(keep or range(len(imported.teams))))
    if not 0 <= places[0] <= places[-1] < len(imported.teams):
        raise HexHoopsError(f"The teams to keep must be from 0 to {len(imported.teams) - 1}.")
    teams = [imported.teams[place] for place in places]
    added = await asyncio.to_thread(lobby.services.documents.teams.add, visitor.owner, teams)
    return ImportedTeams(
        [StoredTeam(each.id, team) for each, team in zip(added, teams, strict=True)],
        imported.warnings,
        [each.id for each in added if each.already_stored],
    )
