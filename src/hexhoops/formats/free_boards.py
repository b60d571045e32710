"""A free board: any players in any position, as a link and as a scenario file."""

import base64
import json
import re
import zlib
from typing import Self

from pydantic import model_validator

from hexhoops.errors import FileError
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.parsing.source import PlaceError, Source
from hexhoops.formats.positions import Position, Situation
from hexhoops.formats.records import GameConfig
from hexhoops.formats.rulesets import RulesetFile, changes, default_ruleset, ruleset_with
from hexhoops.formats.scenarios import Scenario, read_scenario
from hexhoops.formats.scoring_check import game_warnings
from hexhoops.formats.teams import Lineup, Player, Rated
from hexhoops.formats.upgrades import WRITTEN_BY_US, Tables, Upgrades, unchanged

# Version 2 may hold a ruleset of any version, which a reader of version 1 would call damage.
_UPGRADES = Upgrades("link", (unchanged,))
_DAMAGED = "This link is cut short or damaged. Ask for the whole link again."
_MOST_LINK_BYTES = 20_000  # unpacked
_RATINGS = set(Rated.model_fields)
_CLUBS = {"h": ("Home", "#1C66C9"), "a": ("Away", "#B32A3B")}


class FreeBoard(GameConfig):
    """Two teams and a ruleset, in a position that someone has set up."""

    start: Position

    @model_validator(mode="after")
    def _position_fits(self) -> Self:
        if sorted(self.start.at) != sorted(self.player_ids()):
            raise PlaceError(("start", "at"), "these are not the players of the two teams")
        self.start.check_score(self.target)
        return self

    def to_link(self) -> str:
        """Holds the whole board, so it opens the same on any server and under any defaults."""
        packed = zlib.compress(self.model_dump_json().encode(), 9)
        return f"{_UPGRADES.current}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"

    def to_scenario(self) -> str:
        """The board as a scenario file, with those rules that differ from the built-in ones."""
        import tomlkit  # slow to import, and seldom needed

        document = tomlkit.document()
        document.add(tomlkit.comment("A Hex Hoops scenario."))
        document.update(version=Scenario.upgrades.current, target=self.target, play=[])
        situation = self.start.model_dump(include=set(Situation.model_fields), exclude_none=True)
        if not situation["off_balance"]:
            del situation["off_balance"]
        document.update(situation)
        players = document["players"] = tomlkit.table()
        for id_, player in zip(
            self.player_ids(), self.home.players + self.away.players, strict=True
        ):
            placed = tomlkit.inline_table()
            placed.update({"at": self.start.at[id_]} | player.model_dump(include=_RATINGS))
            players[id_] = placed.comment(player.name)
        changed: Tables = {}
        for change in changes(self.rules):
            changed.setdefault(change.key.table, {})[change.key.key] = change.value
        if changed:
            document["rules"] = {"version": self.rules.version} | changed
        return tomlkit.dumps(document)


def read_link(link: str) -> FreeBoard:
    """The board in a link, which is its version, a dash, and compressed JSON in base 64."""
    source, found = Source("This link", ""), re.fullmatch(r"([1-9][0-9]{0,8})-(.*)", link.strip())
    if not found:
        raise FileError(_DAMAGED)
    with source.locating():
        steps = _UPGRADES.steps_from(int(found[1]))
    tables = _unpacked(found[2])
    for step in steps:
        tables = step(tables)
    return source.check(FreeBoard, tables, context=WRITTEN_BY_US)


def _unpacked(packed: str) -> Tables:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), _MOST_LINK_BYTES)
        tables = json.loads(text) if unpacker.eof else None
    except (ValueError, zlib.error, RecursionError):
        tables = None
    if not isinstance(tables, dict):
        raise FileError(_DAMAGED)
    return tables


def board_of_scenario(source: Source) -> tuple[FreeBoard, list[str]]:
    """Its starting position, with warnings: of what a board cannot hold, and of its rules."""
    scenario, warnings = read_scenario(source), []
    rules = default_ruleset()
    if isinstance(scenario.rules, dict):
        rules = ruleset_with(source, scenario.rules, ("rules",))
    elif scenario.rules:
        warnings.append(
            f'The scenario takes its rules from "{scenario.rules}", and the board has the default '
            "ones. Import that ruleset, and choose it here."
        )
    if scenario.play:
        warnings.append("The board shows where the scenario starts, before its lines are played.")
    board = starting_board(scenario, rules)
    return board, warnings + game_warnings(board)


def starting_board(scenario: Scenario, rules: RulesetFile) -> FreeBoard:
    """Where a scenario starts, with teams made up of its players."""
    home, away = (
        Lineup(
            name=name,
            color=color,
            players=[
                Player(
                    name=f"{name} {id_[1]}",
                    number=int(id_[1]),
                    **placed.model_dump(include=_RATINGS),
                )
                for id_, placed in sorted(scenario.players.items())
                if id_[0] == letter
            ],
        )
        for letter, (name, color) in _CLUBS.items()
    )
    size = max(len(home.players), len(away.players))
    format_ = next(format_ for format_ in FORMATS.values() if format_.players >= size)
    return FreeBoard(
        format=format_.name,
        target=scenario.target,
        rules=rules,
        home=home,
        away=away,
        start=scenario.position(),
    )
