"""`hexhoops lab` and its commands."""

from functools import partial
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from hexhoops.cli.lab import options
from hexhoops.coaches.bot import DECISION_SECONDS
from hexhoops.formats.teams import built_in_teams
from hexhoops.play.arranging import arrange

app = typer.Typer(help="Learn what a change of the numbers does to the game.", no_args_is_help=True)

_RULESET = "A ruleset file, or `default` for the built-in one."
_SEED_B = "Play B on this seed, instead of on A's dice."
_TEAM = "A built-in team, a team file, or `all` for each built-in team in turn."
_ONLY = "Try only this one, such as never-reacts. It may be repeated."
_SWEEP = "A key of the ruleset and its values, as in shot.rhythm=0,2,4."


@app.command()
def compare(
    a: Annotated[str, typer.Argument(metavar="A.toml", help=_RULESET)],
    b: Annotated[str, typer.Argument(metavar="B.toml", help=_RULESET)],
    games: options.GamesEach = 200,
    format: options.Format = "street",
    home: options.Coach = "veteran",
    away: options.Coach = "veteran",
    home_team: options.Team = None,
    away_team: options.Team = None,
    all_pairings: options.AllPairings = False,
    seed: options.Seed = None,
    seed_b: Annotated[int | None, typer.Option(metavar="S", help=_SEED_B)] = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    decision_seconds: options.DecisionSeconds = DECISION_SECONDS,
    report: options.Report = None,
    csv: options.Csv = None,
    player_csv: options.PlayerCsv = None,
    save: options.Save = None,
    board_url: options.BoardUrl = None,
    players: options.Players = False,
    as_json: options.Json = False,
) -> None:
    """Play two rulesets on paired seeds, and say which differences are real."""
    from hexhoops.cli.lab.runner import StudyRunner, need, pairings_of, seed_or_new
    from hexhoops.cli.lab.tables import show_comparison
    from hexhoops.lab.series import Series
    from hexhoops.lab.studies import Comparison

    need("lab", "hexhoops lab")
    first, second = (
        arrange(format, home_team, away_team, None if rules == "default" else rules, quiet=True)
        for rules in (a, b)
    )
    seed = seed_or_new(seed)
    seed_b = seed if seed_b is None else seed_b
    variants = Series(first, home, away, seed), Series(second, home, away, seed_b)
    study = Comparison(*variants, (a, b), pairings_of(all_pairings, format, home_team, away_team))
    runner = StudyRunner(
        jobs, cluster, as_json, report, csv, player_csv, save, board_url, decision_seconds
    )
    runner.run(study, study.rounds_for(games), partial(show_comparison, with_players=players))


@app.command()
def sweep(
    setting: Annotated[str, typer.Argument(metavar="KEY=VALUES", help=_SWEEP)],
    games: options.GamesEach = 200,
    format: options.Format = "street",
    home: options.Coach = "veteran",
    away: options.Coach = "veteran",
    home_team: options.Team = None,
    away_team: options.Team = None,
    all_pairings: options.AllPairings = False,
    rules: options.Rules = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    decision_seconds: options.DecisionSeconds = DECISION_SECONDS,
    report: options.Report = None,
    csv: options.Csv = None,
    player_csv: options.PlayerCsv = None,
    save: options.Save = None,
    board_url: options.BoardUrl = None,
    players: options.Players = False,
    as_json: options.Json = False,
) -> None:
    """Plot each measure against one number of the ruleset, by default in sweep-KEY.html."""
    from hexhoops.cli.lab.runner import StudyRunner, need, pairings_of, seed_or_new
    from hexhoops.cli.lab.tables import show_sweep
    from hexhoops.lab.series import Series
    from hexhoops.lab.studies import Sweep
    from hexhoops.lab.variations import read_sweep, varied

    need("lab", "hexhoops lab")
    key, values = read_sweep(setting)
    base, seed = arrange(format, home_team, away_team, rules, quiet=True), seed_or_new(seed)
    series = [Series(varied(base, key, value), home, away, seed) for value in values]
    if report is None and not as_json:
        report = Path(f"sweep-{key}.html")
    study = Sweep(key, values, series, pairings_of(all_pairings, format, home_team, away_team))
    runner = StudyRunner(
        jobs, cluster, as_json, report, csv, player_csv, save, board_url, decision_seconds
    )
    runner.run(study, study.rounds_for(games), partial(show_sweep, with_players=players))


@app.command()
def tournament(
    team: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A team or team file; repeat it to rate teams."),
    ] = None,
    coach: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A coach or bot; repeat it to rate coaches."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="Each entrant plays at least so many.")
    ] = 100,
    format: options.Format = "street",
    rules: options.Rules = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    decision_seconds: options.DecisionSeconds = DECISION_SECONDS,
    report: options.Report = None,
    csv: options.Csv = None,
    player_csv: options.PlayerCsv = None,
    save: options.Save = None,
    board_url: options.BoardUrl = None,
    players: options.Players = False,
    as_json: options.Json = False,
) -> None:
    """Rate teams or coaches round-robin. By default, veteran plays every built-in team."""
    from hexhoops.cli.lab.runner import StudyRunner, need, seed_or_new
    from hexhoops.cli.lab.tables import show_tournament
    from hexhoops.lab.tournament import Tournament, entrants_of

    need("lab", "hexhoops lab")
    entrants = entrants_of(format, team or [], coach or [])
    study = Tournament(arrange(format, rules=rules, quiet=True), entrants, seed_or_new(seed))
    rounds = ceil(games / (2 * (len(entrants) - 1)))
    runner = StudyRunner(
        jobs, cluster, as_json, report, csv, player_csv, save, board_url, decision_seconds
    )
    runner.run(study, rounds, partial(show_tournament, with_players=players))


@app.command()
def tricks(
    games: options.GamesEach = 200,
    format: options.Format = "street",
    team: Annotated[str | None, typer.Option("--team", metavar="TEAM", help=_TEAM)] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="TRICK", help=_ONLY)] = None,
    rules: options.Rules = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    report: options.Report = None,
    csv: options.Csv = None,
    player_csv: options.PlayerCsv = None,
    save: options.Save = None,
    board_url: options.BoardUrl = None,
    players: options.Players = False,
    as_json: options.Json = False,
) -> None:
    """Check that no one trick wins: veteran plays eight versions of himself with fewer choices."""
    from hexhoops.cli.lab.runner import StudyRunner, need, seed_or_new
    from hexhoops.cli.lab.tables import show_tricks
    from hexhoops.lab.tricks import Tricks

    need("lab", "hexhoops lab")
    teams = [*built_in_teams()] if team == "all" else [team]
    configs = [arrange(format, each, each, rules, quiet=True) for each in teams]
    study, rounds = Tricks(configs, seed_or_new(seed), only or []), ceil(games / 2 / len(teams))
    runner = StudyRunner(jobs, cluster, as_json, report, csv, player_csv, save, board_url)
    runner.run(study, rounds, partial(show_tricks, with_players=players))
