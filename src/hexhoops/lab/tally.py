"""What finished games add up to. It keeps totals only, so it never grows."""

from collections import Counter
from dataclasses import dataclass, field

from hexhoops.engine.court import HEXES, turned
from hexhoops.engine.players import NOBODY, SIDES
from hexhoops.engine.rules.possession import leader
from hexhoops.lab.estimates import Estimate, RatioSums, win_rate
from hexhoops.lab.measures import MEASURES, Measure
from hexhoops.play.box_score import Ending, Scorebook
from hexhoops.play.match import Match
from hexhoops.play.scene import side_of


@dataclass(frozen=True)
class Result:
    """All that the lab keeps of a game. Teams are HOME and AWAY, and a draw's winner is NOBODY."""

    number: int
    score: list[int]
    winner: int
    first_offense: int
    counts: Counter[str]
    outcomes: Counter[str]
    endings: Counter[Ending]
    shots: list[tuple[int, int]]  # each one's hex, as if at the north hoop, and the points scored
    # Home's counts, then Away's: what each side did itself, and each of its players.
    sides: list[Counter[str]] = field(default_factory=lambda: [Counter(), Counter()])
    players: list[list[Counter[str]]] = field(default_factory=lambda: [[], []])
    lines: str = ""  # one to a line of text, from which `Series.replay` rebuilds the game


def result_of(match: Match, number: int) -> Result:
    """Reduces a finished match to its counts, which are cheap to send between processes."""
    turns = match.turns()
    book = Scorebook(match.config, (event for turn in turns for event in turn.events))
    assert book.first_offense is not None
    shots = [
        (
            HEXES[shot.at] if side_of(shot.player) == "home" else turned(HEXES[shot.at]),
            shot.points * shot.made,
        )
        for shot in book.box.shots
    ]
    players = [
        [counts for player, counts in book.player_counts.items() if side_of(player) == side]
        for side in SIDES
    ]
    had_the_ball = Counter(side for side, _ in book.possessions)
    sides = [Counter(possessions=had_the_ball[side]) for side in SIDES]
    for total, team in zip(sides, players, strict=True):
        for counts in team:
            total.update(counts)
    return Result(
        number,
        match.state.score,
        leader(match.state),
        SIDES.index(book.first_offense),
        book.counts,
        book.outcomes,
        book.endings,
        shots,
        sides,
        players,
        "\n".join([turn.action.line for turn in turns]),
    )


class Tally:
    """The totals of many games. `wins` and `points` hold Home's figure, then Away's."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = [0, 0]
        self.draws = 0
        self.points = [0, 0]
        self.first_offense_wins = 0
        self.counts = Counter[str]()
        self.outcomes = Counter[str]()
        self.endings = Counter[Ending]()
        self.shots = Counter[tuple[int, int]]()
        self._sums = {measure: RatioSums(2) for measure in MEASURES}

    def add(self, result: Result) -> None:
        self.games += 1
        if result.winner == NOBODY:
            self.draws += 1
        else:
            self.wins[result.winner] += 1
        self.points = [total + own for total, own in zip(self.points, result.score, strict=True)]
        self.first_offense_wins += result.winner == result.first_offense
        self.counts.update(result.counts)
        self.outcomes.update(result.outcomes)
        self.endings.update(result.endings)
        self.shots.update(result.shots)
        for measure, sums in self._sums.items():
            sums.add(measure.terms(result.counts))

    def value(self, measure: Measure) -> float | None:
        """A measure over all games so far, or None if it never applied."""
        part, whole = measure.terms(self.counts)
        return part / whole if whole else None

    def stats(self) -> dict[str, float | None]:
        """Every measure's value, by its key."""
        return {measure.key: self.value(measure) for measure in MEASURES}

    def in_range(self) -> int:
        """How many measures are in their wanted range."""
        return sum(measure.verdict(self.value(measure)) == "in range" for measure in MEASURES)

    def estimate(self, measure: Measure) -> Estimate:
        """A measure's value with its confidence interval."""
        return self._sums[measure].ratio()

    def first_possession(self) -> Estimate:
        """How often the team that wins the tip-off wins the game."""
        return win_rate(self.first_offense_wins, sum(self.wins) - self.first_offense_wins)
