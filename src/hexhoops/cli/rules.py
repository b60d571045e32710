"""`hexhoops rules`."""

from pathlib import Path
from typing import Annotated

import typer

from hexhoops.formats.scoring_check import load_and_warn


def rules(
    file: Annotated[Path | None, typer.Argument(help="A ruleset; else the built-in one.")] = None,
) -> None:
    """Check a ruleset and print it in full, with every key explained."""
    typer.echo(load_and_warn(file).to_toml(), nl=False)
