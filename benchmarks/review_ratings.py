"""Reviews street games between the levels. Status 1 means that one mostly got another's rating."""

import argparse
import sys
from collections import Counter

from rich.console import Console
from rich.progress import track

from hexhoops.analysis.review.whole_game import review
from hexhoops.coaches.loading import coach_named
from hexhoops.coaches.playout import play_out
from hexhoops.formats.teams import built_in_teams
from hexhoops.play import dice
from hexhoops.play.arranging import arrange
from hexhoops.play.match import opening
from hexhoops.play.saving import record_of

PAIRINGS = [("legend", "veteran"), ("veteran", "rookie"), ("rookie", "legend")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    teams = list(built_in_teams())
    ratings: dict[str, Counter[str]] = {level: Counter() for level, _ in PAIRINGS}
    for number in track(range(given.games), "Reviewing", console=Console(stderr=True)):
        team, levels = teams[number % len(teams)], PAIRINGS[number % len(PAIRINGS)]
        match = opening(arrange("street", team, team), dice.new_secret(f"{given.seed} {number}"))
        found = review(record_of(play_out(match, [coach_named(name, number) for name in levels])))
        for level, ledger in zip(levels, (found.home, found.away), strict=True):
            ratings[level][ledger.rating] += 1
    for level, seen in ratings.items():
        print(f"{level}: " + ", ".join(f"{name} {games}" for name, games in seen.most_common()))
    sys.exit(any(2 * seen[level.title()] <= seen.total() for level, seen in ratings.items()))


if __name__ == "__main__":
    main()
