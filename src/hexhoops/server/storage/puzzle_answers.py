"""Each coach's answers to puzzles, from which their rating and streaks follow."""

from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from hexhoops.server.storage.database import Database
from hexhoops.server.visitors import Visitor


@dataclass(frozen=True)
class StoredAnswer:
    """A coach's first answer to a puzzle on one day."""

    puzzle: str
    day: int  # since 1970, in UTC
    answered: float  # seconds since 1970
    difficulty: int  # as it was then, so that a rating outlasts changes to the puzzles
    is_right: bool


_ANSWERS = sa.table(
    "puzzle_answers",
    *map(sa.column, ("owner", "puzzle", "day", "answered", "difficulty")),
    sa.column("is_right", sa.Boolean),
)
_ADD = sa.text(
    "INSERT INTO puzzle_answers (owner, puzzle, day, answered, difficulty, is_right) "
    "VALUES (:owner, :puzzle, :day, :answered, :difficulty, :is_right) ON CONFLICT DO NOTHING"
)


def answers_of(database: Database, visitor: Visitor) -> list[StoredAnswer]:
    """The earliest first."""
    with database.transaction(write=False) as db:
        return _answers(db, visitor)


def add_answer(database: Database, visitor: Visitor, answer: StoredAnswer) -> list[StoredAnswer]:
    """All the visitor's answers afterward. This one is among them if it is the day's first."""
    with database.transaction() as db:
        db.execute(_ADD, {"owner": visitor.owner, **asdict(answer)})
        return _answers(db, visitor)


def _answers(db: sa.Connection, visitor: Visitor) -> list[StoredAnswer]:
    """Two devices may each have answered a puzzle before they were linked. The first counts."""
    columns = [_ANSWERS.c[field.name] for field in fields(StoredAnswer)]
    rows = sa.select(*columns).where(_ANSWERS.c.owner.in_(visitor.names))
    first: dict[tuple[str, int], StoredAnswer] = {}
    for row in db.execute(rows.order_by(_ANSWERS.c.answered, _ANSWERS.c.puzzle)):
        first.setdefault((row.puzzle, row.day), StoredAnswer(*row))
    return list(first.values())
