"""Founding a league, counting its results, and going on to its next season."""

import random

from hexhoops.engine.players import Side
from hexhoops.errors import HexHoopsError
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.records import Result
from hexhoops.formats.rulesets import RulesetFile
from hexhoops.formats.teams import Team
from hexhoops.leagues import draft
from hexhoops.leagues.model import (
    Coach,
    Draft,
    GameResult,
    How,
    League,
    LeagueSettings,
    PlayoffTeams,
    Season,
)
from hexhoops.leagues.schedule import round_robin
from hexhoops.leagues.standings import standings


def usual_playoff_teams(teams: int) -> PlayoffTeams:
    """About half of a league."""
    return 2 if teams < 6 else 4 if teams < 12 else 8 if teams < 24 else 16


def founded(
    settings: LeagueSettings,
    rules: RulesetFile,
    teams: list[Team],
    coaches: dict[int, Coach],
    with_draft: bool,
    seed: str,
) -> League:
    """A season alone starts at once, and a club league when its commissioner says so."""
    if settings.playoff_teams > len(teams):
        raise HexHoopsError(
            f"A league of {len(teams)} teams cannot have {settings.playoff_teams} in its play-offs."
        )
    if any(team >= len(teams) for team in coaches):
        raise HexHoopsError(f"Your team must be one of the league's {len(teams)}, counting from 0.")
    rosters, first = [], 0
    for team in teams:
        lineup = team.lineup(FORMATS[settings.format])
        numbers = [player.number for player in team.players]
        rosters.append([first + numbers.index(player.number) for player in lineup.players])
        first += len(team.players)
    rng = random.Random(f"{seed} 1")
    order = rng.sample(range(len(teams)), len(teams)) if with_draft else None
    season = _season(1, settings, rosters, order, rng).but(has_started=settings.kind == "solo")
    league = League(settings=settings, rules=rules, teams=teams, coaches=coaches, season=season)
    return draft.run_on(league)


def next_season(league: League, with_draft: bool, seed: str) -> League:
    """Teams keep their players, unless all are drafted anew, with the last team picking first."""
    last = league.season
    order = [row.team for row in reversed(standings(last))] if with_draft else None
    rng = random.Random(f"{seed} {last.number + 1}")
    season = _season(last.number + 1, league.settings, last.rosters, order, rng)
    return draft.run_on(league.but(season=season))


def with_result(league: League, fixture: int, result: GameResult) -> League:
    """The league once a fixture has this result."""
    season = league.season
    return league.with_season(
        results=season.results | {fixture: result},
        begun=[number for number in season.begun if number != fixture],
        handed_over=[number for number in season.handed_over if number != fixture],
    )


def result_of_game(ending: Result, target: int, how: How) -> GameResult:
    """Whoever resigns loses to the full target, so that resigning saves no point difference."""
    home, away = ending.score
    if ending.is_forfeit:
        home, away = (target, away) if ending.winner == "home" else (home, target)
        how = "resigned"
    return GameResult(score=(home, away), winner=ending.winner, how=how, has_replay=True)


def forfeit_to(winner: Side, target: int) -> GameResult:
    """It counts as the target to nothing."""
    score = (target, 0) if winner == "home" else (0, target)
    return GameResult(score=score, winner=winner, how="forfeit")


def _season(
    number: int,
    settings: LeagueSettings,
    rosters: list[list[int]],
    draft_order: list[int] | None,
    rng: random.Random,
) -> Season:
    teams = range(len(rosters))
    return Season(
        number=number,
        has_started=True,
        lots=rng.sample(teams, len(teams)),
        schedule=round_robin(rng.sample(teams, len(teams)), settings.meetings),
        rosters=[[] for _ in teams] if draft_order else rosters,
        draft=Draft(order=draft_order) if draft_order else None,
    )
