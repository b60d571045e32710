"""What both environments share: a game that is played by number and observed as arrays."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hexhoops.coaches.interface import Coach
from hexhoops.engine import machine
from hexhoops.engine.players import NOBODY, SIDES
from hexhoops.engine.rules.possession import leader
from hexhoops.engine.state import State
from hexhoops.env.coaching import EnvironmentCoach
from hexhoops.env.features import features
from hexhoops.env.numbering import numbered_actions
from hexhoops.errors import HexHoopsError, IllegalActionError
from hexhoops.formats.positions import hexes_by_player
from hexhoops.formats.records import GameConfig
from hexhoops.play import dice
from hexhoops.play.arguments import integer
from hexhoops.play.game import game_of, state_of
from hexhoops.play.match import opening

Observation = dict[str, NDArray[Any]]

Length = Literal["game", "possession"]
Reward = Literal["win", "points"]

RENDER_MODES = ["ansi"]


@dataclass(frozen=True)
class Options:
    """The arguments of an environment that do not arrange its game."""

    episode: Length
    reward: Reward
    set_ups: Coach | str | None
    render_mode: str | None

    def __post_init__(self) -> None:
        for what, given, known in (
            ("episode", self.episode, get_args(Length)),
            ("reward", self.reward, get_args(Reward)),
            ("render mode", self.render_mode or "ansi", RENDER_MODES),
        ):
            if given not in known:
                choices = " or ".join(f'"{choice}"' for choice in known)
                raise HexHoopsError(f'there is no {what} "{given}"; it can be {choices}')


class Episode:
    """One game at a time. An illegal action forfeits it, as in PettingZoo's own board games."""

    def __init__(self, config: GameConfig, options: Options) -> None:
        self._config = config
        self._options = options
        set_ups = options.set_ups
        self._set_ups = None if set_ups is None else EnvironmentCoach(set_ups, "set_ups")
        self.actions = [numbered_actions(*team) for team in enumerate(config.terms.teams)]
        self._numbers = [{action: n for n, action in enumerate(team)} for team in self.actions]

    def begin(self, seed: int, opponents: dict[int, EnvironmentCoach]) -> None:
        """Starts a game with the dice of this seed. `opponents` play the teams with no agent."""
        secret = dice.new_secret(seed)
        match = opening(self._config, secret)
        match.roll_dice()
        self.game = game_of(match)  # unlike a match, it can be pickled and deep-copied
        self._forfeited_by = NOBODY
        self._refusal = ""
        self._score_before = self.game.score
        self._opponents = opponents
        if self._set_ups:
            self._set_ups.begin(dice.coach_seed(secret))
        self._let_coaches_play()

    @property
    def state(self) -> State:
        return state_of(self.game)

    @property
    def is_over(self) -> bool:
        if self._options.episode == "possession" and self.state.possession > 1:
            return True
        return self.game.is_over or self._forfeited_by != NOBODY

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.actions[0]))

    def observation_space(self) -> spaces.Space[Any]:
        size = len(features(State(self._config.terms), 0))
        return spaces.Dict(
            observation=spaces.Box(0, 1, (size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions[0]),), np.int8),
        )

    def play(self, number: Any) -> None:
        """Plays an action by its number, of any integer type, and on until an agent is due."""
        team = self.state.deciding
        actions = self.actions[team]
        number = integer(number, "an action")
        if not 0 <= number < len(actions):
            raise HexHoopsError(f"{number} is no action: they run from 0 to {len(actions) - 1}")
        self._score_before = self.game.score
        try:
            self.game.play(actions[number])
        except IllegalActionError as error:
            self._forfeited_by = team
            self._refusal = str(error)
        self._let_coaches_play()

    def observe(self, team: int) -> Observation:
        numbers = np.array(features(self.state, team), dtype=np.float32)
        return {"observation": numbers, "action_mask": self.mask(team)}

    def mask(self, team: int) -> NDArray[np.int8]:
        """1 at each action that is legal for this team now; all 0 when it is not its turn."""
        state, numbers = self.state, self._numbers[team]
        mask = bytearray(len(numbers))
        if not self.is_over and state.deciding == team:
            for action in machine.legal_actions(state):
                mask[numbers[action]] = 1
        return np.frombuffer(mask, dtype=np.int8)

    def reward(self, team: int) -> float:
        """What the latest `play` earned a team."""
        by_points = self._options.reward == "points"
        if self._forfeited_by != NOBODY:
            # A whole game's points, so that an agent who is losing does not learn to forfeit.
            stake = float(self._config.target if by_points else 1)
            return -stake if self._forfeited_by == team else stake
        if by_points:
            now, before = self.game.score, self._score_before
            return float(now[team] - before[team] - (now[1 - team] - before[1 - team]))
        winner = leader(self.state)
        if not self.is_over or winner == NOBODY:
            return 0.0
        return 1.0 if winner == team else -1.0

    def info(self) -> dict[str, str]:
        """The `info` of a step: why the game was forfeited, if it was."""
        return {"illegal_action": self._refusal} if self._refusal else {}

    def render(self) -> str | None:
        if self._options.render_mode is None:
            return None
        state = self.state
        home, away = state.score
        due = "over" if self.is_over else f"{SIDES[state.deciding]} decides: {state.phase}"
        players = ", ".join(f"{player} {at}" for player, at in hexes_by_player(state).items())
        return f"Home {home}, Away {away}; shot clock {state.shot_clock}; {due}\n{players}"

    def _let_coaches_play(self) -> None:
        while not self.is_over:
            state = self.state
            set_ups = self._set_ups if state.phase == "place" else None
            coach = self._opponents.get(state.deciding, set_ups)
            if coach is None:
                return
            coach.play(self.game)
