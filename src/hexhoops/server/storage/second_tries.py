"""The decisions of a coach's own games that come back to them, and when each is due."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from hexhoops.server.storage.database import Database
from hexhoops.server.storage.tables import ARCHIVED_GAMES, GAMES
from hexhoops.server.visitors import Visitor


@dataclass(frozen=True)
class StoredTry:
    """One decision, and how its coach has fared with it. Days count from 1970, in UTC."""

    game: str
    lines_before: int
    title: str  # of the game
    added: int
    due: int | None  # None once it is not to come back
    tried: int | None = None  # the latest day
    times_found: int = 0  # in a row


_NAMES = [field.name for field in fields(StoredTry)]
_TRIES = sa.table("second_tries", *map(sa.column, ("owner", *_NAMES)))
_GAME_IS_THERE = sa.exists().where(GAMES.c.id == _TRIES.c.game, GAMES.c.over) | sa.exists().where(
    ARCHIVED_GAMES.c.id == _TRIES.c.game
)
_ADD = sa.text(
    "INSERT INTO second_tries (owner, game, lines_before, title, added, due, tried, times_found) "
    "VALUES (:owner, :game, :lines_before, :title, :added, :due, :tried, :times_found) "
    "ON CONFLICT DO NOTHING"
)


def tries_of(database: Database, visitor: Visitor) -> list[StoredTry]:
    """Those of games that have been deleted are left out."""
    with database.transaction(write=False) as db:
        return _tries(db, _held_by(visitor) & _GAME_IS_THERE)


def change_try(
    database: Database,
    visitor: Visitor,
    game: str,
    lines_before: int,
    alter: Callable[[StoredTry | None], StoredTry | None],
) -> StoredTry | None:
    """Stores and returns what `alter` makes of a decision's row, or of None if it has none."""
    this_one = _held_by(visitor) & (_TRIES.c.game == game) & (_TRIES.c.lines_before == lines_before)
    with database.transaction() as db:
        before = next(iter(_tries(db, this_one)), None)
        after = alter(before)
        if after != before:
            db.execute(_TRIES.delete().where(this_one | (_held_by(visitor) & ~_GAME_IS_THERE)))
            if after:
                db.execute(_ADD, {"owner": visitor.owner, **asdict(after)})
        return after


def _held_by(visitor: Visitor) -> sa.ColumnElement[bool]:
    return _TRIES.c.owner.in_(visitor.names)


def _tries(db: sa.Connection, which: sa.ColumnElement[bool]) -> list[StoredTry]:
    """Of a decision that two devices had before they were linked, the one tried last."""
    rows = sa.select(*(_TRIES.c[name] for name in _NAMES)).where(which)
    in_order = db.execute(rows.order_by(sa.func.coalesce(_TRIES.c.tried, 0), _TRIES.c.owner))
    return list({(row.game, row.lines_before): StoredTry(*row) for row in in_order}.values())
