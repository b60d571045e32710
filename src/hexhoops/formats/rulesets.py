"""Ruleset files. A user's file gives the keys that it changes; files that we write give all."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from hexhoops.engine.players import HOME, TEAM_SIZE
from hexhoops.engine.rules.setup import spots
from hexhoops.engine.ruleset import Ruleset
from hexhoops.formats.parsing.source import DATA, Place, PlaceError, Source, Table
from hexhoops.formats.upgrades import Upgrades, Versioned, adding

UPGRADES = Upgrades(
    "ruleset",
    (adding("readings", guarded_sloppy_fails=False, sloppy_dribble_is_loose=False),),
)

Origin = Literal["published", "reading", "house"]
Value = bool | int | list[int]

_ORIGINS: dict[str, Origin] = {"published": "published", "readings": "reading"}

Target = Annotated[int, Field(ge=0, le=100)]
Modifier = Annotated[int, Field(ge=-100, le=100)]
Amount = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=100)]


def _key(meaning: str, **more: Any) -> Any:
    return Field(description=meaning, **more)


class Published(Table):
    """Published numbers"""

    skill_target: Target = _key("Skill Target with nobody Guarding (P3)")
    guarded_target: Target = _key("Skill Target of a Guarded player (P3)")
    guard_range_in_vision: Amount = _key("hexes to Guard from, inside the Field of Vision (P2)")
    guard_range_out_of_vision: Amount = _key(
        "hexes to Guard from, outside the Field of Vision (P2)"
    )
    grab_target: Target = _key("total that grabs a Loose Ball (P10)")


class Readings(Table):
    """Readings of published sentences that could mean two things"""

    distance_counts_first_hex: bool = _key("the distance die includes the ball's first hex (R6)")
    contest_needs_target: bool = _key("a contest between opponents needs the grab target (R7)")
    swat_causes_mistake: bool = _key("a Swatted shooter makes a Mistake (R5)")
    reaction_needs_guard_first: bool = _key("a defender must Guard before his Half-Move too (R4)")
    # The defaults tell the API's schema that a version-1 request has no such keys.
    guarded_sloppy_fails: bool = _key("a Guarded Skill that is Sloppy Fails (R3)", default=False)
    sloppy_dribble_is_loose: bool = _key("a Sloppy Dribble is a Loose Ball (R13)", default=False)


class Grades(Table):
    """House rules: grades"""

    perfect_margin: Positive = _key("this far above the Skill Target is Perfect (X10)")
    fail_margin: Positive = _key("this far below the Skill Target is a Fail (X10)")


class Tests(Table):
    """House rules: tests"""

    bbiq_target: Target = _key("total that passes a BBIQ test (X7)")
    catch_target: Target = _key("total that catches a Sloppy Pass (X11)")


class Clock(Table):
    """House rules: the shot clock, in seconds"""

    half_court: Positive = _key("shot clock after setting up (X17)")
    fast_break: Positive = _key("shot clock on a Fast Break (X16)")
    after_rebound: Amount = _key("least shot clock after the offense's own Rebound (X16)")


class Setup(Table):
    """House rules: setting up"""

    ball_distance: Amount = _key("the Ball Handler starts at least this far from the hoop (X17)")
    teammate_distance: Amount = _key("his teammates start at least this far from the hoop (X17)")

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        for key, players in (("ball_distance", 1), ("teammate_distance", TEAM_SIZE)):
            if len(spots(HOME, getattr(self, key))) < players:
                most = max(d for d in range(30) if len(spots(HOME, d)) >= players)
                room = "no hex" if players == 1 else "too few hexes"
                raise PlaceError((key,), f"leaves {room} to set up on; it can be at most {most}")
        return self


class Movement(Table):
    """House rules: movement"""

    crowded_step: Positive = _key("cost of a step from beside an opponent to beside one (X5)")
    restricted_radius: Amount = _key("a Move without the ball may not end this near the hoop (X8)")


class Dribble(Table):
    """House rules: the Dribble"""

    bonus: Modifier = _key("added to a Dribble's roll (X12)")


class Pass(Table):
    """House rules: the Pass"""

    bonus: Modifier = _key("added to a Pass's roll (X11)")
    free_range: Amount = _key("each hex of a Pass beyond this costs 1 (X11)")
    lane_penalty: Amount = _key("cost of each defender in a Pass's lane (X11)")


class Shot(Table):
    """House rules: the Shot"""

    by_distance: list[Modifier] = _key(
        "added to a Shot from 1 hex, 2 hexes and so on; its length is the range (X13)",
        min_length=1,
        max_length=30,
    )
    finish_range: Amount = _key("finish replaces shoot within this many hexes (X13)")
    three_point_distance: Positive = _key("a basket from this far is worth 3 (X13)")
    space_max: Amount = _key("the most that space adds to a Shot (X13)")
    rhythm: Modifier = _key("added to a Shot right after a Perfect or Successful Pass (X13)")


class Mistake(Table):
    """House rules: Mistakes"""

    seconds: list[Amount] = _key(
        "further seconds Off Balance, for each face of the d6 (X14)", min_length=6, max_length=6
    )
    foul_up_to: int = _key("a blocker's Mistake up to this face is a foul (X14)", ge=0, le=6)
    free_throw_target: Target = _key("total that makes the free throw (X14)")


class RulesetFile(Versioned):
    """A whole ruleset, table by table."""

    upgrades = UPGRADES

    published: Published
    readings: Readings
    grades: Grades
    tests: Tests
    clock: Clock
    setup: Setup
    movement: Movement
    dribble: Dribble
    passing: Pass = Field(alias="pass")
    shot: Shot
    mistake: Mistake

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        """Old versions have been lifted by now, so a key that is still missing is damage."""
        for name, section in self.sections().items():
            if missing := type(section).model_fields.keys() - section.model_fields_set:
                raise PlaceError((name, min(missing)), "is missing")
        return self

    def sections(self) -> dict[str, Table]:
        """Each table by its name in the file."""
        fields = type(self).model_fields
        return {fields[key].alias or key: table for key, table in self if isinstance(table, Table)}

    @cached_property
    def for_engine(self) -> Ruleset:
        """The same numbers without their tables, as the engine takes them."""
        numbers: dict[str, Any] = {}
        for name, section in self.sections().items():
            for key, value in section:
                numbers[_flat(name, key)] = tuple(value) if isinstance(value, list) else value
        return Ruleset(**numbers)

    def to_toml(self) -> str:
        """The whole ruleset as a file, with the meaning of each key in a comment."""
        import tomlkit  # slow to import, and seldom needed

        document = tomlkit.document()
        document.add(tomlkit.comment("A Hex Hoops ruleset."))
        document["version"] = self.version
        for name, section in self.sections().items():
            table = document[name] = tomlkit.table()
            table.comment(section.__doc__ or name)
            for key, value in section:
                meaning = type(section).model_fields[key].description
                table.add(key, tomlkit.item(value).comment(meaning or key))
        return tomlkit.dumps(document)


def _flat(table: str, key: str) -> str:
    return f"{table}_{key}" if key in ("bonus", "seconds") else key


def tables_of(rules: Ruleset) -> dict[str, dict[str, Any]]:
    """The engine's numbers back in the tables of a file."""
    tables: dict[str, dict[str, Any]] = {}
    for key in keys():
        value = getattr(rules, _flat(key.table, key.key))
        tables.setdefault(key.table, {})[key.key] = list(value) if key.entries else value
    return tables


