"""Decisions with a second or two to go, out of whole games between computer coaches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from hexhoops.coaches.interface import StateCoach
from hexhoops.coaches.legend.search.endings import after, is_scramble
from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.formats.free_boards import FreeBoard
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.positions import Position
from hexhoops.formats.records import GameConfig
from hexhoops.formats.rulesets import RulesetFile
from hexhoops.formats.teams import built_in_teams
from hexhoops.puzzles.solver.dice import outcomes
from hexhoops.puzzles.solver.solving import within_reach

_FORMATS = ("duel", "street", "street", "pro")
_COACHES = ("rookie", "rookie", "veteran")


@dataclass(frozen=True)
class Decision:
    """A decision from a game, with the score put back to 0–0 so that only points matter."""

    config: GameConfig  # of the whole game
    possession: int
    start: State  # of its second
    lines: list[Action]  # played since then
    state: State

    def board(self) -> FreeBoard:
        """The teams and rules, at the start of the decision's second."""
        keys = {key: getattr(self.config, key) for key in GameConfig.model_fields}
        return FreeBoard.model_validate(keys | {"start": Position.of(self.start)})


class Game:
    """The game of one seed and number, between built-in teams. It can be played once."""

    def __init__(self, rules: RulesetFile, seed: int, number: int) -> None:
        random = self._dice = Random(f"{seed} game {number}")
        self._other_dice = Random(f"{seed} replays {number}")
        format_ = FORMATS[random.choice(_FORMATS)]
        teams = random.sample([*built_in_teams().values()], 2)
        home, away = (team.lineup(format_) for team in teams)
        self._config = GameConfig(
            format=format_.name, target=format_.target, rules=rules, home=home, away=away
        )
        self._coaches = [
            built_in_coach(random.choice(_COACHES), random.getrandbits(32)) for _ in teams
        ]

    def decisions(self) -> Iterator[Decision]:
        """Those within the solver's reach, as they were played."""
        for possession, start, played in self._seconds():
            if within_reach(start):
                yield from self._decisions(possession, start, played)

    def replays(self, clocks: Sequence[int], loose: bool) -> Iterator[Decision]:
        """The decisions of each second when it is played again with so little on the shot clock.

        Few possessions last that long by themselves. Loose Balls are rare too, so with `loose` a
        second is also played on from each roll of its Skill that would have caused one.
        """
        for (possession, real, _), clock in product(self._seconds(), clocks):
            start = real.copy()
            start.shot_clock = clock
            played = _rest_of_second(start.copy(), self._coaches, self._other_dice)
            yield from self._decisions(possession, start, played)
            declared = played[: next((n for n, line in enumerate(played) if line.die), 0)]
            for roll in (
                outcomes(after(start, declared)) if loose and declared and clock > 1 else ()
            ):
                if roll.state.ball in ("loose", "swat"):
                    rest = _rest_of_second(roll.state, self._coaches, self._other_dice)
                    for decision in self._decisions(possession, start, declared + roll.dice + rest):
                        if is_scramble(decision.state):
                            yield decision

    def _seconds(self) -> Iterator[tuple[int, State, list[Action]]]:
        """Each second's possession, its start with the score at 0–0, and its lines."""
        state = machine.new_game(self._config.terms)
        while state.phase != "over":
            if state.phase == "offense":
                possession, start = state.possession, state.copy()
                start.score, start.possession = [0, 0], 1
                yield possession, start, _rest_of_second(state, self._coaches, self._dice)
            else:
                machine.advance(state, _next_line(state, self._coaches, self._dice))

    def _decisions(self, possession: int, start: State, lines: list[Action]) -> Iterator[Decision]:
        """A Half-Move and its Skill are one."""
        state = start
        for index, line in enumerate(lines):
            if not line.die and state.phase != "skill":
                yield Decision(self._config, possession, start, lines[:index], state)
            state = after(state, [line])


def whole_choice(coach: StateCoach, state: State) -> list[Action]:
    """What a coach would play, with the Skill that follows his Half-Move."""
    first = coach.choose(state)
    return [first, coach.choose(after(state, [first]))] if first.kind == "step" else [first]


def _next_line(state: State, coaches: Sequence[StateCoach], random: Random) -> Action:
    if machine.die_due(state):
        return random.choice(machine.legal_actions(state))
    return coaches[state.deciding].choose(state)


def _rest_of_second(state: State, coaches: Sequence[StateCoach], random: Random) -> list[Action]:
    """Plays on in the state itself, and returns the lines."""
    lines: list[Action] = []
    while not lines or state.phase not in ("offense", "fast_break", "place", "over"):
        lines.append(_next_line(state, coaches, random))
        machine.advance(state, lines[-1])
    return lines
