"""Numbers as tables write them: 34.8, 34,8, 2,575, 2.575, 46%, and 34:48 for minutes."""

import re
from collections.abc import Iterable

LONGEST_GAME = 65  # minutes

_BLANKS = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "#div/0!"}
_PLAIN = re.compile(r"(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?0*\d)?")
_GROUPED = re.compile(r"([1-9]\d{0,2})([.,'’ ])(\d{3})(?:(?!\2)[.,](\d+))?")
# 34:48, which the NBA also writes as 34.000000:48 and as PT34M48.00S.
_CLOCK = re.compile(r"(?:PT)?(\d{1,5})(?:\.0+)?[:'M]([0-5]?\d(?:\.\d+)?|60)[S\"]?")
# What a spreadsheet or pandas makes of it: 34:48:00, 1 days 10:48:00, or 6:20 PM of 18:20.
_TIME = re.compile(
    r"(?:(?P<days>\d{1,3}) days?,? )?(?P<hours>\d{1,5}):(?P<minutes>[0-5]\d)"
    r"(?=.)(?::(?P<seconds>[0-5]\d)(?:\.\d+)?)? ?(?P<half>[AP]M)?",
    re.IGNORECASE,
)
_SECONDS = re.compile(r"(\d{1,7})([.,]\d+)?")
_PAIR = re.compile(r"([\d.,]{1,12}) ?[-/–] ?([\d.,]{1,12})")


def is_blank(cell: str) -> bool:
    """Whether a cell says that there is no value."""
    return cell.lower() in _BLANKS


def made_and_attempted(cell: str) -> tuple[str, str] | None:
    """The two numbers of a cell such as 5-11 or 5/11."""
    pair = _PAIR.fullmatch(cell)
    return pair and (pair[1], pair[2])


def as_clock(cell: str) -> str:
    """A number of seconds as minutes, as in 34:48. Any other text stays as it is."""
    seconds = _SECONDS.fullmatch(cell)
    return "{}:{:02}".format(*divmod(int(seconds[1]), 60)) if seconds else cell


class Numbers:
    """Reads each number by the decimal mark that the rest of its table uses."""

    def __init__(self, cells: Iterable[str], minutes: Iterable[str]) -> None:
        bare = {cell.removesuffix("%").strip() for cell in cells}
        telling = [cell for cell in bare if _PLAIN.fullmatch(cell) and not _GROUPED.fullmatch(cell)]
        self._decimal_marks = {mark for mark in ".," if any(mark in cell for cell in telling)}
        # A spreadsheet takes 34:48 for hours and minutes. Real times have seconds, or no hours.
        times = [time for cell in minutes if (time := _time(cell))]
        self._hours_are_minutes = any(t[0] for t in times) and not any(t[2] for t in times)

    def count(self, cell: str) -> float:
        """A number from 0 up. Raises ValueError with the cause."""
        if cell.isdecimal() and len(cell) < 10:  # most are, and this is quicker
            return float(cell)
        if grouped := _GROUPED.fullmatch(cell):
            thousands, mark, units, fraction = grouped.groups()
            if fraction or mark not in self._decimal_marks:
                return float(f"{thousands}{units}.{fraction or 0}")
            if len(self._decimal_marks) > 1:
                raise ValueError(
                    "could be a decimal or thousands, since the table has both decimal points "
                    "and decimal commas; use one of them"
                )
        return _decimal(cell)

    def minutes(self, cell: str) -> float:
        """A number of minutes, which may also be written as 34:48."""
        if clock := _CLOCK.fullmatch(cell):
            return int(clock[1]) + float(clock[2]) / 60
        if not (time := _time(cell)):
            return self.count(cell)
        hours, minutes, seconds = time
        if self._hours_are_minutes:
            return hours + minutes / 60
        return 60 * hours + minutes + seconds / 60


def _time(cell: str) -> tuple[int, int, int] | None:
    time = _TIME.fullmatch(cell)
    if not time:
        return None
    hours = 24 * int(time["days"] or 0) + int(time["hours"])
    if time["half"]:
        hours = hours % 12 + (12 if time["half"].upper() == "PM" else 0)
    return hours, int(time["minutes"]), int(time["seconds"] or 0)


def share(cell: str, out_of: int) -> float:
    """A percentage, in a column whose bare numbers are out of 1 or out of 100."""
    value = _decimal(cell.removesuffix("%").strip()) / (100 if cell.endswith("%") else out_of)
    if value > 1:
        raise ValueError("is more than 100%")
    return value


def scale_of(cells: Iterable[str]) -> int:
    """Whether a column's bare percentages are out of 100 or out of 1."""
    values = [_decimal(cell) for cell in cells if _PLAIN.fullmatch(cell)]
    return 100 if 2 * sum(value > 1 for value in values) > sum(v > 0 for v in values) else 1


def _decimal(cell: str) -> float:
    if not _PLAIN.fullmatch(cell):
        raise ValueError("is not a number from 0 up")
    return float(cell.replace(",", "."))
