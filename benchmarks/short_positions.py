"""Plays random short positions out with `legend` and with `veteran`, against `veteran`'s defense.

Status 1 means that a target was missed.
"""

import argparse
import sys
from random import Random
from statistics import mean

from playouts import Remembering, points_played_out, short_position, with_error
from rich.console import Console
from rich.progress import track

from hexhoops.coaches.loading import coach_named

LEAD = 0.12  # points a position
FAR_BEHIND = 0.5
MOST_FAR_BEHIND = 0.01  # the share of positions
SUSPECT = 0.35  # a position this far behind is played again, to tell luck from error


def scores(coach: str, seed: int, number: int, playouts: int) -> tuple[float, float]:
    """What this coach scores from one of a seed's positions, and what `veteran` does."""
    state = short_position(Random(f"{seed} {number}"))
    defense = Remembering(coach_named("veteran", number))
    ours, veterans = (
        points_played_out(
            state,
            Remembering(coach_named(name, number)),
            defense,
            playouts,
            Random(f"{seed} {number} {playouts}"),
        )
        for name in (coach, "veteran")
    )
    return ours, veterans


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coach", default="legend", help="a level, or a weights file")
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--playouts", type=int, default=4, help="of each position, by each coach")
    parser.add_argument("--replays", type=int, default=24, help="playouts of a suspect position")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.positions < 2 or not 0 < given.playouts < given.replays:
        parser.error("it needs at least 2 positions and 1 playout, and more replays than playouts")
    numbers = track(range(given.positions), "Playing", console=Console(stderr=True))
    scored = [scores(given.coach, given.seed, number, given.playouts) for number in numbers]
    leads = [ours - veterans for ours, veterans in scored]
    ours, veterans = (mean(column) for column in zip(*scored, strict=True))
    print(
        f"{given.coach} scores {ours:.3f} and veteran {veterans:.3f}: {with_error(leads)} "
        f"(target {LEAD}).",
        flush=True,
    )
    far_behind = 0
    for number, lead in enumerate(leads):
        if lead <= -SUSPECT:
            ours, veterans = scores(given.coach, given.seed, number, given.replays)
            far_behind += ours - veterans <= -FAR_BEHIND
            print(f"Position {number}: {lead:+.2f}, and {ours - veterans:+.2f} again.", flush=True)
    print(f"Half a point behind in {far_behind} of {len(leads)} positions.")
    sys.exit(mean(leads) < LEAD or far_behind > MOST_FAR_BEHIND * len(leads))


if __name__ == "__main__":
    main()
