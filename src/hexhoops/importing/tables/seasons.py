"""Keeps the rows of one regular season."""

import re
from functools import lru_cache
from urllib.parse import unquote

from hexhoops.importing.tables.dates import dates_of, seasons_of
from hexhoops.importing.tables.rows import Row
from hexhoops.importing.upload import Upload, some_of

_PLAYOFFS, _EXHIBITION = "play-off", "exhibition"
# By a stage's name in lower case, with only its letters and digits. ESPN numbers them.
_STAGES = {
    _PLAYOFFS: re.compile(r"playoff|playin|postseason|finals?(four|4|8)?$|^(po|post|pi|ff|p|3|5)$"),
    _EXHIBITION: re.compile(r"preseason|allstar|exhibition|friendly|summerleague|^(pre|1)$"),
}
_LONGEST_CODE = 4  # characters, as in PO or Post, which could mean something else
_YES = {"1", "10", "true", "t", "yes", "y", "playoff", "playoffs"}  # as keys, so 1.0 is 10
# The ids of the NBA and the WNBA start with a digit for the stage.
_NBA_SEASON = re.compile(r"([1-5])((?:19|20)\d\d)")
_NBA_GAME = re.compile(r"(?:00|10)?(?:([245])\d\d0\d{4}|([13])\d\d000\d\d)")
_NBA_STAGES = {"1": _EXHIBITION, "3": _EXHIBITION, "4": _PLAYOFFS, "5": _PLAYOFFS}


def one_season(upload: Upload, rows: list[Row]) -> list[Row]:
    """Raises AmbiguousError if there are several, and none was picked."""
    _date_seasons(rows)
    wanted = upload.picks.season
    seasons = {_season(row) for row in rows}
    if wanted is not None and seasons == {"blank"}:
        raise upload.error("has no Season column to choose a season from")
    if wanted in seasons:
        return _regular(upload, [row for row in rows if _season(row) == wanted])
    rows = _regular(upload, rows)
    choices = sorted({_season(row) for row in rows}, reverse=True)
    if wanted is None and choices[1:] and all(row.columns.takes_latest_season for row in rows):
        latest = next(season for season in choices if season != "blank")
        upload.note(f"holds several seasons, and the latest was used: {latest}")
        return [row for row in rows if _season(row) == latest]
    if wanted is not None or choices[1:]:
        cause = "holds several seasons" if wanted is None else f'has no season "{wanted}"'
        raise upload.ambiguous(f"{cause}; choose one of {some_of(choices)}", "season", choices)
    return rows


def _season(row: Row) -> str:
    return row.text("season") or "blank"


def _date_seasons(rows: list[Row]) -> None:
    """A game log without a Season column shows its seasons by the breaks between its dates."""
    games = [row for row in rows if row.columns.is_game_log and "season" not in row.cells]
    dates = dates_of({row.text("date") for row in games})
    if seasons := seasons_of(set(dates.values())):
        for row in games:
            row.cells["season"] = seasons[dates[row.text("date")]]


def _regular(upload: Upload, rows: list[Row]) -> list[Row]:
    """A file of nothing but play-offs is taken as it is."""
    stages = [_stated_stage(row) for row in rows]
    if not any(stages):
        stages = [_hinted_stage(row) for row in rows]
        # A tick may only mean that a team reached the play-offs, so it takes a player with both.
        regular = {_who(row) for row, stage in zip(rows, stages, strict=True) if not stage}
        if not any(_who(row) in regular for row, s in zip(rows, stages, strict=True) if s):
            return rows
    best = next(stage for stage in ("", _PLAYOFFS, _EXHIBITION) if stage in stages)
    for stage in (_PLAYOFFS, _EXHIBITION):
        if stage != best and (count := stages.count(stage)):
            left_out = f"{count:,} {stage} {'rows were' if count > 1 else 'row was'} left out"
            upload.note(f"{left_out}, and the {'play-offs' if best else 'regular season'} used")
    return [row for row, stage in zip(rows, stages, strict=True) if stage == best]


def _who(row: Row) -> tuple[str, str, str]:
    return row.key("player"), row.key("team"), row.text("season")


@lru_cache(maxsize=256)
def _stage_named(text: str) -> str:
    words = re.sub(r"[^a-z0-9]", "", unquote(text[:80]).lower().removesuffix(".0"))
    return next((stage for stage, name in _STAGES.items() if name.search(words)), "")


def _stated_stage(row: Row) -> str:
    if len(stage := row.text("stage")) > _LONGEST_CODE:
        return _stage_named(stage)
    if season := _NBA_SEASON.fullmatch(row.text("season")):
        return _NBA_STAGES.get(season[1], "")
    if game := _NBA_GAME.fullmatch(row.text("game")):
        return _NBA_STAGES.get(game[1] or game[2], "")
    return _stage_named(row.text("season")) if row.text("season")[_LONGEST_CODE:] else ""


def _hinted_stage(row: Row) -> str:
    if row.key("in_playoffs") in _YES:
        return _PLAYOFFS
    hint = row.text("stage") or (row.title if row.title[_LONGEST_CODE:] else "")
    return _stage_named(hint) if hint else ""
