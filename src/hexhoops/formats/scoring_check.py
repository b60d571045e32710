"""Finds rulesets that are valid, but under which nobody can score.

Any Shot goes in on a 20, whatever its modifiers and target (X10). So the offense must be kept from
shooting at all: by the shot clock, or by defenders on every hex in range.
"""

import warnings
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from hexhoops.engine.court import CLOSED, HEX_COUNT, HOOPS, distance
from hexhoops.engine.events import SkillKind
from hexhoops.engine.players import HOME, Ratings
from hexhoops.engine.rules import outcomes, skills
from hexhoops.engine.rules.offense import is_restricted
from hexhoops.engine.rules.rolls import grade_of, passes
from hexhoops.engine.rules.setup import set_up_distance, spots
from hexhoops.engine.ruleset import Ruleset
from hexhoops.engine.state import bonus_of
from hexhoops.errors import RulesetWarning
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.records import GameConfig
from hexhoops.formats.rulesets import RulesetFile, load_ruleset
from hexhoops.formats.teams import RATING_RANGES, Rated

_BEST_DIE = 20
_BEST_PLAYER = Rated.model_validate({key: most for key, (_, most) in RATING_RANGES.items()}).ratings
_FROM_HOOP = [distance(hex_, HOOPS[HOME]) for hex_ in range(HEX_COUNT) if not CLOSED[hex_]]

_Team = tuple[Ratings, ...]
# Who has the ball, and how far each attacker is from the hoop.
_Attack = tuple[int, tuple[int, ...]]


def ruleset_warnings(rules: RulesetFile) -> list[str]:
    """Why not even the best players could score under a ruleset, in all formats or in some."""
    numbers, found = rules.for_engine, []
    teams = {name: (_BEST_PLAYER,) * format_.players for name, format_ in FORMATS.items()}
    if slow := [name for name, team in teams.items() if _is_too_slow(numbers, team)]:
        where = "" if len(slow) == len(teams) else f" in {' or '.join(slow)} games"
        who = f"Nobody can score from a set-up{where}: even the best players need"
        found.append(_too_slow(numbers, teams[slow[-1]], who))
    return found + _shut_out(numbers, max(map(len, teams.values())))


def game_warnings(config: GameConfig) -> list[str]:
    """Why a team of this game cannot score, or why neither can."""
    rules = config.rules.for_engine
    teams = [(t.name, tuple(p.ratings for p in t.players)) for t in (config.home, config.away)]
    slow = {name: team for name, team in teams if _is_too_slow(rules, team)}
    if all(_is_too_slow(rules, (_BEST_PLAYER,) * len(team)) for _, team in teams):
        who = "Nobody can score from a set-up: even the best players need"
        found = [_too_slow(rules, (_BEST_PLAYER,) * max(len(team) for _, team in teams), who)]
    else:
        found = [
            _too_slow(rules, team, f"The {name} cannot score from a set-up: they need")
            for name, team in slow.items()
        ]
    return found + _shut_out(rules, max(len(team) for _, team in teams))


def warn(messages: list[str], stacklevel: int = 1) -> None:
    """Issues each message as a RulesetWarning. `stacklevel` counts from the caller."""
    for message in messages:
        warnings.warn(message, RulesetWarning, stacklevel=stacklevel + 1)


def load_and_warn(path: Path | None) -> RulesetFile:
    """`load_ruleset` for a caller that has no teams in mind, with the ruleset's warnings."""
    rules = load_ruleset(path)
    warn(ruleset_warnings(rules), stacklevel=2)
    return rules


def _is_too_slow(rules: Ruleset, team: _Team) -> bool:
    return seconds_to_shoot(rules, team) > rules.half_court


def _too_slow(rules: Ruleset, team: _Team, who: str) -> str:
    return (
        f"{who} {seconds_to_shoot(rules, team)} seconds to get in range and shoot, and the shot "
        f"clock is {rules.half_court}. Only a Loose Ball or a Fast Break could lead to a Shot. "
        "Lengthen the clock (clock.half_court) or the range (shot.by_distance), or start the ball "
        "nearer (setup.ball_distance)."
    )


