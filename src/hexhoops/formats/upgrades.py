"""The one upgrade path: old data is lifted a version at a time, and only then checked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import ValidationInfo, model_validator

from hexhoops.formats.parsing.source import NewerFormatError, PlaceError, Table

Tables = dict[str, Any]
# Takes unchecked data of one version, and returns a copy in the next. It leaves alone whatever it
# does not understand, which the check then reports.
Step = Callable[[Tables], Tables]

# A validation context for data that Hex Hoops wrote itself. That always names its version.
WRITTEN_BY_US = {"needs_version": True}


@dataclass(frozen=True)
class Upgrades:
    """A format's steps from each version to the next, the one from 1 to 2 first."""

    format_name: str
    steps: tuple[Step, ...] = ()

    @property
    def current(self) -> int:
        """The version that we write."""
        return len(self.steps) + 1

    def steps_from(self, version: object) -> tuple[Step, ...]:
        """Raises PlaceError for a version that is newer than ours, or that there never was."""
        if type(version) is not int or version < 1:
            known = f"a whole number from 1 to {self.current}" if self.steps else "1"
            if isinstance(version, str | float):
                known += ", with no quotation marks or decimal point"
            raise PlaceError(("version",), f"must be {known}")
        if version > self.current:
            raise NewerFormatError(
                ("version",),
                f"this {self.format_name} comes from a newer version of Hex Hoops (format "
                f"{version}; this one reads up to {self.current}). Update Hex Hoops to open it",
            )
        return self.steps[version - 1 :]

    def lift(self, tables: Tables, needs_version: bool = False) -> Tables:
        """The data in the current version. Where people may leave the version out, it is 1."""
        if needs_version and "version" not in tables:
            raise PlaceError(("version",), "is missing")
        for step in self.steps_from(tables.get("version", 1)):
            tables = step(tables)
        return tables | {"version": self.current}


def adding(table: str, **old_behavior: object) -> Step:
    """A step that gives a table new keys, with the values that keep play as it was."""

    def step(tables: Tables) -> Tables:
        given = tables.get(table, {})
        return tables | {table: old_behavior | given} if isinstance(given, dict) else tables

    return step


def unchanged(tables: Tables) -> Tables:
    """The step to a version that only allows more than the one before."""
    return tables


class Versioned(Table):
    """A table that is lifted wherever it is checked: in a file, a row, a link or a request."""

    upgrades: ClassVar[Upgrades]

    version: int = 1  # once checked, always the current one

    @model_validator(mode="before")
    @classmethod
    def _lifted(cls, data: object, info: ValidationInfo) -> object:
        if not isinstance(data, dict):
            return data
        return cls.upgrades.lift(data, needs_version=info.context == WRITTEN_BY_US)
