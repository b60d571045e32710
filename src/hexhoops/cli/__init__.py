"""The `hexhoops` command: one module for each subcommand."""

import sys

import typer

from hexhoops.cli import referee, rules
from hexhoops.errors import HexHoopsError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(referee.referee)
app.command()(rules.rules)


def main() -> None:
    try:
        app(prog_name="hexhoops")
    except HexHoopsError as error:
        typer.echo(error, err=True)
        sys.exit(1)
