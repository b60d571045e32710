"""`hexhoops sim`."""

from hexhoops.cli.lab import options
from hexhoops.coaches.bot import DECISION_SECONDS
from hexhoops.play.arranging import arrange


def sim(
    games: options.Games = 100,
    format: options.Format = "street",
    home: options.Coach = "veteran",
    away: options.Coach = "veteran",
    home_team: options.Team = None,
    away_team: options.Team = None,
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
    as_json: options.Json = False,
) -> None:
    """Play games between two computer coaches, without a browser."""
    from hexhoops.cli.lab.runner import StudyRunner, seed_or_new
    from hexhoops.cli.lab.tables import show_simulation
    from hexhoops.lab.series import Series
    from hexhoops.lab.studies import Simulation

    config = arrange(format, home_team, away_team, rules, quiet=True)
    study = Simulation(Series(config, home, away, seed_or_new(seed)))
    runner = StudyRunner(
        jobs, cluster, as_json, report, csv, player_csv, save, board_url, decision_seconds
    )
    runner.run(study, games, show_simulation)
