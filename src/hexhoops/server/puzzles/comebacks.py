"""When a decision of a coach's own game comes back: soon after a miss, and later after a find."""

from dataclasses import replace

from hexhoops.server.protocol.puzzles import Comeback
from hexhoops.server.storage.second_tries import StoredTry

_A_DAY = 3  # at most
_WAITS = (1, 3)  # days, by how often in a row it has been found; once more and it is learned


def first_due(game: str, lines_before: int, title: str, today: int) -> StoredTry:
    return StoredTry(game, lines_before, title, added=today, due=today + _WAITS[0])


def after_a_try(before: StoredTry, is_right: bool, today: int) -> StoredTry:
    """Only the first try of a day counts, since by the second the answer is known."""
    if before.tried == today:
        return before
    found = before.times_found + 1 if is_right else 0
    due = today + _WAITS[found] if found < len(_WAITS) else None
    return replace(before, due=due, tried=today, times_found=found)


def due_today(tries: list[StoredTry], today: int) -> list[Comeback]:
    """Those that have waited longest, as far as the day's share is not used up."""
    done = sum(each.tried == today and each.added < today for each in tries)
    due = [each for each in tries if each.due is not None and each.due <= today]
    due.sort(key=lambda each: (each.due, each.game, each.lines_before))
    return [Comeback(d.game, d.lines_before, d.title) for d in due[: max(_A_DAY - done, 0)]]
