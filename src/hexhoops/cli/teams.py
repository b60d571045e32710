"""`hexhoops teams` and its commands."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from hexhoops.cli.storage_options import Data
from hexhoops.errors import FileError, HexHoopsError
from hexhoops.formats.parsing.source import MAX_FILE_BYTES, did_you_mean, read_bytes
from hexhoops.formats.player_labels import roster_labels
from hexhoops.formats.teams import Team, built_in_teams

if TYPE_CHECKING:
    from hexhoops.importing import ColumnsError
    from hexhoops.server.storage.documents import Collection

app = typer.Typer(help="Import, list and export teams.", no_args_is_help=True)

_FILE = "Statistics as CSV, .xlsx or a web page, or a team file. - reads a pasted table."
_TEAM = "The name of the file's only team, or the one to keep of several."
_COLUMN = "What a column holds, and its heading or number, as in minutes=7. Repeat it for each."


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help=_FILE)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the teams; store nothing.")
    ] = False,
    season: Annotated[str | None, typer.Option(help="Which, in a file of several.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Which, in a workbook of several.")] = None,
    figures: Annotated[
        Literal["averages", "totals"] | None, typer.Option(help="Where the file does not show it.")
    ] = None,
    team: Annotated[str | None, typer.Option(metavar="NAME", help=_TEAM)] = None,
    column: Annotated[list[str] | None, typer.Option(metavar="WHAT=WHICH", help=_COLUMN)] = None,
    data: Data = None,
) -> None:
    """Turn a table of basketball statistics into teams, and store them for the browser."""
    from hexhoops.importing import AmbiguousError, ColumnsError, Picks
    from hexhoops.importing.any_file import read_teams

    if str(file) == "-":
        name, content = "Pasted table", sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        name, content = str(file), read_bytes(file)
    try:
        imported = read_teams(
            name, content, Picks(season, sheet, figures, team, (*(column or ()),))
        )
    except ColumnsError as error:
        raise FileError(_with_unknown_columns(error) if error.missing else str(error)) from None
    except AmbiguousError as error:
        raise FileError(f"{error}, with --{error.option}") from None
    for warning in imported.warnings:
        typer.echo(f"warning: {warning}", err=True)
    if as_json:
        typer.echo(json.dumps([_as_json(each) for each in imported.teams], indent=2))
        return
    with _stored_teams(data) as (stored, owner):
        added = stored.add(owner, imported.teams)
    _show({each.id: team for each, team in zip(added, imported.teams, strict=True)})
    old = [
        team.name for each, team in zip(added, imported.teams, strict=True) if each.already_stored
    ]
    if old:
        typer.echo(f"already stored, so not added again: {', '.join(old)}", err=True)


@app.command("list")
def list_(data: Data = None) -> None:
    """Name the stored teams and the built-in ones."""
    with _stored_teams(data) as (stored, owner):
        contents = stored.all(owner)
    _show(contents.readable | built_in_teams())
    for each in contents.damaged:
        typer.echo(f"warning: {each.id} {each.name} is damaged; delete it under Teams", err=True)


@app.command()
def export(
    team: Annotated[str, typer.Argument(help="Its name, or its id from `teams list`.")],
    data: Data = None,
) -> None:
    """Print a team as a team file."""
    with _stored_teams(data) as (stored, owner):
        contents = stored.all(owner)
    teams = contents.readable | built_in_teams()
    named = [id_ for id_, each in teams.items() if each.name.casefold() == team.casefold()]
    ids = [team] if team in teams else named
    if not ids:
        if any(team.casefold() in (each.id, each.name.casefold()) for each in contents.damaged):
            raise HexHoopsError(f'the team "{team}" is damaged and cannot be used')
        hint = did_you_mean(team, [each.name.lower() for each in teams.values()])
        raise HexHoopsError(f'there is no team "{team}"{hint}')
    if ids[1:]:
        raise HexHoopsError(f'several teams are named "{team}"; give one of {", ".join(ids)}')
    typer.echo(teams[ids[0]].to_toml().encode(), nl=False)  # bytes, so UTF-8 on any terminal


def _with_unknown_columns(error: "ColumnsError") -> str:
    """The refusal, and the first cells of each column that could be the missing one."""
    from hexhoops.importing import COLUMN_NAMES

    sample, what = error.sample, COLUMN_NAMES[error.missing[0]].replace(" ", "-")
    lines = [f"{error}, as in --column {what}=HEADING or --column {what}=NUMBER"]
    if error.missing == ["team"]:
        lines[0] += ". If they are all one team, name it with --team"
    unknown = [place for place, column in enumerate(sample.columns) if column is None]
    if unknown:
        lines.append("These columns were not recognized:")
    for place in unknown:
        cells = "".join(f"{row[place]:<16.15}" for row in sample.rows[:3])
        line = f"{place + 1:>4}  {sample.headings[place]:<24.23}{cells}".rstrip()
        lines.append("".join(filter(str.isprintable, line)))
    return "\n".join(lines)


@contextmanager
def _stored_teams(data: Path | None) -> Iterator[tuple["Collection[Team]", str]]:
    from hexhoops.server.storage.documents import Documents
    from hexhoops.server.storage.locations import open_database
    from hexhoops.server.visitors import LOCAL_OWNER

    with closing(open_database(data)) as database:
        yield Documents(database).teams, LOCAL_OWNER


def _as_json(team: Team) -> dict[str, Any]:
    players = [{"name": p.name} | p.model_dump(exclude={"statistics"}) for p in team.players]
    return {"name": team.name, "players": players, "lineups": team.lineups.model_dump()}


def _show(teams: dict[str, Team]) -> None:
    for id_, team in teams.items():
        typer.echo(f"{id_:16}  {team.name}: {', '.join(roster_labels(team.players))}")
