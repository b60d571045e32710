"""The shipped puzzles, as one visitor meets them. Nothing here solves."""

import time

from hexhoops.engine.players import SIDES
from hexhoops.formats.parsing.source import did_you_mean
from hexhoops.formats.records import Coaches
from hexhoops.play.scene import first_scene
from hexhoops.puzzles import THEMES, Puzzle, goal, shipped
from hexhoops.server.errors import NotFoundError
from hexhoops.server.protocol.messages import game_info
from hexhoops.server.protocol.puzzles import (
    JudgedPuzzle,
    NextPuzzle,
    PosedPuzzle,
    PuzzleOverview,
    TodaysPuzzle,
)
from hexhoops.server.puzzles import comebacks, days, progress
from hexhoops.server.puzzles.positions import PuzzlePosition, whole_choice
from hexhoops.server.puzzles.proofs import proven_verdict
from hexhoops.server.storage.database import Database
from hexhoops.server.storage.puzzle_answers import StoredAnswer, add_answer, answers_of
from hexhoops.server.storage.second_tries import tries_of
from hexhoops.server.visitors import Visitor


def puzzle_named(puzzle_id: str) -> Puzzle:
    if puzzle_id not in shipped():
        raise NotFoundError("There is no such puzzle. Its link may be cut short.")
    return shipped()[puzzle_id]


def position_of(puzzle_id: str) -> PuzzlePosition:
    puzzle = puzzle_named(puzzle_id)
    return PuzzlePosition(puzzle.config, puzzle.lines)


class Practice:
    """Every method blocks."""

    def __init__(self, database: Database, visitor: Visitor) -> None:
        self._database = database
        self._visitor = visitor
        self._today = days.today()

    def overview(self) -> PuzzleOverview:
        answers, today = answers_of(self._database, self._visitor), self._today
        return PuzzleOverview(
            self._todays(answers),
            progress.progress_of(answers, today),
            list(progress.themes_of(answers).values()),
            comebacks.due_today(tries_of(self._database, self._visitor), today),
        )

    def next(self, theme: str | None) -> NextPuzzle:
        among = [puzzle for puzzle in shipped().values() if theme in (None, puzzle.theme)]
        if not among:
            hint = did_you_mean(theme or "", THEMES)
            raise NotFoundError(f'There is no theme "{theme}"{hint or "."}')
        answers = answers_of(self._database, self._visitor)
        return NextPuzzle(progress.next_puzzle(answers, among, self._visitor.owner, self._today).id)

    def posed(self, puzzle_id: str) -> PosedPuzzle:
        puzzle, today = puzzle_named(puzzle_id), self._today
        answers = answers_of(self._database, self._visitor)
        return PosedPuzzle(
            id=puzzle.id,
            theme=progress.themes_of(answers)[puzzle.theme],
            difficulty=puzzle.difficulty,
            date=days.date_of(today) if puzzle is progress.puzzle_of_the_day(today) else None,
            goal=goal(puzzle.state(), puzzle.solution.seconds),
            posed=position_of(puzzle_id).posed(),
            was_right=progress.was_right(answers, puzzle, today),
            progress=progress.progress_of(answers, today),
        )

    def judged(self, puzzle_id: str, lines: list[str] | None) -> JudgedPuzzle:
        """An answer that is not a legal choice is refused, and does not count."""
        puzzle = puzzle_named(puzzle_id)
        state = puzzle.state()
        verdict = proven_verdict(
            state, puzzle.solution, whole_choice(state, lines) if lines else None
        )
        answer = StoredAnswer(
            puzzle.id, self._today, time.time(), puzzle.difficulty, verdict.is_right
        )
        answers = add_answer(self._database, self._visitor, answer)
        return JudgedPuzzle(verdict, answer in answers, progress.progress_of(answers, self._today))

    def _todays(self, answers: list[StoredAnswer]) -> TodaysPuzzle:
        puzzle = progress.puzzle_of_the_day(self._today)
        moments = position_of(puzzle.id).moments()
        return TodaysPuzzle(
            id=puzzle.id,
            date=days.date_of(self._today),
            ends=(self._today + 1) * days.SECONDS,
            theme=THEMES[puzzle.theme].title,
            difficulty=puzzle.difficulty,
            side=SIDES[puzzle.state().deciding],
            game=game_info("", puzzle.config, Coaches()),
            board=moments[-1].board if moments else first_scene(puzzle.config),
            was_right=progress.was_right(answers, puzzle, self._today),
        )
