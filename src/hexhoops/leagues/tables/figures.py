"""The tables that come from box scores: leaders, game logs, careers, awards and history."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexhoops.engine.players import Side
from hexhoops.leagues.fixtures import Calendar
from hexhoops.leagues.model import League
from hexhoops.leagues.statistics import Boxes, Figures, Tally, appearances, combined, tally
from hexhoops.leagues.summaries import AWARD_RULES, MOST_VALUABLE, Summary
from hexhoops.leagues.tables.season import how_it_ended, replay_of
from hexhoops.leagues.tables.shape import Cell, Column, Row, Sheet, column
from hexhoops.play.box_score import ShotTaken

_COUNTED = {
    "points": ("Points", "PTS"),
    "rebounds": ("Rebounds", "REB"),
    "assists": ("Assists", "AST"),
    "steals": ("Steals", "STL"),
    "swats": ("Swats", "SWT"),
    "turnovers": ("Turnovers", "TO"),
    "shots_made": ("Shots made", "FGM"),
    "shots": ("Shots", "FGA"),
    "threes_made": ("Threes made", "3PM"),
    "threes": ("Threes", "3PA"),
    "free_throws_made": ("Free throws made", "FTM"),
    "free_throws": ("Free throws", "FTA"),
    "offensive_rebounds": ("Offensive rebounds", "OREB"),
}
_SHARES = {
    "shots": ("Shot percentage", "FG%"),
    "threes": ("Three percentage", "3P%"),
    "free_throws": ("Free throw percentage", "FT%"),
}
_HIGHS = ("points", "rebounds", "assists", "steals", "swats", "threes_made")
_GAMES = column("Games", "count", "G")
_NOTE = "Forfeits and games at a table have no box score, and are not counted here."


@dataclass(frozen=True)
class Subject:
    """Whose figures: a player's if one is named, or else a team's."""

    team: int | None
    player: int | None

    def team_in(self, season: Summary) -> int | None:
        return self.team if self.player is None else season.team_of(self.player)

    def tally_in(self, figures: Figures) -> Tally:
        if self.player is not None:
            return figures.players.get(self.player, Tally())
        return figures.teams.get(-1 if self.team is None else self.team, Tally())


def players(
    league: League, seasons: Sequence[Summary], team: int | None, playoffs: bool, totals: bool
) -> Sheet:
    """Over these seasons, the best scorer first. With a `team`, only what they did for it."""
    tallies: dict[int, list[Tally]] = {}
    teams: dict[int, int] = {}  # each player's latest
    for season in seasons:
        found = (season.playoffs if playoffs else season.regular).players
        for club, roster in enumerate(season.rosters):
            for player in roster if team in (None, club) else ():
                if player in found:
                    tallies.setdefault(player, []).append(found[player])
                    teams[player] = club
    rows = []
    for player, parts in tallies.items():
        whole, club = combined(parts), teams[player]
        names = [league.players[player].name, league.team_names[club]]
        rows.append(Row([*names, whole.games, *_cells(whole, totals)], team=club, player=player))
    columns = [column("Player", "player"), column("Team", "team"), _GAMES, *_columns(totals)]
    return Sheet(_titled("Players", playoffs, totals), columns, _by_points(columns, rows), _NOTE)


def teams(league: League, seasons: Sequence[Summary], playoffs: bool, totals: bool) -> Sheet:
    """Over these seasons, the one that scored most first."""
    rows = []
    for team, name in enumerate(league.team_names):
        subject = Subject(team, None)
        whole = combined(subject.tally_in(s.playoffs if playoffs else s.regular) for s in seasons)
        if whole.games:
            rows.append(Row([name, whole.games, *_cells(whole, totals)], team=team))
    columns = [column("Team", "team"), _GAMES, *_columns(totals)]
    return Sheet(_titled("Teams", playoffs, totals), columns, _by_points(columns, rows), _NOTE)


def career(league: League, seasons: Sequence[Summary], subject: Subject, totals: bool) -> Sheet:
    """A row for each season and for its play-offs, and then their sums."""
    rows, sums = [], {False: [Tally()], True: [Tally()]}
    for season in seasons:
        if (team := subject.team_in(season)) is None:
            continue
        for playoffs, figures in ((False, season.regular), (True, season.playoffs)):
            found = subject.tally_in(figures)
            sums[playoffs].append(found)
            if found.games or not playoffs:
                title = f"Season {season.number}" + " play-offs" * playoffs
                cells = [title, league.team_names[team], found.games, *_cells(found, totals)]
                rows.append(Row(cells, team=team, season=season.number))
    for playoffs, title in ((False, "Career"), (True, "Career play-offs")):
        if (whole := combined(sums[playoffs])).games:
            rows.append(Row([title, None, whole.games, *_cells(whole, totals)]))
    columns = [column("Season", "season"), column("Team", "team"), _GAMES, *_columns(totals)]
    return Sheet("Totals" if totals else "Averages", columns, rows, _NOTE)


def highs(shown: Summary, seasons: Sequence[Summary], subject: Subject) -> Sheet:
    """The most in one game, play-offs included."""
    rows = []
    for title, some in ((f"Season {shown.number}", [shown]), ("Career", seasons)):
        best = combined(subject.tally_in(f) for s in some for f in (s.regular, s.playoffs))
        if best.games:
            rows.append(Row([title, *map(Tally(totals=best.highs).total, _HIGHS)]))
    columns = [column(_COUNTED[stat][0], "count", _COUNTED[stat][1]) for stat in _HIGHS]
    return Sheet("Highs", [column("Span"), *columns], rows)


def game_log(calendar: Calendar, boxes: Boxes, season: Summary, subject: Subject) -> Sheet:
    """Each game of a season that has a result."""
    team, rows = subject.team_in(season), []
    played = (
        {} if team is None else {a.fixture.number: a for a in appearances(calendar, boxes, team)}
    )
    columns = [column("Round"), column("Court"), column("Opponent", "opponent")]
    columns += [column("Result", "game"), *_columns(totals=True), column("How")]
    for fixture in calendar.fixtures.values():
        if team is None or team not in (fixture.home, fixture.away) or not fixture.result:
            continue
        side: Side = "home" if team == fixture.home else "away"
        opponent = fixture.away if side == "home" else fixture.home
        letter, ours, theirs = fixture.result.seen_by(side)
        figures: list[Cell] = [None] * len(_columns(totals=True))
        if game := played.get(fixture.number):
            player, roster = subject.player, season.rosters[team]
            line = game.line if player is None else game.lines[roster.index(player)]
            figures = _cells(tally([line]), totals=True)
        cells: list[Cell] = [calendar.title(fixture), side.title()]
        cells += [calendar.league.team_names[opponent], f"{letter} {ours}–{theirs}"]
        cells += [*figures, how_it_ended(fixture)]
        rows.append(Row(cells, opponent=opponent, fixture=replay_of(fixture)))
    return Sheet("Game log", columns, rows)


def shots(calendar: Calendar, boxes: Boxes, season: Summary, subject: Subject) -> list[ShotTaken]:
    """A season's, all at Home's hoop. A shooter is named as in a game at home, such as h2."""
    if (team := subject.team_in(season)) is None:
        return []
    return [
        ShotTaken(f"h{shot.shooter + 1}", shot.at, shot.points, shot.made)
        for game in appearances(calendar, boxes, team)
        for shot in game.shots
        if subject.player in (None, season.rosters[team][shot.shooter])
    ]


def awards(league: League, seasons: Sequence[Summary], subject: Subject) -> Sheet:
    """The latest season's first. A subject keeps only its own."""
    columns = [column("Season", "season"), column("Award"), column("Player", "player")]
    columns += [column("Team", "team"), column("For")]
    rows = []
    for season in reversed(seasons):
        for title, player, average, measure in season.awards:
            team = season.team_of(player)
            if (
                team is not None
                and subject.player in (None, player)
                and subject.team in (None, team)
            ):
                cells: list[Cell] = [season.number, title, league.players[player].name]
                cells += [league.team_names[team], f"{average:.1f} {measure} a game"]
                rows.append(Row(cells, team=team, player=player, season=season.number))
    return Sheet("Awards", columns, rows, AWARD_RULES)


