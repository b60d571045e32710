"""A game looked back on: who was winning when, what decisions cost, and what the dice gave."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hexhoops.analysis.review.hints import Hint, as_hints, evaluator_for, in_points, preferred
from hexhoops.analysis.review.reasons import describe
from hexhoops.analysis.review.segments import Segment, follow_up_of, segments
from hexhoops.analysis.review.why_better import why_better
from hexhoops.coaches.legend.coach import evaluate_choice, options
from hexhoops.coaches.legend.evaluation.weights_file import built_in_network
from hexhoops.coaches.legend.search.options import Budget, Option
from hexhoops.coaches.legend.win_chance import chances_of_a_roll, home_chance
from hexhoops.engine import machine
from hexhoops.engine.players import AWAY, HOME, SIDES, Side
from hexhoops.engine.state import State
from hexhoops.formats.records import Record
from hexhoops.play.match import opening

BUDGET = Budget(waves=(3, 4), margin=0.0, replies=6, rounds=3)
_BLUNDERS = 5  # listed for each side
NOISE = 0.04  # points; the legend cannot tell smaller differences
# The most points that an average decision may give away, for each rating of a coach.
_RATINGS = [(0.015, "Legend"), (0.045, "Veteran"), (0.065, "Starter"), (0.12, "Rookie")]
_LOWEST_RATING = "Beginner"


@dataclass(frozen=True)
class Chance:
    """One point of the graph of Home's chance to win."""

    after: int  # lines played
    home: float
    score: list[int]
    possession: int


@dataclass(frozen=True)
class Blunder:
    """A costly decision of a coach, beside the choice that the legend prefers.

    `played` is all the coach's own, a Dribble's follow-up too. The reason of `better` compares
    the two.
    """

    side: Side
    after: int  # lines played before it
    cost: float  # in win chance
    played: Hint
    better: Hint


@dataclass(frozen=True)
class Ledger:
    """One side's account, in win chance: what the dice gave, and what decisions gave away.

    `errors`, `decisions` and `rating` are of the coach's own decisions. The others are only
    counted, and `automatic_errors` is what they gave away.
    """

    luck: float
    errors: float
    decisions: int
    rating: str
    by_order: int
    by_timer: int
    maybe_by_order: int  # in an older game, which does not say who made them
    automatic_errors: float


@dataclass(frozen=True)
class Review:
    """All that the legend has to say about a game."""

    chances: list[Chance]
    blunders: list[Blunder]  # the costliest first
    home: Ledger
    away: Ledger
    before_forfeit: float | None  # Home's chance just before a resignation or a claim
    makers_recorded: bool  # whether the game says who made each of its people's decisions


@dataclass(frozen=True)
class _Verdict:
    """A decision, with the legend's worth for what was played and for its own best choice."""

    segment: Segment
    best: Option
    played: Option

    @property
    def points(self) -> float:
        return abs(self.best.worth - self.played.worth)

    @property
    def cost(self) -> float:
        state = self.segment.before
        return abs(home_chance(state, self.best.worth) - home_chance(state, self.played.worth))


def review(record: Record, progress: Callable[[float], None] | None = None) -> Review:
    """Reviews a game as far as it was played. `progress` is told the share that is done.

    Luck is reckoned as in GNU Backgammon: what the dice led to, less the average over all dice.
    """
    game = segments(record)
    chances: list[Chance] = []
    verdicts: list[list[_Verdict]] = [[], []]
    luck = 0.0
    for done, segment in enumerate(game, start=1):
        state = segment.before
        if machine.die_due(state):
            chance, as_rolled = chances_of_a_roll(built_in_network(), state, segment.end)
            luck += as_rolled - chance
        else:
            verdict = _verdict(segment)
            verdicts[state.deciding].append(verdict)
            chance = home_chance(state, verdict.best.worth)
        chances.append(_chance(segment.after, state, chance))
        if progress:
            progress(done / len(game))
    end, result = game[-1].end if game else opening(record.fixture, None).state, record.result
    if result:
        final = 0.5 if result.winner is None else float(result.winner == "home")
        chances.append(Chance(len(record.plays), final, list(result.score), end.possession))
    blunders = [blunder for side in verdicts for blunder in _blunders(side, game)]
    return Review(
        chances,
        sorted(blunders, key=lambda blunder: -blunder.cost),
        _ledger(luck, verdicts[HOME]),
        _ledger(-luck, verdicts[AWAY]),
        round(_home_chance_in(end), 4) if result and result.is_forfeit else None,
        _makers_recorded(record, game),
    )


