"""Turns a table of basketball statistics into teams. docs/importing.md explains how."""

from hexhoops.importing.reading import Imported, teams_from_statistics
from hexhoops.importing.tables.needs import COLUMN_NAMES, NEEDS, Need
from hexhoops.importing.upload import (
    AmbiguousError,
    ColumnsError,
    Figures,
    Option,
    Picks,
    TableSample,
)

__all__ = [
    "COLUMN_NAMES",
    "NEEDS",
    "AmbiguousError",
    "ColumnsError",
    "Figures",
    "Imported",
    "Need",
    "Option",
    "Picks",
    "TableSample",
    "teams_from_statistics",
]
