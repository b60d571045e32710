"""Numbers as tables write them: 34.8, 34,8, 2,575, 2.575, 46%, and 34:48 for minutes."""

import re
from collections.abc import Iterable

_BLANKS = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "#div/0!"}
_PLAIN = re.compile(r"(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?0*\d)?")
_GROUPED = re.compile(r"([1-9]\d{0,2})([.,'’ ])(\d{3})(?:(?!\2)[.,](\d+))?")
_CLOCK = re.compile(r"(\d{1,5}):([0-5]\d)")


def is_blank(cell: str) -> bool:
    """Whether a cell says that there is no value."""
    return cell.lower() in _BLANKS


class Numbers:
    """Reads each number by the decimal mark that the rest of its table uses."""

    def __init__(self, cells: Iterable[str]) -> None:
        bare = {cell.removesuffix("%").strip() for cell in cells}
        telling = [cell for cell in bare if _PLAIN.fullmatch(cell) and not _GROUPED.fullmatch(cell)]
        self._decimal_marks = {mark for mark in ".," if any(mark in cell for cell in telling)}

    def count(self, cell: str) -> float:
        """A number from 0 up. Raises ValueError with the cause."""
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
        clock = _CLOCK.fullmatch(cell)
        return int(clock[1]) + int(clock[2]) / 60 if clock else self.count(cell)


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
