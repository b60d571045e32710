"""Turns a table of basketball statistics into teams. docs/teams.md explains how."""

from hexhoops.files.statistics.league import League, read_league
from hexhoops.files.statistics.upload import AmbiguousError, Figures, Option, Picks

__all__ = ["AmbiguousError", "Figures", "League", "Option", "Picks", "read_league"]