@cache
def default_ruleset() -> RulesetFile:
    """The built-in ruleset."""
    source = Source.read(DATA / "rulesets" / "default.toml")
    return source.check(RulesetFile, source.toml())


@dataclass(frozen=True)
class Key:
    """One key of a ruleset, explained."""

    table: str
    key: str
    origin: Origin
    rule: str
    meaning: str
    default: Value
    lowest: int | None  # of a number, or of each in a list
    highest: int | None
    entries: tuple[int, int] | None  # the fewest and the most in a list


@dataclass(frozen=True)
class Change:
    """A key whose value is not the built-in one."""

    key: Key
    value: Value


@cache
def keys() -> list[Key]:
    """Every key of a ruleset, in the order of the file."""
    found = []
    for table, section in default_ruleset().sections().items():
        for key, schema in section.model_json_schema()["properties"].items():
            meaning, rule, _ = re.split(r" \((\w+)\)$", schema["description"])
            each = schema.get("items", schema)
            limits = each.get("minimum"), each.get("maximum")
            entries = (schema["minItems"], schema["maxItems"]) if "items" in schema else None
            origin, default = _ORIGINS.get(table, "house"), getattr(section, key)
            found.append(Key(table, key, origin, rule, meaning, default, *limits, entries))
    return found


def changes(rules: RulesetFile) -> list[Change]:
    """How a ruleset differs from the built-in one."""
    sections = rules.sections()
    values = [Change(key, getattr(sections[key.table], key.key)) for key in keys()]
    return [change for change in values if change.value != change.key.default]


def load_ruleset(path: str | Path | None) -> RulesetFile:
    """The ruleset in a file or, with no path, the built-in one."""
    return default_ruleset() if path is None else read_ruleset(Source.read(path))


def read_ruleset(source: Source) -> RulesetFile:
    """The ruleset in a TOML file, with built-in values for the keys that it leaves out."""
    return ruleset_with(source, source.tables("ruleset"))


def ruleset_with(source: Source, changed: dict[str, Any], within: Place = ()) -> RulesetFile:
    """The built-in ruleset with some keys changed. `within` says where `source` has them."""
    with source.locating(within):
        changed = UPGRADES.lift(changed)
    tables = default_ruleset().model_dump()
    for name, change in changed.items():
        mergeable = isinstance(change, dict) and isinstance(tables.get(name), dict)
        tables[name] = tables[name] | change if mergeable else change
    return source.check(RulesetFile, tables, within)
