"""How often a coach repeats his commonest opening. Status 1 means over a tenth of possessions.

An opening is a set-up and its first second. The defense always answers in its first formation, and
the score stays level, so only the seed and the possession's number can make a difference.
"""

import argparse
import sys
from collections import Counter

from hexhoops.coaches.levels import LEVELS
from hexhoops.coaches.loading import coach_named
from hexhoops.coaches.shared import playbook
from hexhoops.coaches.shared.formations import lay_out, layouts
from hexhoops.coaches.shared.scouting import scout
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.players import HOME
from hexhoops.engine.state import Terms
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.teams import built_in_teams
from hexhoops.play.arranging import arrange

MOST = 0.1
POSSESSIONS_A_GAME = 8


def opening(level: str, terms: Terms, seed: int, possession: int, until: str) -> tuple[Action, ...]:
    """The offense's lines, from its set-up until this phase."""
    coach, state = coach_named(level, seed), playbook.placed(scout(terms), HOME, ())
    state.possession = possession
    lines: list[Action] = []
    while state.phase != until:
        if state.deciding == HOME:
            lines.append(coach.choose(state))
            machine.apply(state, lines[-1])
        else:
            lay_out(state, layouts(state)[0])
    return tuple(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coach", choices=LEVELS, action="append", help="only this level")
    parser.add_argument("--format", choices=FORMATS, action="append", help="only this format")
    parser.add_argument("--games", type=int, default=250, help="for each team")
    parser.add_argument("--seed", type=int, default=1, help="that of the first game")
    parser.add_argument(
        "--set-ups", action="store_true", help="leave out the first second: a quick upper bound"
    )
    given = parser.parse_args()
    until = "offense" if given.set_ups else "defense"
    shares = []
    for level in given.coach or LEVELS:
        for format_name in given.format or FORMATS:
            by_team = []
            for team in built_in_teams():
                terms = arrange(format_name, team, team).terms
                seen = Counter(
                    opening(level, terms, given.seed + game, 2 * number + 1, until)
                    for game in range(given.games)
                    for number in range(POSSESSIONS_A_GAME)
                )
                by_team.append((max(seen.values()) / seen.total(), len(seen), team))
            share, different, team = max(by_team)
            shares.append(share)
            print(
                f"{level}, {format_name}: the commonest opening makes up {share:.1%} at worst "
                f"({team}, who open in {different} ways)",
                flush=True,
            )
    sys.exit(0 if max(shares) <= MOST else 1)


if __name__ == "__main__":
    main()
