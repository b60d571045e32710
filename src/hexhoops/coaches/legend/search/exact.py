"""A closer look at the best few choices, where little is left to search.

The engine plays each against its best answer with every roll of the dice, so Mistakes, fouls and
scrambles count exactly instead of by the network's estimate. The likeliest positions of the
next second are searched too. The answer itself is still the search's, so this is no proof.
"""

import math
from dataclasses import replace
from typing import Final

from hexhoops.coaches.legend.evaluation.evaluator import Evaluator
from hexhoops.coaches.legend.search.attack import attacks, attacks_in_each
from hexhoops.coaches.legend.search.endings import after, rolled
from hexhoops.coaches.legend.search.options import Budget, Option
from hexhoops.coaches.legend.search.payoffs import free_throw_worth
from hexhoops.coaches.legend.search.set_ups import ready, set_ups
from hexhoops.coaches.legend.search.settling import follow_ups, settled_worth
from hexhoops.coaches.shared.declaring import declared
from hexhoops.coaches.shared.geometry import APART
from hexhoops.engine.actions import BREAK, HALFCOURT, HOLD
from hexhoops.engine.machine import die_due
from hexhoops.engine.odds import answer_odds
from hexhoops.engine.state import State

_LITTLE_LEFT: Final = 12  # players times seconds
_FEW_PLAYERS: Final = 4
_FINALISTS: Final = 3
_ANSWERS: Final = 5
_FOLLOW_UPS: Final = 5
_CLOSE_CALLS: Final = Budget(waves=(4, 3), margin=0.1, replies=6, rounds=3, variety=_FINALISTS)
# With few players the network errs most, and a search costs least.
_WIDE_FIELD: Final = replace(_CLOSE_CALLS, margin=0.4)
_NEXT_SECOND: Final = Budget(waves=(3, 2), margin=0.0, replies=5, rounds=2)
_LEAST_SEARCHED: Final = 0.12  # the chance of a position that is searched, and not only evaluated
_DOUBTED: Final = 0.5  # the share that `_wary` takes off


def has_few_players(state: State) -> bool:
    """Whether there are so few that a closer look is quick, with any clock."""
    return _players(state) <= _FEW_PLAYERS


def is_little_left(state: State) -> bool:
    """Whether there are so few players and seconds that every second can have a closer look."""
    return state.shot_clock == 1 or _players(state) * state.shot_clock <= _LITTLE_LEFT


def _players(state: State) -> int:
    return sum(len(team) for team in state.terms.teams)


def best_attack(state: State, evaluator: Evaluator) -> Option:
    """The best when `played_out` of the offense's first few choices of different sorts."""
    finalists = _finalists(state, evaluator)
    return _best_of(state, evaluator, finalists) if finalists[1:] else finalists[0]


def best_answer(state: State, evaluator: Evaluator, answers: list[Option]) -> Option:
    """The best when `played_out` of the defense's first few answers."""
    looked_at = [played_out(state, evaluator, answer) for answer in answers[:_ANSWERS]]
    return min(looked_at, key=lambda answer: answer.worth)


def best_follow_up(state: State, evaluator: Evaluator, moves: list[Option]) -> Option:
    """The best of the first few follow-up moves, by a search of the second after each."""
    starts = [after(state, move.actions) for move in moves[:_FOLLOW_UPS]]
    if starts[0].phase != "offense":  # the shot clock has run out
        return moves[0]
    found = attacks_in_each(starts, evaluator, _NEXT_SECOND)
    return max(zip(moves, found, strict=False), key=lambda pair: pair[1][0].worth)[0]


def breaks_played_out(state: State, evaluator: Evaluator) -> list[Option]:
    """X16: the Fast Break and setting up, the better first, each by its first second.

    The other team's own Fast Break is left out: it may follow either, and is the least sure part.
    """
    evaluator = replace(evaluator, stakes=replace(evaluator.stakes, counter=0.0))
    setting_up = after(state, [HALFCOURT])
    opening = set_ups(setting_up, evaluator, _NEXT_SECOND)[0].actions
    starts = {BREAK: after(state, [BREAK]), HALFCOURT: ready(setting_up, evaluator, [opening])[0]}
    found = [
        Option([line], _best_of(start, evaluator, _finalists(start, evaluator)).worth)
        for line, start in starts.items()
    ]
    return sorted(found, key=lambda option: -option.worth)


