"""A `duel` in which actions and distances are relative to the agent's one player.

"Move two hexes north" is then one action wherever he stands, and 1,860 actions become 257. What a
network learns in one hex then holds in the next.
"""

from functools import cache
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hexhoops import Action
from hexhoops.env import gym_env

# A place is a column and a half-row, both from 0 in the north-west.
Place = tuple[int, int]
LAST_PLACE = np.array([14, 48])
NORTH_HOOP, SOUTH_HOOP = (7, 2), (7, 46)
# The most hexes that any player covers with each kind of action.
REACH = {"move": 6, "step": 3, "steal": 3, "block": 3}

# Where the observation has what.
IS_OFFENSE = 10
SCOREBOARD = [11, 12, 14]
BALL, OWN_PLAYER, OPPONENT = slice(28, 30), slice(33, 35), slice(51, 53)


def distance(east: int, south: int) -> int:
    """The hexes to a place that lies so many columns east, and half-rows south."""
    return max(abs(east), (abs(east) + abs(south)) // 2)


SHIFTS = [
    (kind, east, south)
    for kind, reach in REACH.items()
    for east in range(-reach, reach + 1)
    for south in range(-2 * reach, 2 * reach + 1)
    if (east + south) % 2 == 0 and distance(east, south) <= reach
]
ACTIONS: tuple[Action, ...] = gym_env("duel").actions
NUMBERS = {(action.kind, action.hex): number for number, action in enumerate(ACTIONS)}
WITHOUT_HEX = [n for n, action in enumerate(ACTIONS) if not action.hex and action.kind != "pass"]


@cache
def numbers_from(column: int, half_row: int) -> NDArray[np.int_]:
    """The environment's number for each relative action, or -1 if it ends off the court."""
    hexes = [
        (kind, f"{chr(ord('A') + column + east)}{(half_row + south) // 2 + 1}")
        for kind, east, south in SHIFTS
    ]
    return np.array([NUMBERS.get(each, -1) for each in hexes] + WITHOUT_HEX)


class RelativeDuel(gymnasium.Wrapper):
    """The agent is Home. `set_ups` places his player, and `options` are those of `gym_env`."""

    def __init__(self, set_ups: str = "rookie", **options: Any) -> None:
        super().__init__(gym_env("duel", set_ups=set_ups, **options))
        self.observation_space = gymnasium.spaces.Box(-10, 10, self.reset()[0].shape)
        self.action_space = gymnasium.spaces.Discrete(len(self._numbers))

    def reset(self, **arguments: Any) -> tuple[NDArray[np.float32], dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        return self._observe(observation), info

    def step(self, action: int) -> tuple[Any, ...]:
        observation, *rest = self.env.step(self._numbers[action])
        return self._observe(observation), *rest

    def action_masks(self) -> NDArray[np.bool_]:
        """MaskablePPO asks for this."""
        return self._mask

    def _observe(self, observation: dict[str, NDArray[Any]]) -> NDArray[np.float32]:
        numbers = observation["observation"]
        numbers[SCOREBOARD] = 0  # a policy that trained on single possessions has seen no other
        column, half_row = place_of(numbers[OWN_PLAYER])
        self._numbers = numbers_from(column, half_row)
        self._mask = (observation["action_mask"][self._numbers] == 1) & (self._numbers >= 0)

        hoop = NORTH_HOOP if numbers[IS_OFFENSE] else SOUTH_HOOP
        ball = place_of(numbers[BALL]) if numbers[BALL].any() else (column, half_row)
        relative = []
        for other in (hoop, place_of(numbers[OPPONENT]), ball):
            east, south = other[0] - column, other[1] - half_row
            relative += [east / 3, south / 6, distance(east, south) / 3]
        return np.concatenate([numbers, relative], dtype=np.float32)


def place_of(shares: NDArray[np.float32]) -> Place:
    """The place of a hex in an observation."""
    column, half_row = (shares * LAST_PLACE).tolist()
    return round(column), round(half_row)
