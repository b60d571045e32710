"""`hexhoops puzzles`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hexhoops.cli.lab import options
from hexhoops.cli.output_files import check_output, write_whole
from hexhoops.errors import HexHoopsError
from hexhoops.formats.rulesets import load_ruleset

app = typer.Typer(help="Mine puzzles from play, and prove them again.", no_args_is_help=True)


@app.command()
def mine(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A .json or .json.gz file to write, or to add to.")
    ],
    each: Annotated[int, Option(min=1, metavar="N", help="Puzzles wanted of each theme.")] = 5,
    theme: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this theme; may be repeated.")
    ] = None,
    games: Annotated[int, Option(min=1, metavar="N", help="The most games to play.")] = 1000,
    limit: Annotated[
        int, Option(min=1, metavar="N", help="The most positions for one proof.")
    ] = 200_000,
    rules: options.Rules = None,
    seed: Annotated[int, Option(metavar="S", help="Repeats a run exactly.")] = 1,
) -> None:
    """Find and prove puzzles in games between computer coaches."""
    from hexhoops.puzzles.files import file_content, read_puzzles
    from hexhoops.puzzles.mining.miner import Miner
    from hexhoops.puzzles.themes import THEMES

    if unknown := [name for name in theme or () if name not in THEMES]:
        raise HexHoopsError(f'there is no theme "{unknown[0]}"; they are {", ".join(THEMES)}')
    check_output(file, ".json", ".gz")
    known = read_puzzles(file) if file.exists() else []
    miner = Miner(load_ruleset(rules), seed, dict.fromkeys(theme or THEMES, each), limit, known)
    for number in range(1, games + 1):
        if not miner.wanted():
            break
        for puzzle in miner.mine(number):
            write_whole(file, file_content(miner.puzzles, file))  # a run may be stopped at any time
            typer.echo(f"Game {number}: {puzzle.id}, {puzzle.theme}", err=True)
    if not miner.puzzles:
        typer.echo("No puzzle was found, so nothing was written. Try more --games.", err=True)
        raise typer.Exit(1)
    themes = Counter(puzzle.theme for puzzle in miner.puzzles)
    counts = ", ".join(f"{theme} {count}" for theme, count in sorted(themes.items()))
    typer.echo(f"{file} holds {len(miner.puzzles)}: {counts}.")
    if short := sorted(miner.wanted()):
        typer.echo(f"Short of {each}: {', '.join(short)}. Run it again with another --seed.")


@app.command()
def check(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A puzzle file.", show_default="the game’s")
    ] = None,
) -> None:
    """Prove every puzzle of a file again."""
    from hexhoops.puzzles.checking import fault
    from hexhoops.puzzles.files import SHIPPED, read_puzzles

    puzzles, failed = read_puzzles(file or SHIPPED), 0
    for puzzle in puzzles:
        if found := fault(puzzle):
            typer.echo(f"{puzzle.id}: {found}", err=True)
            failed += 1
    typer.echo(f"Proven again: {len(puzzles) - failed} of {len(puzzles)}.")
    if failed:
        raise typer.Exit(1)
