"""Studies, which plan games and add up their results: simulations, comparisons and sweeps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import permutations
from math import ceil
from typing import Any, Protocol

from hexhoops.formats.game_formats import format_named
from hexhoops.formats.rulesets import default_ruleset
from hexhoops.formats.scoring_check import game_warnings
from hexhoops.formats.teams import built_in_teams
from hexhoops.lab.breakdown import Breakdown, Pairing, SideTally
from hexhoops.lab.estimates import Estimate, RatioSums
from hexhoops.lab.measures import MEASURES, Measure
from hexhoops.lab.series import Series
from hexhoops.lab.tally import Result, Tally
from hexhoops.lab.variations import altered, changes

Task = tuple[Series, int]  # a game to play: its series, and its number


class Study(Protocol):
    """A set of games and their totals. It grows by whole rounds, so it is fair whenever stopped."""

    @property
    def series(self) -> list[Series]:
        """The series in the study. A round is one game of each."""

    def round(self, number: int) -> list[Task]:
        """The games of one round, counting from 1."""

    def add(self, results: list[Result]) -> None:
        """Counts one round's results, which are in the order of its games."""

    def sides_by_variant(self) -> dict[str, list[SideTally]]:
        """The totals of its sides or entrants. A study of one ruleset has one variant, ""."""

    def as_data(self) -> dict[str, Any]:
        """What `--json` prints."""


def tasks_of(study: Study, rounds: int) -> Iterator[Task]:
    """The games of a study's first rounds, in order."""
    for number in range(1, rounds + 1):
        yield from study.round(number)


def warnings_of(study: Study) -> list[str]:
    """Where nobody can score, each said once."""
    found = (
        f"With {series.variant}: {warning}" if series.variant else warning
        for series in study.series
        for warning in game_warnings(series.config)
    )
    return list(dict.fromkeys(found))


def built_in_pairings(format_name: str) -> list[Pairing]:
    """Each built-in team at home to each of the others."""
    format_ = format_named(format_name)
    lineups = [team.lineup(format_) for team in built_in_teams().values()]
    return list(permutations(lineups, 2))


