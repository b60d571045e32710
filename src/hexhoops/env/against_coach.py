"""The Gymnasium environment: one agent against a coach."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hexhoops.coaches.interface import Coach
from hexhoops.engine.players import SIDES, Side
from hexhoops.env.coaching import EnvironmentCoach
from hexhoops.env.episode import RENDER_MODES, Episode, Length, Observation, Options, Reward
from hexhoops.errors import HexHoopsError
from hexhoops.play.arguments import AnyPath, Rules, integer
from hexhoops.play.arranging import arrange
from hexhoops.play.game import Game


class AgainstCoach(gymnasium.Env[Observation, int | np.integer]):
    """The agent coaches `side` against `opponent`, and a step goes on until its next decision.

    `format`, `home`, `away` and `rules` are those of `hexhoops.Game`. An `episode` is a "game"
    or its first "possession", and the `reward` is for a "win" or for "points". `set_ups` is a coach
    who places an agent's players for it.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        format: str = "street",
        *,
        opponent: Coach | str = "rookie",
        side: Side = "home",
        home: AnyPath | None = None,
        away: AnyPath | None = None,
        rules: Rules | None = None,
        episode: Length = "game",
        reward: Reward = "win",
        set_ups: Coach | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if side not in SIDES:
            raise HexHoopsError(f'there is no side "{side}"; the sides are home and away')
        self.render_mode = render_mode
        self._opponent = EnvironmentCoach(opponent, "opponent")
        self._team = SIDES.index(side)
        options = Options(episode, reward, set_ups, render_mode)
        self._episode = Episode(arrange(format, home, away, rules), options)
        self.actions = self._episode.actions[self._team]  # what each number stands for
        self.action_space = self._episode.action_space()
        self.observation_space = self._episode.observation_space()
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game being played, to view or to save."""
        return self._episode.game.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, where sb3-contrib's MaskablePPO looks for it."""
        return self._episode.mask(self._team).astype(bool)

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a new game, and plays the opponent's part up to the agent's first decision."""
        seed = None if seed is None else integer(seed, "a seed")
        super().reset(seed=None if seed is None else abs(seed))  # Gymnasium takes no negative one
        dice_seed, coach_seed = self.np_random.integers(2**63, size=2).tolist()
        self._opponent.begin(coach_seed)
        self._episode.begin(dice_seed if seed is None else seed, {1 - self._team: self._opponent})
        return self._episode.observe(self._team), {}

    def step(
        self, action: int | np.integer
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays one action by its number, then the opponent's answers. An illegal one forfeits."""
        episode, team = self._episode, self._team
        if episode.is_over:
            raise gymnasium.error.ResetNeeded("the episode is over: call reset()")
        episode.play(action)
        return episode.observe(team), episode.reward(team), episode.is_over, False, episode.info()

    def render(self) -> Any:
        """The position as text if `render_mode` is "ansi", else None."""
        return self._episode.render()
