"""`hexhoops train`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hexhoops.cli.lab import options
from hexhoops.errors import FileError
from hexhoops.formats.scoring_check import load_and_warn
from hexhoops.processes import usable_cores

Weights = Annotated[Path, Argument(metavar="FILE.npz", help="Where to write the weights.")]
Generations = Annotated[int, Option(min=1, metavar="N", help="Rounds of self-play and fitting.")]
Games = Annotated[int, Option(min=1, metavar="N", help="Self-play games in each generation.")]
Start = Annotated[
    str | None, Option(metavar="FILE.npz", help='Go on from these weights, or from "legend".')
]


def train(
    weights: Weights,
    generations: Generations = 100,
    games: Games = 20,
    rules: options.Rules = None,
    start: Start = None,
    seed: Annotated[int, Option(min=0, metavar="S", help="Repeats a run.")] = 1,
    jobs: options.Jobs = None,
) -> None:
    """Train weights for the legend coach by self-play."""
    for library in ("OPENBLAS", "MKL", "OMP"):  # before NumPy loads; the jobs fill the cores
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    from hexhoops.coaches.legend.evaluation.weights_file import BUILT_IN, load_network, save_network
    from hexhoops.coaches.legend.training import generations as training

    if weights.suffix != ".npz":
        raise FileError(f'{weights}: the name of a weights file must end in ".npz"')
    if weights.is_dir() or not os.access(weights.parent, os.W_OK):
        raise FileError(f"{weights}: cannot be written")
    ruleset = load_and_warn(rules).for_engine
    first = load_network(BUILT_IN if start == "legend" else Path(start)) if start else None
    kept = "Nothing was written."
    try:
        for done in training.train(
            ruleset, generations, games, seed, jobs or usable_cores(), first
        ):
            save_network(done.network, weights)
            kept = f"{weights} holds generation {done.number}."
            typer.echo(
                f"Generation {done.number} of {generations}: {done.positions:,} positions, "
                f"error {done.error:.3f} points"
            )
    except KeyboardInterrupt:
        typer.echo(f"Stopped. {kept}", err=True)
        sys.exit(130)
    typer.echo(f"{kept} Try: hexhoops sim --home {weights} --away legend")
