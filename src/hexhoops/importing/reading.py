"""From a file of statistics to teams."""

import re
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from hexhoops.errors import FileError
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.teams import Name, Team
from hexhoops.importing.files.csv_files import csv_grid
from hexhoops.importing.files.sheets import no_table
from hexhoops.importing.files.web_pages import is_web_page, web_page_grid
from hexhoops.importing.files.workbooks import workbook_grid
from hexhoops.importing.player_seasons import PlayerSeason
from hexhoops.importing.tables.clubs import rows_with_teams, team_names
from hexhoops.importing.tables.game_logs import logged_seasons
from hexhoops.importing.tables.headers import Grid, tables_in
from hexhoops.importing.tables.rows import key_of, player_rows, without_repeats
from hexhoops.importing.tables.seasons import one_season
from hexhoops.importing.tables.stat_lines import StatLine, stat_lines
from hexhoops.importing.tables.trades import whole_seasons
from hexhoops.importing.teams import teams_of
from hexhoops.importing.upload import AmbiguousError, ColumnsError, Picks, TableSample, Upload

_MAX_BYTES = 5_000_000
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_WEB_ARCHIVE = (b"MIME-Version:", b"From: <Saved by")
_CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_GARBLED = re.compile(r"[Ã-Å][^\0-\x7fÀ-ÿ]")  # as in Ã©, which an earlier program made of é
_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass(frozen=True)
class Imported:
    """The teams in a file, and what the person should know about how it was read."""

    teams: list[Team]
    warnings: list[str]
    sample: TableSample | None = None


def teams_from_statistics(name: str, content: bytes, picks: Picks | None = None) -> Imported:
    """Raises FileError; AmbiguousError or ColumnsError where one of the `picks` would settle it."""
    upload = Upload(name, picks or Picks())
    try:
        players = player_seasons(upload, content)
    except FileError as error:
        # An impossible figure may come of a column that was taken for another.
        if upload.sample and not isinstance(error, AmbiguousError | ColumnsError):
            raise ColumnsError(str(error), upload.sample, []) from None
        raise
    teams = teams_of(players, upload.warn)
    if wanted := upload.picks.team:
        teams = [team for team in teams if key_of(team.name) == key_of(wanted.strip())]
    return Imported(teams, upload.warnings, upload.sample)


def player_seasons(upload: Upload, content: bytes) -> list[PlayerSeason]:
    """Each player in a file, once."""
    lines = _stat_lines(upload, content)
    teams = team_names(upload, lines)
    _check_names(upload, lines, teams)
    if not all("offensive_rebounds" in line.totals for line in lines):
        for line in lines:
            line.totals.pop("offensive_rebounds", None)
    return [
        PlayerSeason(
            line.row.text("player"),
            teams[line.row.key("team")],
            line.row.text("position"),
            line.games,
            line.totals,
            line.team_minutes,
        )
        for line in lines
    ]


def _stat_lines(upload: Upload, content: bytes) -> list[StatLine]:
    tables = tables_in(_grid(upload, content))
    if not tables:
        raise no_table(upload)
    rows = rows_with_teams(upload, one_season(upload, player_rows(upload, tables)))
    games = [row for row in rows if row.columns.is_game_log]
    if not games:
        return whole_seasons(upload, stat_lines(upload, without_repeats(upload, rows)))
    if len(games) < len(rows):
        raise upload.error("has both a game log and a table of a season; keep one", games[0].line)
    return logged_seasons(upload, games)


def _grid(upload: Upload, content: bytes) -> Grid:
    if len(content) > _MAX_BYTES:
        limit = _MAX_BYTES // 1_000_000
        raise upload.error(f"is larger than {limit} MB; keep just the season that you want")
    if content.startswith(_OLD_WORKBOOK):
        raise upload.error("is an .xls or locked workbook; save it as .xlsx or CSV, unlocked")
    if content.startswith(_WEB_ARCHIVE):
        raise upload.error("is a single-file web page; save it as HTML only, .xlsx or CSV")
    if content.startswith(b"PK\3\4"):
        return workbook_grid(upload, content)
    source = Source.decode(upload.name, content)
    upload.code_page = _CODE_PAGES.get(source.encoding)
    if not source.text.strip():
        raise upload.error("is empty")
    return (web_page_grid if is_web_page(source.text) else csv_grid)(upload, source.text)


def _check_names(upload: Upload, lines: list[StatLine], teams: dict[str, str]) -> None:
    names = []
    for row in (line.row for line in lines):
        for column, name in (("player", row.text("player")), ("team", teams[row.key("team")])):
            try:
                names.append(_NAME.validate_python(name))
            except ValidationError:
                cause = f"the {column}'s name must be plain text of 1 to 40 characters"
                raise upload.error(cause, row.line if name == row.text(column) else None) from None
    upload.warn(
        "the file has already lost letters to ? in these names, which stay as they are",
        [name for name in names if "?" in name or "\ufffd" in name],
    )
    upload.warn(
        "these names look garbled in the file itself, and stay as they are",
        [name for name in names if _GARBLED.search(name)],
    )
    upload.warn(
        f"read as {upload.code_page}; if these names look wrong, save the file as CSV UTF-8",
        [name for name in names if upload.code_page and not name.isascii()],
    )
