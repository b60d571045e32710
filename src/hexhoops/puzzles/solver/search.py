"""Expectiminimax over the engine's own states, with alpha-beta cuts and a transposition table.

A value is the offense's expected points from the first position to the horizon. Every cut rests on
a bound, and the only bound assumed is that points are never negative. So nothing is estimated.
"""

from typing import Final

from hexhoops.engine.actions import HOLD, Action
from hexhoops.engine.court import NOWHERE, distance
from hexhoops.engine.machine import advance, die_due, legal_actions
from hexhoops.engine.odds import answer_odds
from hexhoops.engine.players import NOBODY, team_of
from hexhoops.engine.state import State
from hexhoops.errors import TooLargeError
from hexhoops.puzzles.solver.dice import outcomes
from hexhoops.puzzles.solver.last_second import LastSecond

_UNBOUNDED: Final = 1e9
_ANY_POINTS: Final = 1e-9  # as `beta`, it asks only for a first lower bound
# The phases that are reached by many paths, or whose best line is asked for again.
_TABLED: Final = {
    phase: number
    for number, phase in enumerate(("offense", "defense", "follow_up", "direction", "chase"))
}
_NO_LINES: Final[list[Action]] = []


class _Entry:
    """What is proven of one position so far."""

    def __init__(self) -> None:
        self.low = 0.0
        self.high = _UNBOUNDED
        self.best = _NO_LINES  # replaced