def _verdict(segment: Segment) -> _Verdict:
    state = segment.before
    evaluator = evaluator_for(state)
    found = options(state, evaluator, BUDGET)
    played = next((option for option in found if option.actions == segment.actions), None)
    played = played or evaluate_choice(state, evaluator, BUDGET, segment.actions)
    # The search is not exhaustive, so what was played may be better than all that it found.
    pick = max if state.deciding == state.offense else min
    return _Verdict(segment, pick(played, found[0], key=lambda option: option.worth), played)


def _chance(after: int, state: State, home: float) -> Chance:
    return Chance(after, round(home, 4), list(state.score), state.possession)


def _home_chance_in(state: State) -> float:
    if machine.die_due(state):
        return chances_of_a_roll(built_in_network(), state)[0]
    return home_chance(state, options(state, evaluator_for(state), BUDGET)[0].worth)


def _blunders(verdicts: list[_Verdict], game: list[Segment]) -> Iterator[Blunder]:
    own = [verdict for verdict in verdicts if verdict.segment.maker == "coach"]
    clear = [verdict for verdict in own if verdict.points >= NOISE and verdict.cost >= 0.001]
    for verdict in sorted(clear, key=lambda verdict: -verdict.cost)[:_BLUNDERS]:
        yield _blunder(verdict, game)


def _blunder(verdict: _Verdict, game: list[Segment]) -> Blunder:
    segment, best = verdict.segment, verdict.best
    state, evaluator = segment.before, evaluator_for(segment.before)
    # The search's `then` is the legend's own follow-up, which nobody played.
    declared = replace(verdict.played, then=None)
    drive = follow_up_of(segment, game) if segment.actions[-1].kind == "dribble" else None
    scored = [in_points(state, evaluator, BUDGET, choice) for choice in (declared, best)]
    played, better = as_hints(state, [replace(scored[0], then=drive), scored[1]])
    if drive:  # it was made after the defense's answer, so it cannot be weighed from here
        played = replace(played, reason=describe(state, scored[0]))
    better = replace(better, reason=why_better(state, evaluator, best, declared))
    side, cost = SIDES[state.deciding], round(verdict.cost, 4)
    return Blunder(side, segment.after, cost, played, preferred(state, better, [played]))


def _ledger(luck: float, verdicts: list[_Verdict]) -> Ledger:
    own = [verdict for verdict in verdicts if verdict.segment.maker == "coach"]
    makers = Counter(verdict.segment.maker for verdict in verdicts)
    rating = "Unrated"
    if own:
        rate = sum(verdict.points for verdict in own) / len(own)
        rating = next((name for most, name in _RATINGS if rate <= most), _LOWEST_RATING)
    errors = sum(verdict.cost for verdict in own)
    return Ledger(
        luck=round(luck, 4),
        errors=round(errors, 4),
        decisions=len(own),
        rating=rating,
        by_order=makers["order"],
        by_timer=makers["timer"],
        maybe_by_order=makers["unknown"],
        automatic_errors=round(sum(verdict.cost for verdict in verdicts) - errors, 4),
    )


def _makers_recorded(record: Record, game: list[Segment]) -> bool:
    return all(
        record.plays[segment.after].by or getattr(record.coaches, SIDES[segment.before.deciding])
        for segment in game
        if not machine.die_due(segment.before)
    )
