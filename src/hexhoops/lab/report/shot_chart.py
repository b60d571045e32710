"""Where shots are taken, and what they are worth, with both teams turned to the north hoop."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from hexhoops.analysis.broadcast.markings import two_point_hexes
from hexhoops.drawing.court import ARC, CHALK, SURROUND, Drawing, center
from hexhoops.engine.court import CENTERS, HEX_COUNT, HEXES, HOOPS, distance
from hexhoops.engine.players import HOME
from hexhoops.engine.rules.skills import shot_points, shot_range
from hexhoops.engine.ruleset import Ruleset
from hexhoops.lab.tally import Tally

# The least points a shot for each color. They differ in lightness too, for any color vision.
SHADES = ((0.0, "#173A52"), (0.8, "#3F7FB8"), (1.0, "#FBF7EE"), (1.2, "#FF8A2B"), (1.4, "#B32A3B"))
_SMALLEST, _LARGEST = 3, 17
_LABELED = 0.03  # of all shots


@dataclass
class Shots:
    """The totals of the Shots from one hex, or from one distance."""

    worth: int  # of a basket from there
    taken: int = 0
    made: int = 0
    points: int = 0

    def add(self, points: int, count: int) -> None:
        """Counts `count` Shots that each scored these points, 0 being a miss."""
        self.taken += count
        self.made += count * (points > 0)
        self.points += count * points


def by_distance(tally: Tally, rules: Ruleset) -> dict[int, Shots]:
    """The totals of Shots by their distance from the hoop."""
    rings = {apart: Shots(shot_points(rules, apart)) for apart in range(1, shot_range(rules) + 1)}
    for (hex_, points), count in tally.shots.items():
        rings[distance(hex_, HOOPS[HOME])].add(points, count)
    return rings


def svg(tally: Tally, rules: Ruleset) -> str:
    """The chart: a dot's size shows how many Shots were taken, and its color their points."""
    spots = {
        hex_: Shots(shot_points(rules, distance(hex_, HOOPS[HOME])))
        for hex_, _ in sorted(tally.shots)
    }
    for (hex_, points), count in tally.shots.items():
        spots[hex_].add(points, count)
    drawing = Drawing("Shot chart", _floor(list(spots)), margin=6)
    drawing.border(two_point_hexes(rules), ARC)
    taken = Counter({hex_: spot.taken for hex_, spot in spots.items()})
    for hex_, spot in spots.items():
        radius = round(_SMALLEST + (_LARGEST - _SMALLEST) * sqrt(spot.taken / max(taken.values())))
        shade = [color for least, color in SHADES if spot.points >= least * spot.taken][-1]
        drawing.dot(center(hex_), radius, shade)
        share = spot.taken / taken.total()
        if share >= _LABELED and radius >= 11:
            text_color = SURROUND if shade in (SHADES[2][1], SHADES[3][1]) else CHALK
            drawing.write(center(hex_), f"{share:.0%}", text_color, size=11)
    return drawing.svg()


def _floor(spots: list[int]) -> Iterator[int]:
    """The end of the court, as far down as the longest shot."""
    deepest = max(CENTERS[hex_][1] for hex_ in [HEXES["H10"], *spots])
    return (hex_ for hex_ in range(HEX_COUNT) if CENTERS[hex_][1] <= deepest + 1)