class Search:
    """Values the positions that follow from one state. Raises TooLargeError past its `limit`.

    Wherever `seconds` is asked for, it is the number left to the horizon, this one included.
    """

    def __init__(self, start: State, limit: int) -> None:
        self._limit: Final = limit
        self._offense: Final = start.offense
        self._possession: Final = start.possession
        self._score: Final = start.score[start.offense]
        self._players: Final = start.terms.teams[0] + start.terms.teams[1]
        self._table: Final[dict[bytes, _Entry]] = {}
        self._last_second: Final = LastSecond()
        self._killers: Final[dict[int, Action]] = {}  # the latest best line in a like decision
        self._visited = 0

    @property
    def positions(self) -> int:
        """How many have been examined."""
        return self._visited + self._last_second.examined

    def is_past_horizon(self, state: State, seconds: int) -> bool:
        """Whether time is up, the possession is over, or the teams set up again."""
        if seconds == 0 or state.possession != self._possession:
            return True
        if state.holder != NOBODY and team_of(state.holder) != self._offense:
            return True
        return state.phase == "place" or state.phase == "over"

    def value(self, state: State, seconds: int) -> float:
        """With best play by both coaches."""
        return self._value(state, seconds, 0.0, _UNBOUNDED)

    def value_after(self, state: State, action: Action, seconds: int) -> float:
        """With this line, and then best play."""
        return self._after(state, action, seconds, 0.0, _UNBOUNDED)

    def best_lines(self, state: State, seconds: int) -> list[Action]:
        """A best line for a decision. In the last second, a Half-Move comes with its Shot."""
        entry = self._entry(state, seconds)
        if entry.low < entry.high or not entry.best:
            self._search(state, seconds, 0.0, _UNBOUNDED, entry)
        return entry.best

    def _value(self, state: State, seconds: int, alpha: float, beta: float) -> float:
        """Exact if it lies between alpha and beta. Else it is a bound, on the same side of them."""
        if self.is_past_horizon(state, seconds):
            return float(state.score[self._offense] - self._score)
        # Each turn of a chase lists the Moves of every player, which takes that much longer.
        self._count(len(self._players) if state.phase == "chase" else 1)
        entry = self._entry(state, seconds)
        if entry.low >= beta or entry.low >= entry.high:
            return entry.low
        if entry.high <= alpha:
            return entry.high
        return self._search(state, seconds, alpha, beta, entry)

    def _search(
        self, state: State, seconds: int, alpha: float, beta: float, entry: _Entry
    ) -> float:
        if die_due(state):
            value, alpha = self._rolled(state, seconds, beta), 0.0
        elif seconds == 1 and state.phase == "offense":
            value, entry.best = self._last_second.best_shot(state, alpha)
            beta = _UNBOUNDED
        else:
            value = self._decided(state, seconds, alpha, beta, entry)
        if value > alpha:
            entry.low = value
        if value < beta:
            entry.high = value
        return value

    def _decided(
        self, state: State, seconds: int, alpha: float, beta: float, entry: _Entry
    ) -> float:
        attacking = state.deciding == self._offense
        like = _kind_of_decision(state, seconds)
        legal = legal_actions(state)
        best = first = _likeliest(state, legal, self._killers.get(like, HOLD))
        value = self._after(state, first, seconds, alpha, beta)
        for action in legal:
            if value >= beta if attacking else value <= alpha:
                break
            if action is first:
                continue
            if attacking:
                found = self._after(state, action, seconds, max(alpha, value), beta)
            else:
                found = self._after(state, action, seconds, alpha, min(beta, value))
            if found > value if attacking else found < value:
                value, best = found, action
        # Where no line came within the bounds, `best` is only the one that missed them by least.
        if (value > alpha if attacking else value < beta) or not entry.best:
            entry.best = [best]
            if beta > _ANY_POINTS:
                self._killers[like] = best
        return value

    def _after(
        self, state: State, action: Action, seconds: int, alpha: float, beta: float
    ) -> float:
        if seconds == 1 and state.phase == "defense":
            self._count(1)
            return answer_odds(state, action).points if state.skill.kind == "shot" else 0.0
        later = state.copy()
        advance(later, action)
        return self._value(later, seconds_left(later, seconds), alpha, beta)

    def _rolled(self, state: State, seconds: int, beta: float) -> float:
        """Starts from a quick lower bound for each outcome, and makes one exact at a time."""
        rolled = outcomes(state)
        lows: list[float] = []
        total = 0.0
        for outcome in rolled:
            low = self._quick_bound(outcome.state, seconds) if beta < _UNBOUNDED else 0.0
            lows.append(low)
            total += outcome.chance * low
        for index, outcome in enumerate(rolled):
            if total >= beta:
                break
            others = total - outcome.chance * lows[index]
            enough = (beta - others) / outcome.chance if beta < _UNBOUNDED else beta
            value = self._value(outcome.state, seconds_left(outcome.state, seconds), 0.0, enough)
            total = others + outcome.chance * value
            if value >= enough:
                return max(total, beta)  # whatever the rounding
        return max(total, 0.0)

    def _quick_bound(self, state: State, seconds: int) -> float:
        """The value of one line of the offense's, or 0 where the ball is loose."""
        left = seconds_left(state, seconds)
        if state.holder == NOBODY and not self.is_past_horizon(state, left):
            return 0.0
        return self._value(state, left, 0.0, _ANY_POINTS)

    def _count(self, positions: int) -> None:
        self._visited += positions
        if self.positions > self._limit:
            raise TooLargeError(
                f"This position is too large to prove: it needs more than {self._limit:,} "
                "positions. Try fewer seconds or fewer players."
            )

    def _entry(self, state: State, seconds: int) -> _Entry:
        if state.phase not in _TABLED:
            return _Entry()
        key = self._key(state, seconds)
        entry = self._table.get(key)
        if entry is None:
            entry = self._table[key] = _Entry()
        return entry

    def _key(self, state: State, seconds: int) -> bytes:
        """All that a tabled position's value depends on. A basket leads to no such position."""
        phase, skill = state.phase, state.skill
        # A clock, or a time Off Balance, that outlasts the horizon is as good as any other.
        key = [_TABLED[phase], seconds, min(state.shot_clock, seconds), state.holder + 1]
        for player in self._players:
            key.append(state.at[player] & 255)
            key.append((state.at[player] >> 8) + 2 * min(state.off_balance[player], seconds))
        if phase == "offense" or phase == "defense":
            key.append(1 if state.rhythm else 0)
        if phase == "defense" or phase == "follow_up":
            key.append(skill.player + 1 if phase == "defense" else 0)
            key.append(skill.points if skill.target == NOBODY else 4 + skill.target)
            key.append(skill.facing if phase == "defense" or skill.kind == "dribble" else 0)
            key.append(1 if state.grade == "perfect" else 0)
        elif phase != "offense":
            ball = state.ball_hex if phase == "chase" else state.origin
            key += [ball & 255, ball >> 8, 1 if state.ball == "rebound" else 0]
            key += state.queue if phase == "chase" else [skill.points]
        return bytes(key)


def seconds_left(later: State, seconds: int) -> int:
    """After a line has led to this state, from one with so many seconds to the horizon."""
    return seconds - 1 if later.phase == "offense" else seconds


def _kind_of_decision(state: State, seconds: int) -> int:
    """A number that decisions share if the same line is likely to be best in them."""
    kind = _TABLED.get(state.phase, len(_TABLED)) * 2 + state.deciding
    kind = (kind * 16 + state.holder + 1) * 16 + state.skill.target + 1
    return (kind * 2 + (1 if state.grade == "perfect" else 0)) * 16 + seconds


def _likeliest(state: State, legal: list[Action], killer: Action) -> Action:
    """The line to try first. The better it is, the more of the others are cut short."""
    best = legal[0]
    ball = state.ball_hex if state.phase == "chase" else NOWHERE
    for action in legal:
        if ball == NOWHERE:
            if action is killer:
                return action
        elif distance(action.to, ball) < distance(best.to, ball):
            best = action
    return best
