"""Hex Hoops: tabletop basketball for two coaches, a hex court, a d20 and a shot clock.

What this module and `hexhoops.env` export is the public surface. Everything else may change.
"""

from hexhoops.coaches.built_in import built_in_coach
from hexhoops.coaches.interface import Coach
from hexhoops.coaches.view import Odds, View
from hexhoops.engine.actions import Action
from hexhoops.errors import FileError, HexHoopsError, IllegalActionError, NotationError
from hexhoops.play.game import Game

__all__ = [
    "Action",
    "Coach",
    "FileError",
    "Game",
    "HexHoopsError",
    "IllegalActionError",
    "NotationError",
    "Odds",
    "View",
    "built_in_coach",
]
