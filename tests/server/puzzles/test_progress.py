"""Ratings, streaks, and which puzzle comes when."""

from statistics import fmean

from hexhoops.puzzles import shipped
from hexhoops.server.puzzles.progress import next_puzzle, progress_of, puzzle_of_the_day
from hexhoops.server.storage.puzzle_answers import StoredAnswer

ALL = list(shipped().values())
OF_EVERY_DIFFICULTY = [
    ALL[0].model_copy(update={"id": f"{n:08}", "difficulty": 1 + n % 5}) for n in range(120)
]


def practiced(count, is_right, among=OF_EVERY_DIFFICULTY):
    answers = []
    for time in range(count):
        puzzle = next_puzzle(answers, among, "ann", 0)
        answers.append(StoredAnswer(puzzle.id, 0, time, puzzle.difficulty, is_right(puzzle)))
    return answers


def test_every_puzzle_has_its_day_before_any_has_another():
    assert len({puzzle_of_the_day(21_000 + day).id for day in range(len(ALL))}) == len(ALL)


def test_streaks_count_answers_and_days():
    results = [(1, True), (3, True), (3, True), (4, False), (4, True), (5, True)]
    answers = [StoredAnswer(f"{n}", day, n, 1, right) for n, (day, right) in enumerate(results)]
    progress = progress_of(answers, 5)
    assert (progress.streak, progress.best_streak, progress.days) == (2, 3, 3)
    assert [progress_of(answers, today).days for today in (6, 7)] == [3, 0]
    assert progress_of(answers[:4], 4).streak == 0


def test_puzzles_get_as_hard_as_the_coach_can_solve_and_none_repeats():
    by_skill = [practiced(24, lambda p, most=most: p.difficulty <= most) for most in (0, 3, 5)]
    weak, middling, strong = (fmean(a.difficulty for a in answers[12:]) for answers in by_skill)
    assert weak + 0.5 < middling < strong - 0.5
    assert [len({answer.puzzle for answer in answers}) for answers in by_skill] == [24] * 3


def test_of_two_alike_the_one_whose_theme_was_missed_comes_first():
    one, other, latest, *_ = {puzzle.theme: puzzle for puzzle in ALL}.values()
    new = [p.model_copy(update={"id": p.theme, "difficulty": 1}) for p in (one, other)]
    for missed in (one, other):
        answers = [StoredAnswer(p.id, 0, 0, 1, p is not missed) for p in (one, other, latest)]
        assert next_puzzle(answers, new, "ann", 0).theme == missed.theme


def test_once_a_theme_is_used_up_its_misses_come_first():
    few = ALL[:4]
    answers = practiced(4, lambda puzzle: puzzle is not few[2], few)
    assert next_puzzle(answers, few, "ann", 1) is few[2]
