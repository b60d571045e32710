"""What finished games add up to. It keeps totals only, so it never grows."""

from dataclasses import dataclass, field

from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.possession import leader
from hexhoops.match import Match


@dataclass
class Tally:
    """Pairs hold Home's figure, then Away's."""

    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    points: list[int] = field(default_factory=lambda: [0, 0])
    possessions: int = 0

    def add(self, match: Match) -> None:
        state = match.state
        self.games += 1
        winner = leader(state)
        if winner == NOBODY:
            self.draws += 1
        else:
            self.wins[winner] += 1
        self.points = [total + own for total, own in zip(self.points, state.score, strict=True)]
        self.possessions += state.possession
