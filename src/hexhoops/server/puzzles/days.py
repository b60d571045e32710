"""Days as puzzles count them: from 1970, and in UTC, so that every server has the same one."""

import time
from datetime import date, timedelta

SECONDS = 24 * 3600


def today() -> int:
    return int(time.time() // SECONDS)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)
