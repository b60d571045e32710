"""The `hexhoops` command: one module for each subcommand.

All of them load at every start, so each imports what is slow inside its function.
"""

import gc
import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from hexhoops.cli import backup, puzzles, referee, rules, serve, sim, solve, teams, train, verify
from hexhoops.cli.lab import commands as lab
from hexhoops.cli.print import print_kit
from hexhoops.cli.version import show_version
from hexhoops.errors import HexHoopsError, RulesetWarning

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(sim.sim)
app.add_typer(lab.app, name="lab")
app.command()(referee.referee)
app.command()(solve.solve)
app.add_typer(puzzles.app, name="puzzles")
app.command()(rules.rules)
app.command("print")(print_kit)
app.command()(verify.verify)
app.command()(train.train)
app.add_typer(teams.app, name="teams")

_VERSION = typer.Option(
    "--version", callback=show_version, is_eager=True, help="Say which version and build this is."
)


@app.callback(invoke_without_command=True)
def hexhoops(context: typer.Context, version: Annotated[bool, _VERSION] = False) -> None:
    """Tabletop basketball on a hex court. With no command, it opens the game in the browser."""
    context.with_resource(_ruleset_warnings_in_one_line())
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    """Runs a command, and prints the game's own errors as one line instead of a traceback."""
    gc.set_threshold(20_000)  # imports and play make many objects, and few cycles
    _let_output_hold_any_text()
    try:
        app(prog_name="hexhoops")
    except HexHoopsError as error:
        typer.echo(error, err=True)
        sys.exit(1)


@contextmanager
def _ruleset_warnings_in_one_line() -> Iterator[None]:
    """Prints them on stderr, without the line of our source that Python would add."""
    show_other = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *more: Any, **named: Any) -> None:
        if category is RulesetWarning:
            typer.echo(f"warning: {message}", err=True)
        else:
            show_other(message, category, *more, **named)

    with warnings.catch_warnings(action="default", category=RulesetWarning):
        warnings.showwarning = show
        yield


def _let_output_hold_any_text() -> None:
    """Files and pipes get UTF-8, whatever the code page. A terminal escapes what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
