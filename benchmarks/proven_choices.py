"""How often the coaches make the proven best choice, and the points that they lose.

The positions are the first of each kind in seeded games, so none is picked for being hard.
"""

import argparse
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from statistics import median

from playouts import with_error

from hexhoops.coaches.legend.search.endings import is_scramble
from hexhoops.engine.state import State
from hexhoops.errors import TooLargeError
from hexhoops.formats.rulesets import load_ruleset
from hexhoops.puzzles.mining.games import Game
from hexhoops.puzzles.mining.standards import played_by
from hexhoops.puzzles.solution import EQUAL
from hexhoops.puzzles.solver.solving import Solver, horizon

COACHES = ("legend", "veteran", "rookie")
SMALL = ("Offense, 1 second", "Defense, 1 second", "Follow-up move", "Loose Ball or Rebound")
LARGE = ("Offense, 2 seconds", "Defense, 2 seconds")


@dataclass
class Sample:
    """The positions of one kind."""

    tried: int = 0
    too_large: int = 0
    positions: list[int] = field(default_factory=list)  # of each proof
    losses: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    examined: int = 0
    seconds: float = 0.0  # of CPU, for all that were examined

    def add(self, state: State, limit: int) -> None:
        """A position in which every choice is worth the same tests no coach."""
        self.tried += 1
        began = time.process_time()
        try:
            solution = Solver(state, limit).values()
        except TooLargeError:
            solution = None
        self.seconds += time.process_time() - began
        self.examined += solution.positions if solution else limit
        if solution is None:
            self.too_large += 1
            return
        self.positions.append(solution.positions)
        for coach in COACHES if solution.runner_up else ():
            self.losses[coach].append(solution.loss(played_by(coach, state, solution)))


def kind_of(state: State) -> str:
    if is_scramble(state):
        return "Loose Ball or Rebound"
    if state.phase == "follow_up":
        return "Follow-up move"
    return f"{state.phase.title()}, {'1 second' if horizon(state) == 1 else '2 seconds'}"


def results(losses: list[float]) -> str:
    if len(losses) < 2:
        return "too few"
    found = sum(loss < EQUAL for loss in losses) / len(losses)
    return f"best {found:4.0%}, loses {with_error(losses).lstrip('+')}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=200, help="positions of each quick kind")
    parser.add_argument("--large", type=int, default=20, help="of each kind with 2 whole seconds")
    parser.add_argument("--limit", type=int, default=300_000, help="positions for one proof")
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
    wanted = dict.fromkeys(SMALL, given.small) | dict.fromkeys(LARGE, given.large)
    samples, rules = {kind: Sample() for kind in wanted}, load_ruleset(None)
    for number in count(1):
        if all(samples[kind].tried >= most for kind, most in wanted.items()):
            break
        for decision in Game(rules, given.seed, number).decisions():
            kind = kind_of(decision.state)
            if samples[kind].tried < wanted[kind]:
                samples[kind].add(decision.state, given.limit)
    for kind, sample in samples.items():
        print(
            f"{kind}: {sample.tried} tried, {sample.too_large} too large, "
            f"{len(sample.losses[COACHES[0]])} with a wrong choice; "
            f"median proof {median(sample.positions or [0]):,.0f} positions"
        )
        for coach in COACHES:
            print(f"  {coach:<8}{results(sample.losses[coach])}")
    print(f"All: {sum(len(each.losses[COACHES[0]]) for each in samples.values())} positions")
    for coach in COACHES:
        print(f"  {coach:<8}{results([x for s in samples.values() for x in s.losses[coach]])}")
    seconds = sum(sample.seconds for sample in samples.values())
    examined = sum(sample.examined for sample in samples.values())
    print(f"The solver examined {examined / (seconds or 1):,.0f} positions a second.")


if __name__ == "__main__":
    main()
