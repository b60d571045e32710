"""The PettingZoo environment: both coaches are agents."""

from random import Random
from typing import Any, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from hexhoops.coaches.interface import Coach
from hexhoops.engine.actions import Action
from hexhoops.engine.players import SIDES, Side
from hexhoops.env.episode import RENDER_MODES, Episode, Length, Observation, Options, Reward
from hexhoops.play.arguments import AnyPath, Rules, integer
from hexhoops.play.arranging import arrange
from hexhoops.play.game import Game


class TwoCoaches(AECEnv[Side, Observation, SupportsIndex | None]):
    """The agents are "home" and "away", and one may act several times in a row.

    `format`, `home`, `away` and `rules` are those of `hexhoops.Game`. An `episode` is a "game"
    or its first "possession", and the `reward` is for a "win" or for "points". `set_ups` is a coach
    who places an agent's players for it.
    """

    def __init__(
        self,
        format: str = "street",
        *,
        home: AnyPath | None = None,
        away: AnyPath | None = None,
        rules: Rules | None = None,
        episode: Length = "game",
        reward: Reward = "win",
        set_ups: Coach | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.metadata = {
            "name": "hexhoops_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(SIDES)
        options = Options(episode, reward, set_ups, render_mode)
        self._episode = Episode(arrange(format, home, away, rules), options)
        self._seeds = Random()
        self.action_spaces = {side: self._episode.action_space() for side in SIDES}
        self.observation_spaces = {side: self._episode.observation_space() for side in SIDES}
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game being played, to view or to save."""
        return self._episode.game.copy()

    def actions(self, agent: Side) -> tuple[Action, ...]:
        """The action that each number stands for."""
        return self._episode.actions[SIDES.index(agent)]

    def action_space(self, agent: Side) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: Side) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Starts a new game. Later resets without a seed follow from the last one given."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            seed = integer(seed, "a seed")
            self._seeds = Random(seed)
        self._episode.begin(seed, opponents={})
        self.agents = list(SIDES)
        self.agent_selection = SIDES[self._episode.state.deciding]
        self.rewards = dict.fromkeys(SIDES, 0.0)
        self._cumulative_rewards = dict.fromkeys(SIDES, 0.0)
        self.terminations = dict.fromkeys(SIDES, False)
        self.truncations = dict.fromkeys(SIDES, False)
        self.infos = {side: {} for side in SIDES}

    def step(self, action: SupportsIndex | None) -> None:
        """Plays the selected agent's action by its number. An illegal one forfeits the game."""
        episode = self._episode
        if episode.is_over:
            self._was_dead_step(action)
            return
        episode.play(action)
        self._cumulative_rewards[self.agent_selection] = 0.0  # `last` tells all since it acted
        self.rewards = {side: episode.reward(team) for team, side in enumerate(SIDES)}
        self._accumulate_rewards()
        if episode.is_over:
            self.terminations = dict.fromkeys(SIDES, True)
            self.infos = {side: episode.info() for side in SIDES}
        else:
            self.agent_selection = SIDES[episode.state.deciding]

    def observe(self, agent: Side) -> Observation:
        """The position as this side sees it, with the mask of its legal actions."""
        return self._episode.observe(SIDES.index(agent))

    def render(self) -> str | None:
        """The position as text if `render_mode` is "ansi", else None."""
        return self._episode.render()

    def close(self) -> None:
        """Nothing is open, but PettingZoo wants this method wherever there is a `render`."""
