"""The dates of a game log, which put its games in order and in seasons."""

import re
from datetime import date, datetime
from itertools import pairwise

_FORMATS = (
    *("%Y %m %d", "%Y%m%d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y"),
    *("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%d %b %y", "%a %b %d %Y"),
)
_TIME_OF_DAY = re.compile(r"[T ]\d\d?:\d\d.*")
_LONGEST_SEASON = 380  # days
_SHORTEST_BREAK = 60  # days between two seasons


def dates_of(cells: set[str]) -> dict[str, date]:
    """Empty unless one format fits all. Of 03/11 as March or November, the closer dates win."""
    bare = {cell: re.sub(r"\W+", " ", _TIME_OF_DAY.sub("", cell[:60])).strip() for cell in cells}
    readings = []
    for format_ in _FORMATS if cells else ():
        try:
            dates = {text: datetime.strptime(text, format_).date() for text in {*bare.values()}}
        except ValueError:
            continue
        readings.append({cell: dates[text] for cell, text in bare.items()})
    return min(readings, key=lambda dates: max(dates.values()) - min(dates.values()), default={})


def seasons_of(dates: set[date]) -> dict[date, str]:
    """Each date's season, such as 2031-32. Empty if they all fit into one."""
    if not dates or (max(dates) - min(dates)).days <= _LONGEST_SEASON:
        return {}
    seasons = [[min(dates)]]
    for before, day in pairwise(sorted(dates)):
        if (day - before).days >= _SHORTEST_BREAK:
            seasons.append([])
        seasons[-1].append(day)
    return {day: _years(season[0], season[-1]) for season in seasons for day in season}


def _years(first: date, last: date) -> str:
    return f"{first.year}" if first.year == last.year else f"{first.year}-{last.year % 100:02}"
