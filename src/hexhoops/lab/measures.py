"""The measures that say whether a ruleset plays like basketball, and the range wanted of each."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from hexhoops.lab.estimates import Estimate

# The counts that the lab writes for a game, a side or a player, beside points and possessions.
COUNTS = (
    *("seconds", "moves", "dribbles", "passes", "shots", "shots_made"),
    *("midrange_shots", "threes", "threes_made", "free_throws", "free_throws_made", "assists"),
    *("rebounds", "offensive_rebounds", "turnovers", "steal_tries", "steals", "block_tries"),
    *("swats", "fast_breaks_offered", "fast_breaks"),
)


@dataclass(frozen=True)
class Measure:
    """A ratio of a `Scorebook`'s counts, wanted between `least` and `most`.

    `part` names the numerator's count, and `whole` the counts that add up to the denominator.
    For one side or player, `out_of` says whose counts those are.
    """

    key: str
    label: str
    heading: str  # for a narrow column
    part: str
    whole: str
    least: float
    most: float | None = None
    nba: float | None = None  # league averages of 2024–25, from Basketball-Reference
    is_share: bool = True
    out_of: Literal["own", "side", "opponents", "side_misses"] = "side"

    def terms(self, counts: Counter[str]) -> tuple[int, int]:
        """The numerator and the denominator."""
        return counts[self.part], sum(counts[name] for name in self.whole.split())

    def value_for(
        self, own: Counter[str], side: Counter[str], opponents: Counter[str]
    ) -> float | None:
        """The measure of a player, or with `own` the same as `side`, of his whole side."""
        if self.out_of == "side_misses":  # Rebounds at the hoop that the side attacks
            lost = opponents[self.whole] - opponents[self.part]
            whole = side[self.part] + lost
        else:
            _, whole = self.terms({"own": own, "side": side, "opponents": opponents}[self.out_of])
        return own[self.part] / whole if whole else None

    def verdict(self, value: float | None) -> str:
        """How a value compares with the wanted range, in two words."""
        if value is None:
            return "no data"
        if value < self.least:
            return "too low"
        return "too high" if self.most is not None and value > self.most else "in range"

    def spelled(self, value: float | None, sign: str = "") -> str:
        """A value as a percentage or a plain number. With `sign` "+", it shows its sign."""
        if value is None:
            return "–"
        return format(value, f"{sign}.1%" if self.is_share else f"{sign}.2f")

    def spelled_interval(self, estimate: Estimate, sign: str = "") -> str:
        if estimate.low is None:
            return "–"
        return f"{self.spelled(estimate.low, sign)} to {self.spelled(estimate.high, sign)}"

    @property
    def wanted(self) -> str:
        """The wanted range, as text."""
        if self.most is None:
            return f"{self.least:.0%} or more"
        if self.is_share:
            return f"{100 * self.least:.0f}–{self.most:.0%}"
        places = 2 if self.least % 1 else 0
        return f"{self.least:.{places}f}–{self.most:.{places}f}"


# fmt: off
MEASURES = (
    Measure("points_per_possession", "Points per possession", "Points",
            "points", "possessions", 1.05, 1.30, nba=1.145, is_share=False),
    Measure("field_goal_rate", "Field goals made", "Made",
            "shots_made", "shots", 0.43, 0.53, nba=0.467, out_of="own"),
    Measure("three_share", "Shots that are threes", "Threes",
            "threes", "shots", 0.28, 0.48, nba=0.421, out_of="own"),
    Measure("midrange_share", "Shots from 3–5 hexes", "3–5",
            "midrange_shots", "shots", 0.08, out_of="own"),
    Measure("turnover_rate", "Possessions turned over", "Turn.",
            "turnovers", "possessions", 0.08, 0.18, nba=0.144),
    Measure("offensive_rebound_rate", "Rebounds won by the offense", "Reb.",
            "offensive_rebounds", "rebounds", 0.22, 0.36, nba=0.252, out_of="side_misses"),
    Measure("seconds_per_possession", "Seconds per possession", "Secs",
            "seconds", "possessions", 3, 6, is_share=False),
    Measure("move_share", "Seconds spent on a Move", "Move",
            "moves", "seconds", 0.10),
    Measure("dribble_share", "Seconds spent on a Dribble", "Drib.",
            "dribbles", "seconds", 0.10),
    Measure("pass_share", "Seconds spent on a Pass", "Pass",
            "passes", "seconds", 0.10),
    Measure("steal_try_rate", "Steals tried, of Dribbles and Passes", "Steal",
            "steal_tries", "dribbles passes", 0.10, 0.50, out_of="opponents"),
    Measure("block_try_rate", "Blocks tried, of Shots", "Block",
            "block_tries", "shots", 0.08, 0.35, out_of="opponents"),
    Measure("fast_break_share", "Fast Break chosen, where offered", "Break",
            "fast_breaks", "fast_breaks_offered", 0.20, 0.80, out_of="own"),
)
# fmt: on
