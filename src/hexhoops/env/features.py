"""A state as one side sees it, in the numbers that docs/reinforcement-learning.md lists."""

from typing import Final

from hexhoops.engine.court import CENTERS, NOWHERE
from hexhoops.engine.players import NOBODY, Ratings
from hexhoops.engine.rules.possession import LAST_POSSESSION
from hexhoops.engine.state import State
from hexhoops.env.numbering import facing_seen_by, seen_by

# Spelled out, since an observation's layout must outlast any change to the engine's phases.
_DECISIONS: Final = [
    "place",
    "offense",
    "skill",
    "defense",
    "follow_up",
    "declare",
    "step_away",
    "chase",
    "fast_break",
]
_SKILLS: Final = ["dribble", "pass", "shot"]
_BALLS: Final = ["loose", "rebound", "swat"]
_FACINGS: Final = list(range(6))
_LAST_COLUMN: Final = max([column for column, _ in CENTERS])
_LAST_LEVEL: Final = max([level for _, level in CENTERS])


def features(state: State, team: int) -> list[float]:
    """The observation: the game, the Skill, the ball, the team's players, then its opponents."""
    numbers = _game(state, team) + _skill(state, team) + _ball(state, team)
    for player in state.terms.teams[team] + state.terms.teams[1 - team]:
        numbers += _player(state, team, player)
        numbers += _ratings(state.ratings[player])
    return numbers


def _game(state: State, team: int) -> list[float]:
    rules, target = state.rules, state.terms.target
    longest_clock = max(rules.half_court, rules.fast_break, rules.after_rebound)
    numbers = [_flag(state.phase == decision) for decision in _DECISIONS]
    numbers += [
        _flag(state.phase != "over" and state.deciding == team),
        _flag(state.offense == team),
        min(state.score[team], target) / target,
        min(state.score[1 - team], target) / target,
        state.shot_clock / longest_clock,
        state.possession / LAST_POSSESSION,
        _flag(state.rhythm),
    ]
    return numbers


def _skill(state: State, team: int) -> list[float]:
    skill = state.skill
    declared = skill.player != NOBODY
    facing = facing_seen_by(team, skill.facing)
    numbers = [_flag(declared and skill.kind == kind) for kind in _SKILLS]
    numbers += [_flag(declared and facing == each) for each in _FACINGS]
    return numbers


def _ball(state: State, team: int) -> list[float]:
    """All zero unless the ball is loose on the court."""
    loose = state.ball_hex != NOWHERE
    numbers = [_flag(loose and state.ball == kind) for kind in _BALLS]
    numbers += _place(team, state.ball_hex)
    numbers += _place(team, state.path[-1] if loose else NOWHERE)
    numbers.append(_flag(loose and state.leaves_court))
    return numbers


def _player(state: State, team: int, player: int) -> list[float]:
    loose = state.ball_hex != NOWHERE
    numbers = _place(team, state.at[player])
    numbers += [
        _flag(state.at[player] != NOWHERE),
        _flag(player == state.holder),
        _flag(player == state.skill.target),
        state.off_balance[player] / (max(state.rules.mistake_seconds) + 1),
        _flag(loose and player in state.had_chance),
        _flag(state.phase == "declare" and any(grab.who == player for grab in state.grabs)),
    ]
    return numbers


def _ratings(of: Ratings) -> list[float]:
    return [
        of.speed / 6,
        of.hand / 20,
        of.passing / 20,
        of.finish / 20,
        of.shoot / 20,
        of.steal / 20,
        of.block / 20,
        of.rebound / 20,
        of.offensive_bbiq / 20,
        of.defensive_bbiq / 20,
    ]


def _place(team: int, hex_: int) -> list[float]:
    if hex_ == NOWHERE:
        return [0.0, 0.0]
    column, level = CENTERS[seen_by(team, hex_)]
    return [column / _LAST_COLUMN, level / _LAST_LEVEL]


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0
