"""The best few choices at any decision, as the legend judges them."""

import math
from dataclasses import dataclass, replace

from hexhoops.analysis.review.comparison import Comparison
from hexhoops.analysis.review.consequences import Consequences
from hexhoops.analysis.review.reasons import describe
from hexhoops.analysis.review.titles import titles
from hexhoops.analysis.words import percent
from hexhoops.coaches.legend.coach import options, reassessed
from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.evaluation.weights_file import built_in_network
from hexhoops.coaches.legend.search.exact import without_idling
from hexhoops.coaches.legend.search.options import Budget, Option
from hexhoops.coaches.shared.declaring import declared
from hexhoops.coaches.shared.geometry import APART
from hexhoops.coaches.shared.stakes import POINTS, Scoreline, Stakes
from hexhoops.engine import machine
from hexhoops.engine.actions import HOLD
from hexhoops.engine.state import State

_BUDGET = Budget(waves=(6, 6), margin=math.inf, replies=12, rounds=4, variety=5, exact=True)
_SCORED = Stakes(POINTS.two, 0.0)  # counts the offense's own points, and nothing else
# Near the end of a game a two is worth more or less than 2, measured by the chance to win. Once it
# is off by this much, choices are ranked by that chance instead of by points.
_SCORE_MATTERS = 0.2
_CLEARLY_BETTER = 0.03  # points by which a choice must rank higher to go before a better figure
_LEAST_GAIN = 0.01  # points; a smaller advantage over a Hold is not mentioned
# Each second's search favors what the network overrates, and over a whole possession that adds up.
_SET_UP_REALIZED = 0.93  # the share of a set-up's worth that came when such hints were played out


@dataclass(frozen=True)
class Hint:
    """A choice as a person is shown it: its lines of notation, its worth, and words for both.

    `expected_points` are the offense's, for the rest of its possession.
    """

    lines: list[str]
    then: str | None  # a Dribble's follow-up move
    title: str
    expected_points: float
    reason: str


def hints(state: State, count: int = 3) -> list[Hint]:
    """The best choices, in order and as unlike each other as can be; none while a die is due."""
    if state.phase == "over" or machine.die_due(state):
        return []
    evaluator = evaluator_for(state)
    found = without_idling(state, options(state, evaluator, _BUDGET))
    best_of_kind = list({_kind(state, option): option for option in reversed(found)}.values())
    unlike = [option for option in found if option in best_of_kind][: count + 1]
    unlike += [option for option in found if option not in unlike][: max(count - len(unlike), 0)]
    looked_at = [reassessed(state, evaluator, _BUDGET, option, wary=True) for option in unlike]
    chosen = sorted(looked_at, key=lambda option: -_sign(state) * option.worth)[:count]
    scored = [in_points(state, evaluator, _BUDGET, option) for option in chosen]
    if evaluator.stakes == POINTS and chosen:
        scored = _by_points(state, chosen, scored)
    shown = as_hints(state, scored)
    if state.phase == "defense":
        hold = Consequences(state, evaluator, Option([HOLD], 0))
        shown = [
            _with_gain(hint, Consequences(state, evaluator, answer), hold)
            for hint, answer in zip(shown, scored, strict=True)
        ]
    doubted = _is_doubted(state, evaluator, scored)
    return shown[:1] and [preferred(state, shown[0], shown[1:], doubted), *shown[1:]]


def _is_doubted(state: State, evaluator: Evaluator, scored: list[Option]) -> bool:
    """Whether the figures that are higher than the first one's rest on Shots for a Rebound."""
    higher = [option for option in scored if option.worth > scored[0].worth]
    if state.phase not in ("offense", "skill") or not higher:
        return False
    by_points = replace(evaluator, stakes=_SCORED)
    first, *others = (
        reassessed(state, by_points, _BUDGET, option, wary=True) for option in [scored[0], *higher]
    )
    return all(first.worth > other.worth for other in others)


def _sign(state: State) -> int:
    return 1 if state.deciding == state.offense else -1


def _by_points(state: State, ranked: list[Option], scored: list[Option]) -> list[Option]:
    """In the order of their figures, unless another clearly ranks first."""
    order = sorted(range(len(scored)), key=lambda index: -_sign(state) * scored[index].worth)
    if abs(ranked[0].worth - ranked[order[0]].worth) > _CLEARLY_BETTER:
        order = [0, *[index for index in order if index]]
    return [scored[index] for index in order]


def preferred(state: State, best: Hint, others: list[Hint], doubted: bool = False) -> Hint:
    """The best choice, with a word on why if another has better expected points."""
    sign = _sign(state)
    if all(sign * best.expected_points >= sign * other.expected_points for other in others):
        return best
    if "At this score" in best.reason:
        return best
    why = "At this score it gives the best chance to win."
    if doubted:
        why = "It relies less on winning a Rebound."
    elif evaluator_for(state).stakes == POINTS:
        why = "It is better once the Fast Break that may follow is counted."
    return replace(best, reason=f"{best.reason} {why}")


def evaluator_for(state: State) -> Evaluator:
    """One that counts points, less a Fast Break's, until the end of the game is near."""
    stakes = Scoreline(state).stakes
    score_matters = abs(stakes.two - POINTS.two) > _SCORE_MATTERS
    return Evaluator.of(state, built_in_network(), stakes if score_matters else POINTS)


def in_points(state: State, evaluator: Evaluator, budget: Budget, choice: Option) -> Option:
    """The same choice, with the points that the offense can expect from it as its worth."""
    scored = reassessed(state, replace(evaluator, stakes=_SCORED), budget, choice)
    realized = _SET_UP_REALIZED if state.phase == "place" else 1.0
    return replace(choice, worth=realized * scored.worth)


def as_hints(state: State, choices: list[Option]) -> list[Hint]:
    """Puts choices of one decision into words. Their worth must be `in_points`."""
    found = []
    for choice, title in zip(choices, titles(state, choices), strict=True):
        drive = choice.then if choice.actions[-1].kind == "dribble" else None
        then = drive.line if drive and drive.hex else None
        lines = [action.line for action in choice.actions]
        points = round(choice.worth, 2)
        found.append(Hint(lines, then, title, points, describe(state, choice)))
    return found


def _with_gain(hint: Hint, new: Consequences, old: Consequences) -> Hint:
    """Adds the main thing that an answer of the defense does better than `old`, which is a Hold."""
    if new.roll and old.roll and new.roll.success < old.roll.success - 0.01:
        instead = f" instead of {percent(old.roll.success)} after a Hold."
        return replace(hint, reason=hint.reason.removesuffix(".") + instead)
    comparison = Comparison(new, old, new.position.defense, "after a Hold")
    gain = max(comparison.of_the_position(), key=lambda each: each.points, default=None)
    if gain is None or gain.points < _LEAST_GAIN:
        return hint
    return replace(hint, reason=f"{hint.reason} {gain.text}")


def _kind(state: State, option: Option) -> object:
    """A key that is equal for choices that differ only in their hexes or facing."""
    last = option.actions[-1]
    if last.kind == "place":
        return tuple(option.actions)
    if last.kind == "shot":
        return declared(state, option.actions).skill.points
    if state.phase == "follow_up":
        return APART[state.hoop][last.to] if last.hex else None
    return last.kind, last.who, last.rating
