"""Games in SQLite. A change is one transaction, and on disk before it returns."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from hexhoops.engine.machine import RULES_REVISION
from hexhoops.engine.players import SIDES, Side
from hexhoops.files import records
from hexhoops.files.formats import FormatName
from hexhoops.files.records import Coaches, Dice, Record, Result
from hexhoops.files.teams import Club, Lineup
from hexhoops.match import Match
from hexhoops.saving import latest_of, plays_of, restore, result_of
from hexhoops.server.errors import NotFoundError, StaleError, StorageError
from hexhoops.server.messages import club_of
from hexhoops.server.sideline import Sideline

DATABASE = "hexhoops.sqlite"
LOCAL_OWNER = "local"  # whoever can reach the server

_GAMES = sa.table(
    "games",
    sa.column("id"),
    sa.column("owner"),
    sa.column("revision"),
    sa.column("updated"),
    sa.column("imported", sa.Boolean),
    sa.column("fixture", sa.JSON),
    sa.column("record", sa.JSON),  # a game file less its fixture and plays, with the secret
    sa.column("score", sa.JSON),
    sa.column("sideline", sa.JSON),
)
_PLAYS = sa.table("plays", sa.column("game"), sa.column("number"), sa.column("play", sa.JSON))


@dataclass(frozen=True)
class Saved:
    """A served game at one revision."""

    id: str
    revision: int
    match: Match
    coaches: Coaches
    sideline: Sideline


@dataclass(frozen=True)
class Listed:
    id: str
    updated: float  # seconds since 1970
    imported: bool
    format: FormatName
    teams: dict[Side, Club]
    coaches: Coaches
    score: tuple[int, int]
    result: Result | None


class Storage:
    def __init__(self, folder: Path) -> None:
        self._path = folder / DATABASE
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"{folder}: cannot hold games: {error.strerror}") from None
        self._engine = sa.create_engine(sa.URL.create("sqlite", database=str(self._path)))
        sa.event.listen(self._engine, "connect", _prepare)
        # sqlite3 would leave reads and schema changes outside the transaction.
        sa.event.listen(self._engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
        self._migrate()

    def close(self) -> None:
        self._engine.dispose()

    def add(self, saved: Saved, imported: bool = False) -> None:
        fixed = {"id": saved.id, "owner": LOCAL_OWNER, "imported": imported}
        fixture = saved.match.fixture.model_dump(mode="json")
        with self._transaction() as db:
            db.execute(_GAMES.insert().values(**fixed, fixture=fixture, **_changing(saved)))
            _add_plays(db, saved, 0)

    def update(self, saved: Saved, unchanged: int) -> None:
        """Stores the next revision of a game, whose first `unchanged` plays are as they were."""
        # Another server may share this folder, so the revision is checked here too.
        previous = (_GAMES.c.id == saved.id) & (_GAMES.c.revision == saved.revision - 1)
        later = (_PLAYS.c.game == saved.id) & (_PLAYS.c.number >= unchanged)
        with self._transaction() as db:
            if not db.execute(_GAMES.update().where(previous).values(_changing(saved))).rowcount:
                raise StaleError("This game was changed or deleted somewhere else.")
            db.execute(_PLAYS.delete().where(later))
            _add_plays(db, saved, unchanged)

    def load(self, game_id: str) -> Saved:
        in_order = sa.select(_PLAYS.c.play).where(_PLAYS.c.game == game_id).order_by("number")
        with self._transaction() as db:
            row = db.execute(sa.select(_GAMES).where(_GAMES.c.id == game_id)).first()
            plays = db.scalars(in_order).all()
        if row is None:
            raise NotFoundError("There is no such game. It may have been deleted.")
        if row.record["version"] > records.VERSION:
            raise StorageError("This game was stored by a newer version of Hex Hoops.")
        whole = row.record | {"fixture": row.fixture, "plays": plays}
        record = Record.model_validate_json(json.dumps(whole))
        match, sideline = restore(record), Sideline.model_validate(row.sideline)
        if match.resumed == record.resumed and match.length == len(plays):
            return Saved(game_id, row.revision, match, record.coaches, sideline)
        # A corrected rule has sent the game back to the start of its latest second.
        kept = match.length
        match.roll_dice()
        saved = Saved(
            game_id, row.revision + 1, match, record.coaches, Sideline(orders=sideline.orders)
        )
        self.update(saved, kept)
        return saved

    def delete(self, game_id: str) -> None:
        with self._transaction() as db:
            db.execute(_GAMES.delete().where(_GAMES.c.id == game_id))

    def games(self) -> list[Listed]:
        """The latest first."""
        ours = sa.select(_GAMES).where(_GAMES.c.owner == LOCAL_OWNER)
        with self._transaction() as db:
            rows = db.execute(ours.order_by(_GAMES.c.updated.desc())).all()
        return [
            Listed(
                row.id,
                row.updated,
                row.imported,
                row.fixture["format"],
                {side: club_of(Lineup.model_validate(row.fixture[side])) for side in SIDES},
                Coaches.model_validate(row.record["coaches"]),
                (row.score[0], row.score[1]),
                row.record["result"] and Result.model_validate(row.record["result"]),
            )
            for row in rows
        ]

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as db:
                yield db
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise StorageError(f"{self._path}: {cause}. Nothing was changed.") from None

    def _migrate(self) -> None:
        config = Config()
        scripts = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        with self._transaction() as db:
            config.attributes["connection"] = db
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise StorageError(
                    f"{self._path}: comes from a newer version of Hex Hoops. Update Hex Hoops, "
                    "or choose another folder with --data."
                ) from None


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _changing(saved: Saved) -> dict[str, Any]:
    match = saved.match
    secret = match.secret.hex() if match.secret else None
    record = Record.model_construct(
        rules_revision=RULES_REVISION,
        fixture=match.fixture,
        coaches=saved.coaches,
        dice=Dice(mode="secret" if secret else "given", secret=secret),
        result=result_of(match),
        resumed=match.resumed,
        latest=latest_of(match),
        plays=[],
    )
    return {
        "revision": saved.revision,
        "updated": time.time(),
        "record": record.model_dump(mode="json", exclude={"fixture", "plays"}),
        "score": match.state.score,
        "sideline": saved.sideline.model_dump(mode="json"),
    }


def _add_plays(db: sa.Connection, saved: Saved, since: int) -> None:
    rows = [
        {"game": saved.id, "number": number, "play": play.model_dump(mode="json")}
        for number, play in enumerate(plays_of(saved.match, since), since)
    ]
    if rows:
        db.execute(_PLAYS.insert(), rows)