def _shut_out(rules: Ruleset, defenders: int) -> list[str]:
    """X5, X17: the defense sets up last, on any free hex, and nobody enters an occupied one."""
    reach = skills.shot_range(rules)
    in_range = sum(apart <= reach for apart in _FROM_HOOP)
    if in_range > defenders or min(_start(rules, True), _start(rules, False)) <= reach:
        return []
    return [
        f"Nobody can score against {defenders} defenders who stand still: they can set up on all "
        f"{in_range} hexes that are in range. Lengthen the range (shot.by_distance)."
    ]


@lru_cache(maxsize=256)
def seconds_to_shoot(rules: Ruleset, team: _Team) -> int:
    """The fewest seconds from a set-up to a Shot, its own included, without a Loose Ball.

    It approximates from below: every die is a 20, and nobody is in the way.
    """
    players = range(len(team))
    seen = {(ball, tuple(_start(rules, p == ball) for p in players)) for ball in players}
    waiting = deque((attack, 1) for attack in seen)

    def can_shoot(attack: _Attack) -> bool:
        ball, at = attack
        return _nearer(at[ball], team[ball].half_speed) <= skills.shot_range(rules)

    if any(map(can_shoot, seen)):
        return 1
    while True:  # a Half-Move gains a hex in every second, so this ends
        attack, second = waiting.popleft()
        for later in _second_later(rules, team, attack):
            if can_shoot(later):
                return second + 1
            if later not in seen:
                seen.add(later)
                waiting.append((later, second + 1))


def _start(rules: Ruleset, with_ball: bool) -> int:
    """X17: the nearest to the hoop that an attacker can set up."""
    hexes = spots(HOME, set_up_distance(rules, attacking=True, with_ball=with_ball))
    return min(distance(hex_, HOOPS[HOME]) for hex_ in hexes)


def _second_later(rules: Ruleset, team: _Team, attack: _Attack) -> Iterator[_Attack]:
    """X8: the furthest that a Dribble, each Pass and each Move can bring the attack."""
    ball, at = attack
    handler = team[ball]
    stepped = _nearer(at[ball], handler.half_speed)

    def moved(to: dict[int, int]) -> tuple[int, ...]:
        return tuple(to.get(player, apart) for player, apart in enumerate(at))

    dribble = _follow_up(rules, "dribble", skills.dribble_modifiers(rules, handler), handler)
    yield ball, moved({ball: _nearer(stepped, dribble)})
    for other, teammate in enumerate(team):
        if other == ball:
            continue
        # A Target who had stayed further out would get a shorter Pass, and maybe a Perfect one.
        caught = []
        for apart in range(at[other], max(at[other], stepped) + 1):
            modifiers = skills.pass_modifiers(rules, handler, max(stepped - apart, 1), in_lane=0)
            caught.append(_nearer(apart, _follow_up(rules, "pass", modifiers, teammate)))
        yield other, moved({ball: stepped, other: min(caught)})
        ends = range(_nearer(at[other], teammate.speed), at[other])
        if allowed := [apart for apart in ends if not is_restricted(rules, apart)]:
            yield ball, moved({other: allowed[0]})


def _follow_up(rules: Ruleset, skill: SkillKind, modifiers: dict[str, int], mover: Ratings) -> int:
    """X11, X12: the most points for the move after a Dribble or a catch."""
    target = min(outcomes.fixed_target(rules, guarded) for guarded in (False, True))
    margins = rules.perfect_margin, rules.fail_margin
    grade = grade_of(_BEST_DIE, bonus_of(modifiers), target, *margins)
    can_pass_test = passes(_BEST_DIE, mover.offensive_bbiq, rules.bbiq_target)
    if outcomes.follow_up_needs_test(skill, grade) and not can_pass_test:
        return 0
    return outcomes.follow_up_points(skill, grade, mover)


def _nearer(apart: int, points: int) -> int:
    """X2, X5: an open step costs 1 point, and the hoop's own hex is closed."""
    return max(apart - points, 1)
