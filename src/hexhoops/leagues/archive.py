"""The league file: a ZIP archive of `league.json` and a game file for each game."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from hexhoops.errors import FileError
from hexhoops.formats.parsing.source import MAX_FILE_BYTES, Source
from hexhoops.formats.records import Coaches
from hexhoops.formats.upgrades import WRITTEN_BY_US
from hexhoops.leagues import seasons
from hexhoops.leagues.fixtures import Calendar, Fixture
from hexhoops.leagues.model import League, Season
from hexhoops.leagues.record import KIND, LeagueRecord
from hexhoops.play.match import Match
from hexhoops.play.saving import import_game

_RECORD = "league.json"
_MOST_UNPACKED_BYTES = 4_000_000_000  # games shrink to about a twelfth


def game_path(season: int, fixture: int) -> str:
    """Where in the archive a game is."""
    return f"games/{season}/{fixture}.json"


def games_in(season: Season) -> list[int]:
    """The fixtures that have a game file."""
    return sorted(
        [*season.begun, *(n for n, result in season.results.items() if result.has_replay)]
    )


def write_archive(file: IO[bytes], record: LeagueRecord, games: Iterable[tuple[str, str]]) -> None:
    """`games` has each game's path and text. The queues of a draft are private, and left out."""
    public = [s.but(draft=s.draft and s.draft.but(queues={})) for s in record.seasons]
    tables = record.but(seasons=public).model_dump(mode="json")
    tables = {"kind": KIND, "version": record.version} | tables
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_RECORD, json.dumps(tables, ensure_ascii=False, indent=1))
        for path, text in games:
            archive.writestr(path, text)


class Archive:
    """A league file that is being read. Every fault is a FileError that names its cause."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self.name = name
        if not zipfile.is_zipfile(file):
            file.seek(0)
            is_cut = file.read(2) == b"PK"
            cause = (
                "is cut short" if is_cut else "this is not a Hex Hoops league, which is a ZIP file"
            )
            raise FileError(f"{name}: {cause}")
        with self._damage_reported(name):
            self._zip = zipfile.ZipFile(file)
        if sum(member.file_size for member in self._zip.infolist()) > _MOST_UNPACKED_BYTES:
            raise FileError(f"{name}: unpacks to more than {_MOST_UNPACKED_BYTES // 10**9} GB")
        # One that was unpacked and packed again has all in one folder, on Windows with backslashes.
        self._members = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}
        records = [path for path in self._members if path.split("/")[-1] == _RECORD]
        if not records:
            raise FileError(f"{name}: this is not a Hex Hoops league: it has no {_RECORD}")
        self._folder = min(records, key=len).removesuffix(_RECORD)

    def read(self, path: str = _RECORD) -> tuple[str, bytes]:
        """What messages call a member, and its content."""
        name = f"{self.name}, {path}"
        try:
            member = self._members[self._folder + path]
        except KeyError:
            raise FileError(f"{name}: is missing; the league is damaged") from None
        with self._damage_reported(name), self._zip.open(member) as opened:
            return name, opened.read(MAX_FILE_BYTES + 1)

    @contextmanager
    def _damage_reported(self, name: str) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError):
            raise FileError(f"{name}: cannot be unpacked; the file is damaged") from None
        except RuntimeError:  # also NotImplementedError
            raise FileError(f"{name}: is encrypted, or packed in an unknown way") from None


def read_league(name: str, content: bytes) -> LeagueRecord:
    """The `league.json` of any version, lifted and checked."""
    source = Source.decode(name, content)
    tables = source.json("league")
    if not isinstance(tables, dict) or tables.get("kind") != KIND:
        raise source.error((), f'this is not a Hex Hoops league: its "kind" is not "{KIND}"')
    record = source.check(LeagueRecord, tables, context=WRITTEN_BY_US)
    for index, season in enumerate(record.seasons):
        if season.number != index + 1:
            raise source.error(("seasons", index, "number"), f"must be {index + 1}")
        if season is not record.seasons[-1] and Calendar(record.league_in(season)).stage != "over":
            raise source.error(("seasons", index), "has no champion, though another follows it")
    return record


def read_game(league: League, fixture: Fixture, name: str, content: bytes) -> tuple[Match, Coaches]:
    """A game file, replayed, and held to its fixture and to the result that the league counts."""
    source = Source.decode(name, content)
    match, record = import_game(source)
    if record.fixture.model_dump() != league.config(fixture.home, fixture.away).model_dump():
        raise source.error((), "these are not this game's teams and rules; the league is damaged")
    counted, ending = fixture.result, record.result
    fits = (counted is None) == (ending is None) and record.dice.mode == "secret"
    if counted and ending and counted.has_box and not counted.corrected:
        fits = fits and seasons.result_of_game(ending, league.target, counted.how) == counted
    if not fits:
        raise source.error((), f"does not end as {_RECORD} says; the league is damaged")
    return match, record.coaches
