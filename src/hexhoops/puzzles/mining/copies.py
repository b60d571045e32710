"""Tells whether two puzzles are near copies, on either hoop and as mirror images too."""

from dataclasses import dataclass

from hexhoops.engine.actions import Action
from hexhoops.engine.court import CENTERS, COLUMN_LETTERS, distance, turned
from hexhoops.engine.players import HOME, NOBODY
from hexhoops.engine.state import State

_HEX_AT = {center: hex_ for hex_, center in enumerate(CENTERS)}
_NEAR = 1  # hexes


def mirrored(hex_: int) -> int:
    """The same hex with east and west swapped."""
    column, level = CENTERS[hex_]
    return _HEX_AT[len(COLUMN_LETTERS) - 1 - column, level]


@dataclass(frozen=True)
class Outline:
    """The heart of a puzzle, with the offense attacking north. Ratings and bystanders are left out.

    Its hexes are the ball's, the nearest defender's, and where the best choice starts and ends.
    """

    kind: tuple[object, ...]
    hexes: tuple[int, ...]

    def is_like(self, other: "Outline") -> bool:
        """Whether a like decision has the same kind of answer in nearly the same place."""
        return self.kind == other.kind and any(
            all(distance(a, b) <= _NEAR for a, b in zip(self.hexes, theirs, strict=True))
            for theirs in (other.hexes, map(mirrored, other.hexes))
        )


def outline(state: State, best: list[Action]) -> Outline:
    """Of a decision and its best choice."""
    first, at = best[0], state.at
    ball = state.ball_hex if state.holder == NOBODY else at[state.holder]
    defenders = [at[player] for player in state.terms.teams[state.defense]]
    least = min(distance(hex_, ball) for hex_ in defenders)
    # Of equally near defenders, the one nearest the hoop, so that roster order plays no part.
    nearest = min(
        (hex_ for hex_ in defenders if distance(hex_, ball) == least),
        key=lambda hex_: distance(hex_, state.hoop),
    )
    start = ball if first.who == NOBODY else at[first.who]
    hexes = (ball, nearest, start, first.to if first.hex else start)
    kind = (state.phase, state.deciding == state.offense, state.ball, best[-1].kind)
    return Outline(kind, hexes if state.offense == HOME else tuple(map(turned, hexes)))
