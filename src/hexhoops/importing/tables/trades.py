"""Makes one player of all his rows. A traded player has a row for each team, and one for all."""

from hexhoops.errors import FileError
from hexhoops.importing.player_seasons import Totals
from hexhoops.importing.tables.namesakes import Namesakes, People, is_sum
from hexhoops.importing.tables.stat_lines import StatLine
from hexhoops.importing.upload import Upload


def whole_seasons(upload: Upload, lines: list[StatLine]) -> list[StatLine]:
    """For each player, the row of his last team with the totals of his whole season."""
    found: list[StatLine] = []
    teamless, guessed = [], []
    for person in _people(upload, lines):
        _check_one_season(upload, person)
        name = person[0].row.text("player")
        teams = [line for line in person if not is_sum(line)]
        sums = [line for line in person if is_sum(line)]
        if not teams:
            teamless.append(name)
            continue
        last, parts = teams[-1].row, sums[:1] or teams
        if teams[1:] and not (sums and _in_order([*sums, *teams])):
            guessed.append(f"{name} ({last.text('team')})")
        there = sum(line.team_minutes for line in teams if line.row.key("team") == last.key("team"))
        found.append(StatLine(last, sum(part.games for part in parts), _added(parts), there))
    upload.warn("left out, since their only row is for several teams and names none", teamless)
    upload.warn("taken as traded, and put on the team of their last row", guessed)
    if not found:
        raise upload.error("no row names a single team")
    return found


def _people(upload: Upload, lines: list[StatLine]) -> People:
    """The rows of each player, without those that were pasted twice."""
    by_name: dict[tuple[str, str], dict[tuple[object, ...], StatLine]] = {}
    for line in lines:
        distinct = by_name.setdefault((line.row.key("player"), line.row.text("id")), {})
        distinct.setdefault((line.row.key("team"), *line.totals.values()), line)
    names = [list(distinct.values()) for distinct in by_name.values()]
    namesakes = Namesakes.of(names)
    people: People = []
    reasons: dict[str, list[str]] = {}
    for rows in names:
        if not rows[1:] or rows[0].row.text("id"):
            people.append(rows)
            continue
        apart, reason = namesakes.told_apart(rows)
        people += apart
        if reason:
            reasons.setdefault(reason, []).append(rows[0].row.text("player"))
    for reason, shared in reasons.items():
        upload.warn(f"taken as different players of one name, since {reason}", shared)
    return people


def _in_order(lines: list[StatLine]) -> bool:
    """Sites list the sum and then each team in turn. In a sorted table the order says nothing."""
    numbers = [line.row.line for line in lines]
    return numbers == sorted(numbers) and numbers[-1] - numbers[0] < 2 * len(numbers)


def _check_one_season(upload: Upload, lines: list[StatLine]) -> None:
    """Two rows for one team need a player who came back, and two ages are two seasons."""
    came_back = sum(map(is_sum, lines)) == 1 and _add_up(lines)
    first: dict[str, StatLine] = {}
    for line in lines:
        earlier = first.setdefault(line.row.key("team"), line)
        if earlier is not line and not came_back:
            raise _twice(upload, earlier, line)
        ages = {each.row.text("age") for each in (lines[0], line)} - {""}
        if len(ages) > 1 and not line.row.columns.is_game_log:
            raise _twice(upload, lines[0], line)


def _add_up(lines: list[StatLine]) -> bool:
    whole = sum(line.totals["minutes"] for line in lines if is_sum(line))
    return abs(sum(line.totals["minutes"] for line in lines) - 2 * whole) <= 0.02 * whole + 5


def _twice(upload: Upload, earlier: StatLine, later: StatLine) -> FileError:
    return upload.error(
        f"{later.row.text('player')[:40]} is also on line {earlier.row.line}, with other figures, "
        "as in a file of several seasons. Keep one row for each player and team, or add a column "
        "that tells them apart: Team, Season, Season type, Date or Player ID",
        later.row.line,
    )


def _added(lines: list[StatLine]) -> Totals:
    shared = [column for column in lines[0].totals if all(column in each.totals for each in lines)]
    return {column: sum(line.totals[column] for line in lines) for column in shared}
