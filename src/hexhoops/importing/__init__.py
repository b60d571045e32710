"""Turns a table of basketball statistics into teams. docs/teams.md explains how."""

from hexhoops.importing.reading import Imported, teams_from_statistics
from hexhoops.importing.upload import AmbiguousError, Figures, Option, Picks

__all__ = ["AmbiguousError", "Figures", "Imported", "Option", "Picks", "teams_from_statistics"]
