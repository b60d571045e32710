"""What follows from a coach's answers: a rating, streaks, and the puzzle that suits them next."""

from itertools import count, groupby
from statistics import fmean

from hexhoops.puzzles import THEMES, Puzzle, shipped
from hexhoops.server.protocol.puzzles import PuzzleProgress, PuzzleTheme
from hexhoops.server.storage.puzzle_answers import StoredAnswer
from hexhoops.server.visitors import hashed

_FIRST_RATING = 1000
_EASIER_BY = 100  # than the coach's rating is the puzzle aimed at, which Elo gives them 64% of
_WEAK_THEME = 150  # rating points by which a theme that they always miss is preferred
_SAME_THEME = 100  # and by which the theme that they have just had is put off
_LATEST = 10


def progress_of(answers: list[StoredAnswer], today: int) -> PuzzleProgress:
    results = [answer.is_right for answer in answers]
    runs = [len(list(run)) if is_right else 0 for is_right, run in groupby(results)]
    days = {answer.day for answer in answers if answer.is_right}
    last_day = today if today in days else today - 1
    return PuzzleProgress(
        rating=round(_rating(answers)),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        days=next(back for back in count() if last_day - back not in days),
        solved=len(_solved(answers) & shipped().keys()),
        total=len(shipped()),
        latest=results[-_LATEST:],
    )


def themes_of(answers: list[StoredAnswer]) -> dict[str, PuzzleTheme]:
    tried, solved = {answer.puzzle for answer in answers}, _solved(answers)
    return {
        name: PuzzleTheme(
            name, theme.title, theme.about, len(ids), len(ids & tried), len(ids & solved)
        )
        for name, theme in THEMES.items()
        if (ids := {puzzle.id for puzzle in shipped().values() if puzzle.theme == name})
    }


def was_right(answers: list[StoredAnswer], puzzle: Puzzle, day: int) -> bool | None:
    """None if the coach has not answered it on that day."""
    return next((a.is_right for a in answers if (a.puzzle, a.day) == (puzzle.id, day)), None)


def puzzle_of_the_day(day: int) -> Puzzle:
    """Each comes once before any comes again. Ids are hashes, so their order mixes the themes."""
    ids = sorted(shipped())
    return shipped()[ids[day % len(ids)]]


def next_puzzle(answers: list[StoredAnswer], among: list[Puzzle], coach: str, today: int) -> Puzzle:
    """A new one near the coach's rating; once there is none, a miss; and then the oldest."""
    last = {answer.puzzle: answer for answer in answers}
    if new := [puzzle for puzzle in among if puzzle.id not in last]:
        return _best_suited(answers, new, coach, today)
    return min(
        among, key=lambda p: (last[p.id].day == today, last[p.id].is_right, last[p.id].answered)
    )


def _best_suited(answers: list[StoredAnswer], new: list[Puzzle], coach: str, today: int) -> Puzzle:
    known = [(shipped()[a.puzzle].theme, a.is_right) for a in answers if a.puzzle in shipped()]
    missed = {
        name: fmean([0, *(not is_right for theme, is_right in known if theme == name)])
        for name in THEMES
    }
    aim, latest_theme = _rating(answers) - _EASIER_BY, known[-1][0] if known else None
    daily = {puzzle_of_the_day(today + ahead).id for ahead in range(7)}  # not to be spoiled

    def distance(puzzle: Puzzle) -> float:
        apart = abs(_rating_of(puzzle.difficulty) - aim)
        return (
            apart
            - _WEAK_THEME * missed[puzzle.theme]
            + _SAME_THEME * (puzzle.theme == latest_theme)
        )

    return min(new, key=lambda p: (p.id in daily, distance(p), hashed(f"{coach} {p.id}")))


def _rating(answers: list[StoredAnswer]) -> float:
    """Elo against the puzzles, by the first answer to each. Early answers move it most."""
    first: dict[str, StoredAnswer] = {}
    for answer in answers:
        first.setdefault(answer.puzzle, answer)
    rating = float(_FIRST_RATING)
    for earlier, answer in enumerate(first.values()):
        expected = 1 / (1 + 10 ** ((_rating_of(answer.difficulty) - rating) / 400))
        rating += max(200 - 10 * earlier, 60) * (answer.is_right - expected)
    return rating


def _rating_of(difficulty: int) -> int:
    return 700 + 200 * difficulty


def _solved(answers: list[StoredAnswer]) -> set[str]:
    return {answer.puzzle for answer in answers if answer.is_right}
