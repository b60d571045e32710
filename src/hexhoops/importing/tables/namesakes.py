"""Tells players who share a name from one player with several rows."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from hexhoops.importing.tables.stat_lines import StatLine

People = list[list[StatLine]]  # the rows of each

_ALL_TEAMS = re.compile(r"TOT(AL)?|\d+ ?TMS?|\d+ teams|multiple", re.IGNORECASE)
_MOST_GAMES = 1.1  # of a season's; a trade can bring a few more, as teams are at different points
_RARE = 0.05  # of all names
_MOST_ROWS_TO_MATCH = 8
_GUARDS, _CENTERS = {"g", "pg", "sg", "guard"}, {"c", "center", "centre"}


def is_sum(line: StatLine) -> bool:
    """Whether a row is a traded player's for all his teams."""
    return bool(_ALL_TEAMS.fullmatch(line.row.key("team")))


@dataclass(frozen=True)
class Namesakes:
    """What a whole table shows about the rows of any one name."""

    season_games: int
    has_sums: bool
    repeats_are_rare: bool  # as they are not in a table of several seasons

    @classmethod
    def of(cls, names: People) -> "Namesakes":
        lines = [line for rows in names for line in rows]
        repeats = sum(len(rows) > len({line.row.key("team") for line in rows}) for rows in names)
        return cls(
            max(line.games for line in lines),
            any(any(map(is_sum, rows)) and not all(map(is_sum, rows)) for rows in names),
            repeats <= max(_RARE * len(names), 1),
        )

    def told_apart(self, lines: list[StatLine]) -> tuple[People, str]:
        """The people among the rows of one name without an id, and the reason if there are more."""
        people, reasons = [lines], []
        splits: list[tuple[str, Callable[[list[StatLine]], People]]] = [
            ("their dates of birth differ", lambda rows: _by(rows, "born")),
            ("their ages differ", self._by_age),
            ("their positions differ", self._by_position),
            ("their games do not fit one player's season", self._by_games),
            ("the table gives traded players a row of totals, and them none", self._by_sums),
        ]
        for reason, split in splits:
            apart = [person for rows in people for person in split(rows)]
            if len(apart) > len(people):
                people = apart
                reasons.append(reason)
        return people, next(iter(reasons), "")

    def _by_age(self, lines: list[StatLine]) -> People:
        return _by(lines, "age") if self.repeats_are_rare or not _share_a_team(lines) else [lines]

    def _by_position(self, lines: list[StatLine]) -> People:
        positions = {line.row.key("position") for line in lines}
        if _share_a_team(lines):
            differ = self.repeats_are_rare
        else:
            differ = bool(positions & _GUARDS and positions & _CENTERS)
        return _by(lines, "position") if differ and not any(map(is_sum, lines)) else [lines]

    def _by_games(self, lines: list[StatLine]) -> People:
        sums = [line for line in lines if is_sum(line)]
        teams = [line for line in lines if not is_sum(line)]
        games = sum(line.games for line in teams)
        if not sums:
            too_many = games > _MOST_GAMES * self.season_games and not _share_a_team(lines)
            return [[line] for line in lines] if too_many else [lines]
        if not sums[1:] and games > sums[0].games and len(teams) <= _MOST_ROWS_TO_MATCH:
            for size in range(len(teams) - 1, 1, -1):
                for parts in combinations(teams, size):
                    if sum(part.games for part in parts) == sums[0].games:
                        return [[*sums, *parts], *([line] for line in teams if line not in parts)]
        return [lines]

    def _by_sums(self, lines: list[StatLine]) -> People:
        apart = self.has_sums and not any(map(is_sum, lines)) and not _share_a_team(lines)
        return [[line] for line in lines] if apart else [lines]


def _share_a_team(lines: list[StatLine]) -> bool:
    return len({line.row.key("team") for line in lines}) < len(lines)


def _by(lines: list[StatLine], column: str) -> People:
    groups: dict[str, list[StatLine]] = {}
    for line in lines:
        groups.setdefault(line.row.key(column), []).append(line)
    if "" in groups and len(groups) == 2:  # a blank cell is no other value
        return [lines]
    return list(groups.values())
