"""Every decision that the dice can lead to, with its probability, found by rolling every face."""

from collections.abc import Hashable

from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.players import NOBODY
from hexhoops.engine.state import State

# States that play on alike share a key, and one of them stands for all.
_Spread = dict[Hashable, tuple[State, float]]

_BETWEEN_SECONDS = ("offense", "place", "fast_break", "over")
_CONTESTS = ("grab_roll", "chase_roll")


def outcomes(state: State, action: Action) -> list[tuple[State, float]]:
    """The states that wait for a coach, or are over, after a legal action. The likeliest first."""
    after = _after(state, action)
    if not machine.die_due(after):
        return [(after, 1.0)]
    return sorted(_settled(after, {}).values(), key=lambda outcome: -outcome[1])


def _settled(start: State, contests: dict[Hashable, _Spread]) -> _Spread:
    """Rolls until no die is due. `contests` remembers where each round of a contest leads."""
    start_key = key_of(start)
    settled: _Spread = {}
    rolling: _Spread = {start_key: (start, 1.0)}
    tied_again = 0.0
    while rolling:
        rolled, rolling = _rolled(rolling), {}
        for key, (state, chance) in rolled.items():
            if key == start_key:
                tied_again += chance
            elif state.phase in _CONTESTS and not state.rolls:
                if key not in contests:
                    contests[key] = _settled(state, contests)
                for end_key, (end, share) in contests[key].items():
                    _add(settled, end_key, end, chance * share)
            else:
                _add(rolling if machine.die_due(state) else settled, key, state, chance)
    # The same players can tie for ever. Each new round ends as the first does, so this is the sum.
    return {key: (state, chance / (1 - tied_again)) for key, (state, chance) in settled.items()}


def _rolled(states: _Spread) -> _Spread:
    rolled: _Spread = {}
    for state, chance in states.values():
        faces = machine.legal_actions(state)
        for face in faces:
            after = _after(state, face)
            _add(rolled, key_of(after), after, chance / len(faces))
    return rolled


def _after(state: State, action: Action) -> State:
    after = state.copy()
    machine.advance(after, action)
    return after


def _add(spread: _Spread, key: Hashable, state: State, chance: float) -> None:
    spread[key] = (state, spread[key][1] + chance if key in spread else chance)


def key_of(state: State) -> Hashable:
    """All that dice change and that still matters. A field that play is done with is left out."""
    phase = state.phase
    key: tuple[Hashable, ...] = (
        phase,
        state.possession,
        state.shot_clock,
        state.holder,
        state.rhythm,
        *state.score,
        *state.at,
        *state.off_balance,
    )
    if phase in _BETWEEN_SECONDS:
        return key
    if phase == "challenge" or phase == "skill_roll":
        return key, state.reactor, state.challenge
    if phase == "mistake":
        key += (state.mistake_by, state.after_mistake, state.reactor)
    return key, state.grade if state.ball is None else _loose_ball(state)


def _loose_ball(state: State) -> Hashable:
    phase = state.phase
    if phase == "mistake" or phase == "direction":
        return state.ball, state.origin
    if phase == "distance":
        return state.ball, state.first_hex, state.heading
    key = (state.ball, state.ball_hex, tuple(state.queue), _contest(state))
    if phase == "chase" or phase == "chase_roll" or state.holder != NOBODY:
        return key
    flight = (tuple(state.path), state.leaves_court, tuple(state.had_chance))
    if phase == "step_away":
        return key, flight
    return key, flight, tuple(state.grabs), phase == "grab_roll" and state.rerolling


def _contest(state: State) -> Hashable:
    """Of the dice so far, only who leads and with what total, or n players would make 20**n."""
    highest = max((roll.die + roll.bonus for roll in state.rolls), default=0)
    leaders = tuple(roll.player for roll in state.rolls if roll.die + roll.bonus == highest)
    return highest, leaders
