"""The results of studies, for a terminal."""

import json
from collections.abc import Iterable, Sequence

import typer
from rich.cells import cell_len, set_cell_size

from hexhoops.lab.breakdown import rows_of
from hexhoops.lab.estimates import spelled_interval, spelled_rate
from hexhoops.lab.measures import MEASURES
from hexhoops.lab.studies import Comparison, Paired, Simulation, Study, Sweep
from hexhoops.lab.tally import Tally
from hexhoops.lab.tournament import Tournament
from hexhoops.lab.tricks import Tricks


def show_simulation(study: Simulation) -> None:
    """Prints each side's wins, and every measure beside its wanted range."""
    (series,), tally = study.series, study.tally
    config, games = series.config, tally.games
    sides = [
        f"Home  {series.home} ({config.home.name})",
        f"Away  {series.away} ({config.away.name})",
    ]
    typer.echo(f"{games} {config.format} game{'s' if games > 1 else ''}, seed {series.seed}")
    for side, wins, points in zip(sides, tally.wins, tally.points, strict=True):
        won = f"won {wins:>{len(str(games))}} {wins / games:>7.1%}"
        typer.echo(f"{side:<{max(map(len, sides))}}  {won}  {points / games:4.1f} points a game")
    if tally.draws:
        typer.echo(f"{tally.draws} drawn")
    _show_sides(study, with_players=True)
    _show_measures(tally)


def _show_sides(study: Study, with_players: bool) -> None:
    """Prints a row of measures for each side, in each variant."""
    variants = study.sides_by_variant()
    width = max(map(len, variants))
    rows = rows_of(variants, with_players)
    names = [("  " if row.win_share is None else "") + row.name * row.is_first for row in rows]
    longest = max(map(cell_len, names))
    _table(
        ["Shares in %", "Won", *(measure.heading for measure in MEASURES)],
        [
            [
                f"{set_cell_size(name, longest)}  {row.variant:>{width}}".rstrip(),
                "" if row.win_share is None else f"{100 * row.win_share:.1f}",
                *(m.spelled(row.stats[m.key]).rstrip("%") for m in MEASURES),
            ]
            for name, row in zip(names, rows, strict=True)
        ],
    )


def _over(study: Paired) -> str:
    return f", over {len(study.pairings)} pairings" if study.pairings else ""


def _show_measures(tally: Tally) -> None:
    rows = []
    for measure in MEASURES:
        value = tally.value(measure)
        verdict = measure.verdict(value).replace("in range", "")
        rows.append([measure.label, measure.spelled(value), measure.wanted, verdict])
    _table(["Measure", "Here", "Wanted", ""], rows)


def show_comparison(study: Comparison, with_players: bool) -> None:
    """Prints the keys that differ, and every measure under both rulesets."""
    a, b = study.variants
    seeds = f"seed {a.seed}" if a.seed == b.seed else f"seeds {a.seed} and {b.seed}"
    games = f"{study.tallies[0].games} {a.config.format} games"
    typer.echo(f"{games} under each ruleset{_over(study)}, {seeds}")
    typer.echo(f"A is {study.names[0]} and B is {study.names[1]}")
    for key, old, new in study.changes():
        typer.echo(f"  {key}: {json.dumps(old)} in A, {json.dumps(new)} in B")
    _show_sides(study, with_players)
    rows = [
        [
            d.measure.label,
            *map(d.measure.spelled, (d.a, d.b)),
            d.measure.spelled(d.change.value, "+"),
            d.measure.spelled_interval(d.change, "+"),
            "real" if d.is_real else "",
        ]
        for d in study.differences()
    ]
    _table(["Measure", "A", "B", "B - A", "95% interval", ""], rows)
    typer.echo(f"\n{study.conclusion()}")


def show_sweep(study: Sweep, with_players: bool) -> None:
    """Prints every measure for each value of the key."""
    first, games = study.series[0], study.tallies[0].games
    typer.echo(
        f"{games} {first.config.format} games for each value{_over(study)}, seed {first.seed}"
    )
    _show_sides(study, with_players)
    rows = [
        [m.label, *(m.spelled(tally.value(m)) for tally in study.tallies), m.wanted]
        for m in MEASURES
    ]
    _table([study.key, *map(json.dumps, study.values), "Wanted"], rows)


def show_tournament(study: Tournament, with_players: bool) -> None:
    """Prints the entrants by rating, and every measure over all the games."""
    first = study.series[0]
    typer.echo(f"{study.games} {first.config.format} games, sides swapped, seed {first.seed}")
    rows = [
        [
            s.name,
            *map(str, (s.wins, s.losses, s.draws)),
            spelled_rate(s.win_rate.value),
            spelled_interval(s.win_rate),
            str(s.rating),
        ]
        for s in study.table()
    ]
    _table(["", "Won", "Lost", "Drawn", "Win rate", "95% interval", "Rating"], rows)
    _show_sides(study, with_players)
    _show_measures(study.tally)


def show_tricks(study: Tricks, with_players: bool) -> None:
    """Prints each handicap's win rate, and whether it is as wanted."""
    first, verdicts = study.series[0], study.verdicts()
    games = f"{study.games // len(verdicts)} {first.config.format} games"
    typer.echo(f"{games} against veteran for each, sides swapped, seed {first.seed}")
    _show_sides(study, with_players)
    rows = [
        [
            v.placing.name,
            spelled_rate(v.placing.win_rate.value),
            spelled_interval(v.placing.win_rate),
            v.wanted,
            "met" if v.met else "not met",
        ]
        for v in verdicts
    ]
    _table(["", "Win rate", "95% interval", "Wanted", ""], rows)


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Prints aligned columns. They are never wrapped or cut, since output often goes to a file."""
    lines = [heading, *rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    typer.echo()
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        rest = [gap + cell for cell, gap in zip(line[1:], gaps[1:], strict=True)]
        typer.echo("  ".join([line[0] + gaps[0], *rest]).rstrip())
