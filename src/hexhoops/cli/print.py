"""`hexhoops print`."""

from pathlib import Path
from typing import Annotated

import typer

from hexhoops.cli.lab import options
from hexhoops.cli.output_files import check_output, write_whole
from hexhoops.formats.scoring_check import load_and_warn
from hexhoops.formats.teams import load_team
from hexhoops.kit.options import PARTS, KitOptions, PaperName, parts_named

_Team = Annotated[str, typer.Option(metavar="TEAM", help="A built-in team or a team file.")]
_ONLY = f"Just these, with commas between: {', '.join(PARTS)}."


def print_kit(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[PaperName, typer.Option(case_sensitive=False, help="The sheets.")] = "a4",
    home_team: _Team = "herons",
    away_team: _Team = "coyotes",
    rules: options.Rules = None,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="In black and white.")] = False,
    only: Annotated[list[str] | None, typer.Option(metavar="PARTS", help=_ONLY)] = None,
) -> None:
    """Make the print-and-play edition: court, pieces, cards and rules, as one PDF."""
    from hexhoops.kit.pdf import make_kit

    check_output(file, ".pdf")
    wanted = KitOptions(
        home=load_team(home_team),
        away=load_team(away_team),
        rules=load_and_warn(rules),
        rules_name=rules.stem if rules else "",
        paper=paper,
        ink_saving=ink_saving,
        parts=parts_named(",".join(only)) if only else PARTS,
    )
    kit = make_kit(wanted)
    write_whole(file, kit.pdf)
    for warning in kit.warnings:
        typer.echo(f"warning: {warning}", err=True)
    typer.echo(f'The kit is in {file}. Print it at 100%, not "fit to page".')
