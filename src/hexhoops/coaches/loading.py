"""Finds a coach by its name: a built-in level, or a class in a bot author's file."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hexhoops.coaches.bot import Bot
from hexhoops.coaches.bot_process import TimedBot
from hexhoops.coaches.interface import StateCoach
from hexhoops.coaches.levels import HANDICAPPED, LEVELS, built_in_coach
from hexhoops.errors import CoachError, FileError
from hexhoops.formats.parsing.source import did_you_mean

if TYPE_CHECKING:
    from hexhoops.coaches.legend.evaluation.network import Network

__all__ = ["CoachError", "coach_named", "short_name"]

_BUILT_IN = ("random", *LEVELS)
_NAMED = (*_BUILT_IN, *HANDICAPPED)
_LONGEST_LABEL = 40


def coach_named(spec: str, seed: int, seconds: float = 0) -> StateCoach:
    """A new coach for a built-in name, "my_bot.py:MyCoach" or "weights.npz", or CoachError.

    A file is run as Python, so a spec must come from the command line and never from a request.
    Unless `seconds` is 0, a bot has that long for each decision. No other coach is timed.
    """
    if spec.lower() in _NAMED:
        return built_in_coach(spec.lower(), seed)
    if spec.endswith(".npz"):
        return _legend_with(Path(spec).expanduser().resolve(), seed)
    file, _, class_name = spec.rpartition(":")
    if not file.endswith(".py") or not class_name:
        hint = did_you_mean(spec, _NAMED) or (
            f'; name one of {", ".join(_BUILT_IN)}, or a class in a file as in "my_bot.py:MyCoach"'
        )
        raise CoachError(f'there is no coach "{spec}"{hint}')
    bot = (spec, Path(file).expanduser().resolve(), class_name, seed)
    return TimedBot(*bot, seconds) if seconds > 0 else Bot(*bot)


def short_name(spec: str) -> str:
    """What a scoreboard or a game file calls a coach."""
    if spec.lower() in _NAMED:
        return spec.lower()
    return (Path(spec).name if spec.endswith(".npz") else spec.rpartition(":")[2])[:_LONGEST_LABEL]


def _legend_with(weights: Path, seed: int) -> StateCoach:
    from hexhoops.coaches.legend.coach import Legend  # late, as in `built_in_coach`

    return Legend(_network_in(weights), seed)


@cache
def _network_in(weights: Path) -> "Network":
    from hexhoops.coaches.legend.evaluation.weights_file import load_network

    try:
        return load_network(weights)
    except FileError as error:
        raise CoachError(str(error)) from None
