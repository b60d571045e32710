"""Scenario files: a position, the lines played from it, and what must then hold."""

import json
import os.path
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.court import HEX_NAMES, NOWHERE
from hexhoops.engine.players import NOBODY, PLAYER_IDS, SIDES, Side
from hexhoops.engine.state import State, Terms
from hexhoops.errors import HexHoopsError
from hexhoops.formats.notation import is_blank, read_line
from hexhoops.formats.parsing.source import PlaceError, Source, Table
from hexhoops.formats.positions import (
    HexName,
    PlayerId,
    Position,
    Score,
    Seconds,
    Situation,
    hexes_by_player,
)
from hexhoops.formats.rulesets import RulesetFile, ruleset_with
from hexhoops.formats.scoring_check import load_and_warn, ruleset_warnings, warn
from hexhoops.formats.teams import Rated
from hexhoops.formats.upgrades import Upgrades, Versioned

_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


class PlacedPlayer(Rated):
    """A player's ratings and his hex."""

    at: HexName


class Expect(Table):
    """The keys of the report that a scenario says must hold."""

    waiting: Annotated[machine.Waiting, _ANY_CASE] | None = None
    legal: list[Annotated[str, AfterValidator(lambda line: read_line(line).line)]] | None = None
    score: Score | None = None
    shot_clock: Seconds | None = None
    offense: Annotated[Side, _ANY_CASE] | None = None
    ball: str | None = None
    at: dict[PlayerId, HexName] | None = None
    off_balance: list[PlayerId] | None = None


class Scenario(Situation, Versioned):
    """The keys of a scenario file."""

    upgrades = Upgrades("scenario")

    rules: Any = None  # a ruleset file's path, or its tables
    target: int = Field(21, ge=1, le=9999)
    players: dict[PlayerId, PlacedPlayer]
    play: list[str] = []
    expect: Expect = Expect()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        self.check_players({name: player.at for name, player in self.players.items()}, "players")
        self.check_score(self.target)
        if not isinstance(self.rules, str | dict | None):
            raise PlaceError(("rules",), "must be a ruleset's path in quotes, or a table")
        return self

    def position(self) -> Position:
        """Where the scenario starts."""
        situation = {key: getattr(self, key) for key in Situation.model_fields}
        return Position(**situation, at={name: p.at for name, p in self.players.items()})


def read_scenario(source: Source) -> Scenario:
    """The scenario in a TOML file, not yet played."""
    return source.check(Scenario, source.tables("scenario"))


def report(state: State) -> dict[str, Any]:
    """What `hexhoops referee` says of a moment."""
    ball: str | None
    if state.holder != NOBODY:
        ball = PLAYER_IDS[state.holder]
    else:
        ball = None if state.ball_hex == NOWHERE else HEX_NAMES[state.ball_hex]
    return {
        "waiting": machine.waiting(state),
        "legal": [action.line for action in machine.legal_actions(state)],
        "score": list(state.score),
        "shot_clock": state.shot_clock,
        "offense": SIDES[state.offense],
        "ball": ball,
        "at": hexes_by_player(state),
        "off_balance": [PLAYER_IDS[p] for p, left in enumerate(state.off_balance) if left],
    }


def referee(path: Path) -> tuple[dict[str, Any], list[str]]:
    """Plays a scenario. Returns its report, and a message for each expectation that is unmet."""
    source = Source.read(path)
    scenario = read_scenario(source)
    found = report(_played(source, scenario, path.parent))
    unmet = {key: _mismatch(key, wanted, found[key]) for key, wanted in scenario.expect}
    return found, [str(source.error(("expect", k), cause)) for k, cause in unmet.items() if cause]


def last_state(path: Path) -> State:
    """The state after a scenario's last line. What it expects is not checked."""
    source = Source.read(path)
    return _played(source, read_scenario(source), path.parent)


def _played(source: Source, scenario: Scenario, folder: Path) -> State:
    state = scenario.position().to_state(_terms(source, scenario, folder))
    play_lines(source, scenario, lambda action: machine.apply(state, action))
    return state


def play_lines(source: Source, scenario: Scenario, apply: Callable[[Action], object]) -> None:
    """Hands each of a scenario's lines to `apply`, and blames the one that it refuses."""
    for index, line in enumerate(scenario.play):
        if not is_blank(line):
            try:
                apply(read_line(line))
            except HexHoopsError as error:
                raise source.error(("play", index), str(error)) from None


def rules_of(source: Source, scenario: Scenario, folder: Path) -> RulesetFile:
    """The ruleset of a scenario that lies in `folder`."""
    if isinstance(scenario.rules, dict):
        rules = ruleset_with(source, scenario.rules, ("rules",))
        warn(ruleset_warnings(rules))
        return rules
    path = folder / scenario.rules.replace("\\", "/") if scenario.rules else None
    if path and not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a long name)
        raise source.error(("rules",), f"there is no ruleset at {path}")
    return load_and_warn(path)


def _terms(source: Source, scenario: Scenario, folder: Path) -> Terms:
    home, away = (
        [player.ratings for name, player in sorted(scenario.players.items()) if name[0] == letter]
        for letter in "ha"
    )
    return Terms(rules_of(source, scenario, folder).for_engine, home, away, scenario.target)


def _mismatch(key: str, wanted: Any, found: Any) -> str | None:
    if wanted is None:
        return None
    if key == "legal":
        missing = [f'"{line}" is not legal' for line in wanted if line not in found]
        extra = [f'"{line}" is also legal' for line in found if line not in wanted]
        wrong = missing + extra
        return ", ".join(wrong[:5]) + (f" and {len(wrong) - 5} more" if wrong[5:] else "") or None
    if key == "at":
        found = {player: found.get(player) for player in wanted}
    if key == "ball":
        # Case is free, except where it alone tells the player h3 from the hex H3.
        either = wanted.lower() in PLAYER_IDS
        same = wanted == (found or "") if either else wanted.upper() == (found or "")
        if not same and wanted.lower() == (found or "").lower():
            return f'expected "{wanted}", but it is "{found}"; a hex is upper case, a player lower'
    else:
        same = sorted(wanted) == sorted(found) if key == "off_balance" else wanted == found
    return None if same else f"expected {json.dumps(wanted)}, but it is {json.dumps(found)}"