def without_idling(state: State, found: list[Option]) -> list[Option]:
    """The options, less a Hold of the offense that only gives the defense a free Move.

    Played out, such a Hold would seem to gain: it puts off the Skill to a second that is judged
    less closely. It stays if a teammate is to recover, or if no other choice is worth anything.
    """
    recovering = any(state.off_balance[player] for player in state.terms.teams[state.offense])
    if state.phase != "offense" or state.shot_clock == 1 or recovering:
        return found
    others = [option for option in found if option.actions != [HOLD]]
    return others if any(option.worth > 0 for option in others) else found


def _finalists(state: State, evaluator: Evaluator) -> list[Option]:
    found = attacks(state, evaluator, _WIDE_FIELD if has_few_players(state) else _CLOSE_CALLS)
    found = without_idling(state, found)
    if state.shot_clock > 1:
        found.sort(key=lambda option: -_wary(state, evaluator, option))
    by_sort: dict[object, Option] = {}
    for option in found:
        last, skill = option.actions[-1], declared(state, option.actions).skill
        by_sort.setdefault((last.kind, last.who, skill.points), option)
    return list(by_sort.values())[:_FINALISTS]


def _best_of(state: State, evaluator: Evaluator, options: list[Option]) -> Option:
    looked_at = [played_out(state, evaluator, option, wary=True) for option in options]
    return max(looked_at, key=lambda option: option.worth)


def played_out(state: State, evaluator: Evaluator, option: Option, wary: bool = False) -> Option:
    """A choice of the offense, an answer or a follow-up, with the engine rolling the dice.

    A `wary` worth is for ranking the offense's choices while it has time for another; see `_wary`.
    """
    attacking = state.phase in ("offense", "skill")
    wary = wary and attacking and state.shot_clock > 1
    before = declared(state, option.actions) if attacking else state
    answered = after(before, [option.answer if attacking else option.actions[0]])
    ends = rolled(answered) if die_due(answered) else [(1.0, answered)]
    worth = 0.0
    to_come = settled_worth([end for _, end in ends], evaluator)
    for (chance, end), later in zip(ends, to_come, strict=True):
        if chance >= _LEAST_SEARCHED and end.possession == state.possession:
            later = _searched(end, evaluator, later, wary)
        worth += chance * (later + _scored(before, end, evaluator))
    option = replace(option, worth=worth)
    return replace(option, worth=_wary(state, evaluator, option)) if wary else option


def _wary(state: State, evaluator: Evaluator, option: Option) -> float:
    """The worth of a choice, but less for a Shot that is taken mainly for its Rebound.

    A Shot's own worth is exact, and its Rebound's is the network's, in positions that are rare in
    training. So what the Rebound gives beyond the Shot's own worth counts only in part.
    """
    if option.actions[-1].kind != "shot":
        return option.worth
    later = declared(state, option.actions)
    own = answer_odds(later, option.answer).scores * evaluator.stakes.basket(later.skill.points)
    return option.worth - _DOUBTED * max(option.worth - 2 * own, 0.0)


def _searched(state: State, evaluator: Evaluator, estimate: float, wary: bool) -> float:
    """The worth of the second that starts next, by search, or else the estimate."""
    wary = wary and has_few_players(state)
    starts = [state]
    if state.phase == "follow_up":
        moves = [option.actions[0] for option in follow_ups(state, evaluator)]
        # The network's favorite may lead to a doubted Shot, so the way to the hoop is tried too.
        inward = min(moves, key=lambda move: APART[state.hoop][move.to] if move.hex else math.inf)
        starts = [after(state, [move]) for move in ([moves[0], inward] if wary else moves[:1])]
    if starts[0].phase != "offense":
        return estimate
    found = attacks_in_each(starts, evaluator, _WIDE_FIELD if wary else _NEXT_SECOND)
    if not wary:
        return found[0][0].worth
    return max(
        _wary(s, evaluator, o) for s, options in zip(starts, found, strict=True) for o in options
    )


def _scored(before: State, end: State, evaluator: Evaluator) -> float:
    points = end.score[before.offense] - before.score[before.offense]
    if not points:
        return 0.0
    basket = before.skill.points
    return evaluator.stakes.basket(basket) + (points - basket) * free_throw_worth(evaluator.stakes)
