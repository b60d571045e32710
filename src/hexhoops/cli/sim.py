import json
import secrets
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hexhoops.errors import CoachError
from hexhoops.fixtures import arrange

if TYPE_CHECKING:
    from hexhoops.lab.series import AbandonedGameError, Series
    from hexhoops.lab.tally import Tally

_COACH = "A built-in coach, or a class in a file: my_bot.py:MyCoach."
_TEAM = "A built-in team or a team file."


def sim(
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 100,
    format: Annotated[str, typer.Option(metavar="NAME", help="duel, street or pro.")] = "street",
    home: Annotated[str, typer.Option(metavar="COACH", help=_COACH)] = "rookie",
    away: Annotated[str, typer.Option(metavar="COACH", help=_COACH)] = "rookie",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a run exactly.")] = None,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="A ruleset.")] = None,
    home_team: Annotated[str | None, typer.Option(metavar="TEAM", help=_TEAM)] = None,
    away_team: Annotated[str | None, typer.Option(metavar="TEAM", help=_TEAM)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play games between two computer coaches, without a browser."""
    from hexhoops.lab.series import AbandonedGameError, Series

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    series = Series(arrange(format, home_team, away_team, rules), home, away, seed)
    try:
        # Whatever a bot prints goes to stderr, so that stdout holds the result alone.
        with redirect_stdout(sys.stderr):
            series.coaches(1)  # a wrong name fails here, before any progress is shown
            tally = _play(series, games)
    except AbandonedGameError as error:
        raise CoachError(f"{error}\n{_keep(error, seed)}") from None
    typer.echo(_as_json(series, tally) if as_json else _in_words(series, tally))


def _play(series: "Series", games: int) -> "Tally":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from hexhoops.lab.tally import Tally

    tally = Tally()
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console) as progress:
        for number in progress.track(range(1, games + 1), description="Playing"):
            tally.add(series.play(number))
    return tally


def _keep(error: "AbandonedGameError", seed: int) -> str:
    """Writes the abandoned game, and says how to see the failure again."""
    path = Path(f"abandoned-seed-{seed}-game-{error.number}.json")
    try:
        path.write_text(error.record.to_json(), encoding="utf-8")
    except OSError as failure:
        return f"The game could not be written to {path}: {failure.strerror}"
    view = f'hexhoops.View(hexhoops.Game.load("{path}"), seed={error.view_seed})'
    return f"The game up to that decision is in {path}. The coach was given:\n    {view}"


def _as_json(series: "Series", tally: "Tally") -> str:
    fixture = series.fixture
    terms = {
        "format": fixture.format,
        "seed": series.seed,
        "coaches": [series.home, series.away],
        "teams": [fixture.home.name, fixture.away.name],
    }
    return json.dumps(terms | asdict(tally))


def _in_words(series: "Series", tally: "Tally") -> str:
    fixture, games = series.fixture, tally.games
    sides = [
        f"Home  {series.home} ({fixture.home.name})",
        f"Away  {series.away} ({fixture.away.name})",
    ]
    width = max(map(len, sides))
    lines = [f"{games} {fixture.format} game{'s' if games > 1 else ''}, seed {series.seed}"]
    for side, wins, points in zip(sides, tally.wins, tally.points, strict=True):
        won = f"won {wins:>{len(str(games))}} {wins / games:>7.1%}"
        lines.append(f"{side:<{width}}  {won}  {points / games:4.1f} points a game")
    if tally.draws:
        lines.append(f"{tally.draws} drawn")
    return "\n".join(lines)