class Paired:
    """A study that plays the same games in each of its variants, and keeps totals for each.

    Variants with one seed get the same dice in game n. With `pairings`, a round has a game in each
    variant for each pairing, whose teams replace the variants' own.
    """

    def __init__(self, variants: list[Series], pairings: Sequence[Pairing] = ()) -> None:
        self.variants = variants
        self.pairings = pairings
        self.series = [
            replace(variant, config=altered(variant.config, home=home, away=away))
            for home, away in pairings
            for variant in variants
        ] or variants
        self.tallies = [Tally() for _ in variants]
        config = variants[0].config
        self.breakdowns = [Breakdown(pairings or [(config.home, config.away)]) for _ in variants]

    def rounds_for(self, games: int) -> int:
        """The fewest rounds that give each variant so many games."""
        return ceil(games * len(self.variants) / len(self.series))

    def round(self, number: int) -> list[Task]:
        size = len(self.variants)
        first = (number - 1) * len(self.series) // size + 1
        return [(series, first + index // size) for index, series in enumerate(self.series)]

    def add(self, results: list[Result]) -> None:
        for index, result in enumerate(results):
            pairing, variant = divmod(index, len(self.variants))
            self.tallies[variant].add(result)
            self.breakdowns[variant].add(result, pairing)

    def sides_by_variant(self) -> dict[str, list[SideTally]]:
        """A sweep's variants go by their values alone."""
        named = zip(self.variants, self.breakdowns, strict=True)
        return {series.variant.rpartition("=")[2]: breakdown.sides for series, breakdown in named}

    def terms(self) -> dict[str, Any]:
        """The format, seed, coaches and teams, for JSON."""
        first = self.series[0]
        teams = [first.config.home.name, first.config.away.name]
        terms: dict[str, Any] = {
            "format": first.config.format,
            "seed": first.seed,
            "coaches": [first.home, first.away],
            "teams": None if self.pairings else teams,
        }
        if self.pairings:
            terms["pairings"] = [[home.name, away.name] for home, away in self.pairings]
        return terms


class Simulation(Paired):
    """The study behind `hexhoops sim`: one series."""

    def __init__(self, series: Series) -> None:
        super().__init__([series])
        (self.tally,) = self.tallies

    def as_data(self) -> dict[str, Any]:
        tally = self.tally
        return self.terms() | {
            "games": tally.games,
            "wins": tally.wins,
            "draws": tally.draws,
            "points": tally.points,
            "possessions": tally.counts["possessions"],
            "stats": tally.stats(),
            "sides": self.breakdowns[0].as_data(),
        }


@dataclass(frozen=True)
class Difference:
    """One measure under rulesets A and B. `change` is B less A."""

    measure: Measure
    a: float | None
    b: float | None
    change: Estimate

    @property
    def is_real(self) -> bool:
        """Whether the change is more than chance: its interval leaves out 0."""
        return self.change.is_above(0) or self.change.is_below(0)


class Comparison(Paired):
    """The study behind `hexhoops lab compare`: the same games under two rulesets."""

    def __init__(
        self, a: Series, b: Series, names: tuple[str, str], pairings: Sequence[Pairing] = ()
    ) -> None:
        super().__init__([replace(a, variant="A"), replace(b, variant="B")], pairings)
        self.names = names
        self._sums = {measure: RatioSums(4) for measure in MEASURES}

    def add(self, results: list[Result]) -> None:
        super().add(results)
        for a, b in zip(results[::2], results[1::2], strict=True):
            for measure, sums in self._sums.items():
                sums.add(measure.terms(a.counts) + measure.terms(b.counts))

    def differences(self) -> list[Difference]:
        a, b = self.tallies
        return [
            Difference(measure, a.value(measure), b.value(measure), sums.difference())
            for measure, sums in self._sums.items()
        ]

    def changes(self) -> list[tuple[str, Any, Any]]:
        """Each key in which the two rulesets differ, with A's value and B's."""
        return changes(*(series.config.rules for series in self.variants))

    def conclusion(self) -> str:
        """How many measures really differ, as a sentence."""
        real = sum(difference.is_real for difference in self.differences())
        if not real:
            return "No measure differs by more than chance. More games can show smaller changes."
        return (
            f"{real} of {len(MEASURES)} measures differ{'s' * (real == 1)} by more than chance. "
            "Luck alone flags about 1 in 20."
        )

    def as_data(self) -> dict[str, Any]:
        return self.terms() | {
            "seed_b": self.variants[1].seed,
            "rules": list(self.names),
            "games": self.tallies[0].games,
            "stats": {
                d.measure.key: {
                    "a": d.a,
                    "b": d.b,
                    "difference": asdict(d.change),
                    "real": d.is_real,
                }
                for d in self.differences()
            },
            "sides": {"a": self.breakdowns[0].as_data(), "b": self.breakdowns[1].as_data()},
        }


class Sweep(Paired):
    """The study behind `hexhoops lab sweep`: one series for each value of a ruleset's key."""

    def __init__(
        self, key: str, values: list[Any], series: list[Series], pairings: Sequence[Pairing] = ()
    ) -> None:
        named = zip(series, values, strict=True)
        super().__init__(
            [replace(each, variant=f"{key}={json.dumps(value)}") for each, value in named], pairings
        )
        self.key = key
        self.values = values

    def other_changes(self) -> list[tuple[str, Any, Any]]:
        """How the rules differ from the built-in ruleset, apart from the key that is swept."""
        changed = changes(default_ruleset(), self.series[0].config.rules)
        return [change for change in changed if not f"{self.key}.".startswith(f"{change[0]}.")]

    def as_data(self) -> dict[str, Any]:
        return self.terms() | {
            "key": self.key,
            "values": self.values,
            "games": self.tallies[0].games,
            "stats": {
                measure.key: [asdict(tally.estimate(measure)) for tally in self.tallies]
                for measure in MEASURES
            },
            "sides": [breakdown.as_data() for breakdown in self.breakdowns],
        }
