"""The legend's verdict on a second try, weighed as the review weighs what was played."""

from dataclasses import replace

from hexhoops.analysis.review.hints import as_hints, evaluator_for, in_points, preferred
from hexhoops.analysis.review.whole_game import BUDGET, NOISE
from hexhoops.analysis.review.why_better import why_better
from hexhoops.coaches.legend.coach import evaluate_choice, options
from hexhoops.coaches.legend.search.endings import after
from hexhoops.coaches.legend.search.options import Option
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.puzzles import Choice
from hexhoops.server.protocol.puzzles import Verdict, Weighed
from hexhoops.server.puzzles.proofs import weighed

_GOAL = (
    "The figures are Legend’s estimate of the offense’s points in the rest of this possession. "
    "It also counts a Fast Break that may follow, and near the end of a game the chance to win. "
    "A choice that it can hardly tell from its own is right."
)


def estimated_verdict(state: State, answer: list[Action] | None, played: list[Action]) -> Verdict:
    evaluator = evaluator_for(state)
    found = options(state, evaluator, BUDGET)

    def weigh(actions: list[Action]) -> Option:
        known = next((option for option in found if option.actions == actions), None)
        return replace(known or evaluate_choice(state, evaluator, BUDGET, actions), then=None)

    old, new = weigh(played), weigh(answer) if answer else None
    # The search is not exhaustive, so a person's choice may be better than all that it found.
    pick = max if state.deciding == state.offense else min
    best = pick([new or old, old, found[0]], key=lambda option: option.worth)
    is_right = new is not None and abs(best.worth - new.worth) < NOISE
    better, worse = (new, old) if new and is_right else (best, new or old)

    unlike = list({tuple(o.actions): o for o in (old, new or old, best)}.values())
    hints = as_hints(state, [in_points(state, evaluator, BUDGET, option) for option in unlike])
    hint_of = {tuple(option.actions): hint for option, hint in zip(unlike, hints, strict=True)}

    def shown(option: Option) -> Weighed:
        return _weighed(state, option, hint_of[tuple(option.actions)].expected_points)

    told = hint_of[tuple(better.actions)]
    if abs(best.worth - worse.worth) >= NOISE:
        why = why_better(state, evaluator, better, worse)
        if worse.actions != played:  # a review's words would point to the game's choice
            why = why.replace("what was played", "your try").replace("as played", "in your try")
        told = preferred(state, replace(told, reason=why), [hint_of[tuple(worse.actions)]])
    return Verdict(
        is_right=is_right,
        proven=False,
        goal=_GOAL,
        yours=shown(new) if new else None,
        best=shown(better),
        instead=shown(old),
        reason=told.reason,
    )


def _weighed(state: State, option: Option, points: float) -> Weighed:
    """The search knows the defense's answer to a choice of the offense, and no other reply."""
    is_answered = state.phase == "offense" and after(state, option.actions).phase == "defense"
    return weighed(state, Choice(option.actions, points, [option.answer] if is_answered else []))
