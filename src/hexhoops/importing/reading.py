"""From a file of statistics to teams."""

import re
from dataclasses import dataclass
from statistics import mode

from pydantic import TypeAdapter, ValidationError

from hexhoops.formats.teams import Name, Team
from hexhoops.importing.files.csv_files import csv_grid
from hexhoops.importing.files.grids import Grid
from hexhoops.importing.files.workbooks import workbook_grid
from hexhoops.importing.player_seasons import PlayerSeason
from hexhoops.importing.tables.rows import player_rows
from hexhoops.importing.tables.stat_lines import StatLine, stat_lines
from hexhoops.importing.tables.trades import whole_seasons
from hexhoops.importing.teams import teams_of
from hexhoops.importing.upload import Picks, Upload

_MAX_BYTES = 5_000_000
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_GARBLED = re.compile(r"[Ã-Å][^\0-\x7fÀ-ÿ]")  # as in Ã©, which an earlier program made of é
_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass(frozen=True)
class Imported:
    """The teams in a file, and what the person should know about how it was read."""

    teams: list[Team]
    warnings: list[str]


def teams_from_statistics(name: str, content: bytes, picks: Picks | None = None) -> Imported:
    """Raises FileError, or AmbiguousError where one of the `picks` would settle it."""
    upload = Upload(name, picks or Picks())
    return Imported(teams_of(player_seasons(upload, content), upload.warn), upload.warnings)


def player_seasons(upload: Upload, content: bytes) -> list[PlayerSeason]:
    """Each player in a file, once."""
    rows = player_rows(upload, _grid(upload, content))
    players = whole_seasons(upload, stat_lines(upload, rows))
    _check_names(upload, players)
    spellings: dict[str, list[str]] = {}
    for player in players:
        spellings.setdefault(player.row.key("team"), []).append(player.row.text("team"))
    teams = {key: mode(names) for key, names in spellings.items()}
    return [
        PlayerSeason(
            player.row.text("player"),
            teams[player.row.key("team")],
            player.row.text("position"),
            player.games,
            player.totals,
            player.team_minutes,
        )
        for player in players
    ]


def _grid(upload: Upload, content: bytes) -> Grid:
    if len(content) > _MAX_BYTES:
        limit = _MAX_BYTES // 1_000_000
        raise upload.error(f"is larger than {limit} MB; keep just the season that you want")
    if content.startswith(_OLD_WORKBOOK):
        raise upload.error("is an .xls or locked workbook; save it as .xlsx or CSV, unlocked")
    return (workbook_grid if content.startswith(b"PK\3\4") else csv_grid)(upload, content)


def _check_names(upload: Upload, players: list[StatLine]) -> None:
    names = []
    for player in players:
        for column in ("player", "team"):
            try:
                names.append(_NAME.validate_python(player.row.text(column)))
            except ValidationError:
                cause = f"the {column}'s name must be plain text of at most 40 characters"
                raise upload.error(cause, player.row.line) from None
    upload.warn(
        "the file has already lost letters to ? in these names, which stay as they are",
        [name for name in names if "?" in name or "\ufffd" in name],
    )
    upload.warn(
        "these names look garbled in the file itself, and stay as they are",
        [name for name in names if _GARBLED.search(name)],
    )
    upload.warn(
        "read as Windows-1252; if these names look wrong, save the file as CSV UTF-8",
        [name for name in names if upload.is_windows_1252 and not name.isascii()],
    )
