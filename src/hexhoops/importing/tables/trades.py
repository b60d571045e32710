"""Makes one player of all his rows. A traded player has a row for each team, and one for all."""

import re

from hexhoops.errors import FileError
from hexhoops.importing.player_seasons import Totals
from hexhoops.importing.tables.stat_lines import StatLine
from hexhoops.importing.upload import Upload

_ALL_TEAMS = re.compile(r"TOT(AL)?|\d+ ?TM", re.IGNORECASE)


def whole_seasons(upload: Upload, lines: list[StatLine]) -> list[StatLine]:
    """For each player, the row of his last team with the totals of his whole season."""
    players: dict[tuple[str, str], list[StatLine]] = {}
    for line in lines:
        who = line.row.key("player"), line.row.text("id")
        players.setdefault(who, []).append(line)
    found: list[StatLine] = []
    teamless, guessed, namesakes = [], [], []
    for rows in players.values():
        name = rows[0].row.text("player")
        people = _by_age(upload, _without_repeats(upload, rows))
        if people[1:]:
            namesakes.append(name)
        for person in people:
            teams = [line for line in person if not _is_sum(line)]
            sums = [line for line in person if _is_sum(line)]
            if not teams:
                teamless.append(name)
                continue
            if teams[1:] and not (sums and _in_order([*sums, *teams])):
                guessed.append(f"{name} ({teams[-1].row.text('team')})")
            last, parts = teams[-1].row, sums[:1] or teams
            there = sum(t.team_minutes for t in teams if t.row.key("team") == last.key("team"))
            found.append(StatLine(last, sum(part.games for part in parts), _added(parts), there))
    upload.warn("left out, since their only row is for several teams and names none", teamless)
    upload.warn("taken as traded, and put on the team of their last row", guessed)
    upload.warn("taken as different players of one name, since their ages differ", namesakes)
    if not found:
        raise upload.error("no row names a single team")
    return found


def _is_sum(line: StatLine) -> bool:
    return bool(_ALL_TEAMS.fullmatch(line.row.key("team")))


def _in_order(lines: list[StatLine]) -> bool:
    """Sites list the sum and then each team in turn. In a sorted table the order says nothing."""
    numbers = [line.row.line for line in lines]
    return numbers == sorted(numbers) and numbers[-1] - numbers[0] < 2 * len(numbers)


def _without_repeats(upload: Upload, lines: list[StatLine]) -> list[StatLine]:
    """Drops rows pasted twice. Two different rows for one team need a player who came back."""
    kept: dict[tuple[object, ...], StatLine] = {}
    for line in lines:
        kept.setdefault((line.row.key("team"), *line.totals.values()), line)
    came_back = sum(map(_is_sum, kept.values())) == 1 and _add_up(list(kept.values()))
    first: dict[str, StatLine] = {}
    for line in kept.values():
        earlier = first.setdefault(line.row.key("team"), line)
        if earlier is not line and not came_back:
            raise _twice(upload, earlier, line)
    return list(kept.values())


def _add_up(lines: list[StatLine]) -> bool:
    whole = sum(line.totals["minutes"] for line in lines if _is_sum(line))
    return abs(sum(line.totals["minutes"] for line in lines) - 2 * whole) <= 0.02 * whole + 5


def _by_age(upload: Upload, lines: list[StatLine]) -> list[list[StatLine]]:
    ages: dict[str, list[StatLine]] = {}
    for line in lines:
        ages.setdefault(line.row.text("age"), []).append(line)
    people = list(ages.values())
    if people[1:] and lines[0].row.text("id"):
        raise _twice(upload, people[0][0], people[1][0])
    return people


def _twice(upload: Upload, earlier: StatLine, later: StatLine) -> FileError:
    return upload.error(
        f"{later.row.text('player')[:40]} is also on line {earlier.row.line}, with other figures, "
        "as in a file of several seasons or of single games. Keep one row for each player and "
        "team, or add a Season column",
        later.row.line,
    )


def _added(lines: list[StatLine]) -> Totals:
    return {column: sum(line.totals[column] for line in lines) for column in lines[0].totals}
