"""Measures how much imported teams play like their real season. Status 1 is a miss.

It takes a table of players' statistics, and a CSV with the columns `team` and `wins`. The teams
in it play a round-robin with one coach on both sides, and then each plays every built-in team.
Figures are also given for two halves of the teams: every other one by name, and the rest.
"""

import argparse
import csv
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, product
from pathlib import Path
from statistics import fmean

from scipy.stats import spearmanr

from hexhoops.coaches.levels import LEVELS
from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.possession import leader
from hexhoops.formats.game_formats import FORMATS, Format
from hexhoops.formats.teams import Team, built_in_teams
from hexhoops.importing import teams_from_statistics
from hexhoops.lab.estimates import spelled_interval, spelled_rate, win_rate
from hexhoops.lab.series import Series
from hexhoops.lab.variations import altered
from hexhoops.play.arranging import arrange
from hexhoops.play.box_score import box_score

LEAST_CORRELATION, LEAST_GAP, LEAST_RESEMBLANCE = 0.70, 0.20, 0.6
AGAINST_BUILT_IN = (0.45, 0.55)
SHARES = ("points", "threes_made", "rebounds", "assists")


@dataclass
class Results:
    """A team's wins and losses, and for each of `SHARES` its starters' totals by their place."""

    wins: int = 0
    losses: int = 0
    totals: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def win_rate(self) -> float:
        return self.wins / (self.wins + self.losses)


def play(
    pairs: list[tuple[Team, Team]], format_: Format, level: str, seed: int
) -> dict[str, Results]:
    """One game for each pair. The results are by team name."""
    results: dict[str, Results] = defaultdict(Results)
    for number, teams in enumerate(pairs, 1):
        home, away = (team.lineup(format_) for team in teams)
        config = altered(arrange(format_.name), home=home, away=away)
        match = Series(config, level, level, seed).play(number)
        if (winner := leader(match.state)) != NOBODY:
            results[teams[winner].name].wins += 1
            results[teams[1 - winner].name].losses += 1
        box = box_score(config, (event for turn in match.turns() for event in turn.events))
        for (index, line), key in product(enumerate(box.players.values()), SHARES):
            side, place = divmod(index, format_.players)
            results[teams[side].name].totals[key][place] += getattr(line, key)
    return results


def meetings(pairs: list[tuple[Team, Team]], games: int) -> list[tuple[Team, Team]]:
    """Each pair so many times, with Home and Away taken in turn."""
    return [
        (first, second) if (number + game) % 2 else (second, first)
        for number, (first, second) in enumerate(pairs)
        for game in range(games)
    ]


def resemblance(results: dict[str, Results], size: int, key: str, teams: list[Team]) -> float:
    """Over all starters, the rank correlation of real and simulated shares of their line-up."""
    real, simulated = [], []
    for team in teams:
        own = [getattr(player.statistics, key) for player in team.players[:size]]
        totals = results[team.name].totals[key]
        real += [figure / (sum(own) or 1) for figure in own]
        simulated += [totals[place] / (totals.total() or 1) for place in range(size)]
    return float(spearmanr(real, simulated).statistic)


def round_robin(
    teams: list[Team], wins: dict[str, int], results: dict[str, Results], size: int
) -> bool:
    """Prints its figures, and says whether all the teams together meet the targets."""

    def row(title: str, measure: Callable[[list[Team]], float], least: float) -> bool:
        whole, first, second = map(measure, (teams, teams[::2], teams[1::2]))
        print(f"{title:36}{whole:6.2f}{first:8.2f}{second:8.2f}{least:8.2f}")
        return whole >= least

    def correlation(some: list[Team]) -> float:
        rates = [results[team.name].win_rate for team in some]
        return float(spearmanr([wins[team.name] for team in some], rates).statistic)

    def gap(some: list[Team]) -> float:
        rates = [results[team.name].win_rate for team in sorted(some, key=lambda t: wins[t.name])]
        return fmean(rates[-5:]) - fmean(rates[:5])

    print(f"{'':36}{'all':>6}{'half 1':>8}{'half 2':>8}{'wanted':>8}")
    met = [
        row("win rate against real wins", correlation, LEAST_CORRELATION),
        row("five best less five worst", gap, LEAST_GAP),
    ]
    for key in SHARES:
        title, measure = f"starters' shares of {key}", partial(resemblance, results, size, key)
        met.append(row(title, measure, LEAST_RESEMBLANCE))
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=Path)
    parser.add_argument("teams", type=Path)
    parser.add_argument("--format", choices=("street", "pro"), default="street")
    parser.add_argument("--level", choices=LEVELS, default="veteran")
    parser.add_argument("--games", type=int, default=4, help="for each pair of imported teams")
    parser.add_argument("--built-in-games", type=int, default=2, help="against each; may be 0")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    format_ = FORMATS[given.format]
    with given.teams.open(encoding="utf-8-sig", newline="") as file:
        wins = {row["team"]: int(row["wins"]) for row in csv.DictReader(file)}
    teams = teams_from_statistics(str(given.players), given.players.read_bytes()).teams
    teams = [team for team in teams if team.name in wins]
    if unknown := wins.keys() - {team.name for team in teams}:
        sys.exit(f"{given.players} has no players for {', '.join(sorted(unknown))}")

    pairs = meetings(list(combinations(teams, 2)), given.games)
    print(f"{format_.name}, {given.level}, seed {given.seed}: {len(pairs)} games", flush=True)
    results = play(pairs, format_, given.level, given.seed)
    met = round_robin(teams, wins, results, format_.players)
    if pairs := meetings(list(product(teams, built_in_teams().values())), given.built_in_games):
        results = play(pairs, format_, given.level, given.seed + 1)
        own = [results[team.name] for team in teams]
        rate = win_rate(sum(each.wins for each in own), sum(each.losses for each in own))
        print(
            f"against the built-in teams they won {spelled_rate(rate.value)} "
            f"({spelled_interval(rate)}) of {len(pairs)} games"
        )
        met &= AGAINST_BUILT_IN[0] <= (rate.value or 0) <= AGAINST_BUILT_IN[1]
    sys.exit(not met)


if __name__ == "__main__":
    main()
