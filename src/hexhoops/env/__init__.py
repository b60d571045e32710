"""Hex Hoops for reinforcement learning: `env` for PettingZoo, and `gym_env` for Gymnasium."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError('hexhoops.env needs the rl extra: in a clone, pip install ".[rl]"')

import gymnasium

from hexhoops.env.against_coach import AgainstCoach
from hexhoops.env.two_coaches import TwoCoaches

__all__ = ["env", "gym_env"]

env = TwoCoaches
gym_env = AgainstCoach

gymnasium.register("HexHoops-v0", entry_point="hexhoops.env:gym_env")
