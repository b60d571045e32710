"""Compares the points that hints expect with those that come when they are played out.

Half of the positions are random short ones, and half are decisions from street games of `veteran`.
In each, one of the hints is played, and then `legend` plays on. Status 1 means a missed target.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import mean

from playouts import Remembering, points_played_out, short_position, with_error
from rich.console import Console
from rich.progress import track
from rich.table import Table

from hexhoops.analysis.review.hints import hints
from hexhoops.coaches.loading import coach_named
from hexhoops.engine.actions import action_of
from hexhoops.engine.state import State
from hexhoops.formats.teams import built_in_teams
from hexhoops.play import dice
from hexhoops.play.arranging import arrange
from hexhoops.play.match import opening

TOLERANCE = 0.1  # points
GROUP = 0.4  # the range of shown points in one group
HIGHEST_GROUP = 5
FEWEST = 20  # hints in a group that is held to the target
# By phase and first line, the hints that look furthest ahead. They are also groups of their own.
KINDS = {("place", "place"): "set-ups", ("offense", "move"): "Moves off the ball"}
SAMPLED = 0.04  # the share of a game's decisions


def real_positions(random: Random) -> Iterator[State]:
    """Decisions of every kind, at the score that their game has reached."""
    for number in count():
        home, away = random.choices(list(built_in_teams()), k=2)
        match = opening(arrange("street", home, away), dice.new_secret(random.getrandbits(64)))
        match.roll_dice()
        coach = coach_named("veteran", number)
        while match.state.phase != "over":
            if random.random() < SAMPLED:
                yield match.state.copy()
            match.play(coach.choose(match.state))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=400, help="of each of the two sorts")
    parser.add_argument("--playouts", type=int, default=4, help="of each hint")
    parser.add_argument("--defense", default="legend", help="who defends in the playouts")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    random = Random(given.seed)
    states = [("random", short_position(random)) for _ in range(given.positions)]
    states += [("real", state) for state in islice(real_positions(random), given.positions)]
    groups: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    seconds, highest = [], 0.0
    for sort, state in track(states, "Playing", console=Console(stderr=True)):
        began = time.process_time()
        found = hints(state)
        seconds.append(time.process_time() - began)
        highest = max(highest, *(each.expected_points for each in found))
        hint = random.choice(found)
        first = [action_of(line) for line in hint.lines]
        offense, defense = (Remembering(coach_named(n, 0)) for n in ("legend", given.defense))
        played = points_played_out(state, offense, defense, given.playouts, random, first)
        least = GROUP * min(int(hint.expected_points / GROUP), HIGHEST_GROUP)
        groups[sort, f"from {least:.1f}"].append((hint.expected_points, played))
        if sort == "real" and (kind := KINDS.get((state.phase, first[0].kind))):
            groups[sort, kind].append((hint.expected_points, played))

    table, worst = Table("Positions", "Group", "Hints", "Shown", "Played out", "Difference"), 0.0
    for (sort, group), pairs in sorted(groups.items()):
        shown, came = (mean(column) for column in zip(*pairs, strict=True))
        error = with_error([b - a for a, b in pairs]) if pairs[1:] else ""
        table.add_row(sort, group, str(len(pairs)), f"{shown:.2f}", f"{came:.2f}", error)
        worst = max(worst, abs(came - shown) if len(pairs) >= FEWEST else 0)
    Console(width=100).print(table)
    print(
        f"At worst {worst:.3f} apart, in groups of {FEWEST} or more (target {TOLERANCE}). The "
        f"highest shown is {highest:.2f}. Hints take {mean(seconds):.2f} s, {max(seconds):.2f} at "
        "worst."
    )
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