def history(league: League, seasons: Sequence[Summary]) -> Sheet:
    """The champions, the latest first."""
    columns = [
        column("Season", "season"),
        column("Champions", "team"),
        column("Wins", "count", "W"),
    ]
    columns += [column("Losses", "count", "L"), column("Runners-up", "opponent")]
    rows, names = [], league.team_names
    for season in reversed(seasons):
        if season.champion is not None and season.runner_up is not None:
            finish = season.finishes[season.champion]
            best = next((a.player for a in season.awards if a.title == MOST_VALUABLE), None)
            cells: list[Cell] = [season.number, names[season.champion], finish.wins, finish.losses]
            cells += [names[season.runner_up], None if best is None else league.players[best].name]
            rows.append(Row(cells, season.champion, season.runner_up, best, season.number))
    return Sheet("Champions", [*columns, column(MOST_VALUABLE, "player", "MVP")], rows)


def finishes(seasons: Sequence[Summary], team: int) -> Sheet:
    """Where a team stood in each season, the latest first."""
    columns = [column("Season", "season"), column("Place", "count"), column("Wins", "count", "W")]
    columns += [column("Losses", "count", "L"), column("Draws", "count", "D"), column("Play-offs")]
    rows = [Row([s.number, *s.finishes[team]], season=s.number) for s in reversed(seasons)]
    return Sheet("Seasons", columns, rows)


def _columns(totals: bool) -> list[Column]:
    counted = [*_COUNTED.values(), ("Efficiency", "EFF")]
    return [
        *(column(title, "count" if totals else "average", label) for title, label in counted),
        *(column(title, "percent", label) for title, label in _SHARES.values()),
    ]


def _cells(found: Tally, totals: bool) -> list[Cell]:
    sums = [*map(found.total, _COUNTED), found.efficiency]
    return [
        *(each if totals else _ratio(each, found.games) for each in sums),
        *(_ratio(100 * found.total(f"{stat}_made"), found.total(stat)) for stat in _SHARES),
    ]


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _by_points(columns: list[Column], rows: list[Row]) -> list[Row]:
    at = [each.key for each in columns].index("points")
    return sorted(rows, key=lambda row: -float(row.cells[at] or 0))


def _titled(who: str, playoffs: bool, totals: bool) -> str:
    return f"{who}: {'play-off ' * playoffs}{'totals' if totals else 'averages'}"
