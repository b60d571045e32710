"""Settles each row's team, and each team's name."""

import re
from pathlib import PureWindowsPath
from statistics import mode

from hexhoops.importing.tables.columns import MOST_PLAYERS, missing_columns
from hexhoops.importing.tables.rows import Row, key_of
from hexhoops.importing.tables.stat_lines import StatLine
from hexhoops.importing.upload import Upload, some_of

_LONGEST_NAME = 40
_MOST_MINUTES = 360  # that its players add up to in a game, which is 240 with room to spare


def rows_with_teams(upload: Upload, rows: list[Row]) -> list[Row]:
    """Leaves out the rows without a team, unless the table is one team's and so names none."""
    blank = [row for row in rows if not row.text("team")]
    if len(blank) == len(rows):
        return rows
    if 2 * len(blank) > len(rows) and rows[0].text("team"):  # as merged cells are saved
        team = ""
        for row in rows:
            team = row.cells["team"] = row.text("team") or team
        cause = "most rows have no team, so these were put on the one above them"
        upload.warn(cause, [row.text("player") for row in blank])
        return rows
    left_out = [f"line {row.line} ({row.text('player')})" for row in blank]
    upload.warn("rows without a team were left out", left_out)
    teams = {row.key("team") for row in rows}
    for row in rows:
        *earlier, last = (part.strip() for part in re.split("[/;]", row.text("team")))
        if earlier and last and teams >= set(map(key_of, [*earlier, last])):  # traded: KTS/MRL
            row.cells["team"] = last
    return [row for row in rows if row.text("team")]


def team_names(upload: Upload, players: list[StatLine]) -> dict[str, str]:
    """By each team's key, its usual spelling. The only team of a file can be given any name."""
    spellings: dict[str, list[str]] = {}
    for player in players:
        spellings.setdefault(player.row.key("team"), []).append(player.row.text("team"))
    names = {key: mode(each) for key, each in spellings.items()}
    wanted = upload.picks.team
    if wanted is not None and len(names) == 1:
        return dict.fromkeys(names, wanted.strip())
    if wanted is not None and key_of(wanted.strip()) not in names:
        raise upload.error(f'has no team "{wanted[:60]}"; it has {some_of(sorted(names.values()))}')
    if "" not in names:
        return names
    minutes = sum(player.totals["minutes"] for player in players)
    if players[MOST_PLAYERS:] or minutes > _MOST_MINUTES * max(p.games for p in players):
        raise missing_columns(upload, ["team"])
    name = upload.sheet or PureWindowsPath(upload.name).stem  # which knows both kinds of slash
    name = " ".join(name.split())[:_LONGEST_NAME].strip() or "Team"
    upload.note(f'names no team, so its players were taken as one, called "{name}"')
    return {"": name}
