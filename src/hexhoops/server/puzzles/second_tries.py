"""A visitor's second tries at the decisions of one finished game."""

from dataclasses import replace
from functools import partial

from hexhoops.analysis.review.whole_game import Review
from hexhoops.engine.players import Side
from hexhoops.server.protocol.puzzles import JudgedTry, Verdict
from hexhoops.server.puzzles import comebacks, days
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.storage.database import Database
from hexhoops.server.storage.second_tries import StoredTry, change_try, tries_of
from hexhoops.server.visitors import Visitor

_FROM_A_REVIEW = 2  # of its costliest decisions come back, even if they are never tried there


class SecondTries:
    """Anybody may try any decision, but only a coach's own come back. Every method blocks."""

    def __init__(self, database: Database, visitor: Visitor, game: RoomState) -> None:
        self._database = database
        self._visitor = visitor
        self._game = game
        self._today = days.today()
        self._change = partial(change_try, database, visitor, game.id)

    def note_review(self, review: Review) -> None:
        own = [blunder for blunder in review.blunders if self._is_own(blunder.side)]
        for blunder in own[:_FROM_A_REVIEW]:
            self._change(blunder.after, partial(self._or_new, blunder.after))

    def note_try(self, after: int, side: Side, verdict: Verdict) -> JudgedTry:
        def tried(before: StoredTry | None) -> StoredTry:
            return comebacks.after_a_try(self._or_new(after, before), verdict.is_right, self._today)

        stored = self._change(after, tried) if self._is_own(side) else None
        wait = stored.due - self._today if stored and stored.due else None
        due = comebacks.due_today(tries_of(self._database, self._visitor), self._today)
        return JudgedTry(verdict, wait, next(iter(due), None))

    def _is_own(self, side: Side) -> bool:
        return side in self._game.people and side in self._game.seats_of(self._visitor)

    def _or_new(self, after: int, stored: StoredTry | None) -> StoredTry:
        config = self._game.match.config
        title = f"{config.home.name} v {config.away.name}"
        return stored or comebacks.first_due(self._game.id, after, title, self._today)


def dismiss(database: Database, visitor: Visitor, game_id: str, after: int) -> None:
    """Its row stays, so that opening the review again does not bring it back."""
    change_try(database, visitor, game_id, after, lambda row: row and replace(row, due=None))
