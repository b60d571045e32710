import json
import tomllib

import pytest

from hexhoops.errors import FileError, NewerVersionError
from hexhoops.formats.free_boards import FreeBoard, board_of_scenario, read_link
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.record_validation import read_record
from hexhoops.formats.records import stored_record
from hexhoops.formats.rulesets import Readings, RulesetFile, load_ruleset, read_ruleset
from hexhoops.formats.upgrades import Upgrades, adding
from hexhoops.play.saving import import_game

from helpers.bad_input import SAMPLES, changed, complaint

SLOPPY = ("guarded_sloppy_fails", "sloppy_dribble_is_loose")
OLD, NEW = (json.loads((SAMPLES / f"game-{n}.json").read_text("utf-8")) for n in (1, 2))
RULES = ("fixture", "rules")


def lifted(rules):
    return rules | {"version": 2, "readings": rules["readings"] | dict.fromkeys(SLOPPY, False)}


def readings(rules):
    return [getattr(rules.readings, key) for key in SLOPPY]


def test_steps_run_in_order_from_the_version_given_and_leave_their_input_alone():
    def doubling(tables):
        return tables | {"a": {"b": 2 * tables["a"]["b"]}}

    upgrades, first = Upgrades("thing", (adding("a", b=3), doubling)), {"a": {}}
    assert (upgrades.lift(first), first) == ({"version": 3, "a": {"b": 6}}, {"a": {}})
    assert upgrades.lift({"version": 2, "a": {"b": 5}}) == {"version": 3, "a": {"b": 10}}
    assert upgrades.lift({"version": 3, "a": {"b": 5}}) == {"version": 3, "a": {"b": 5}}


def test_a_version_1_ruleset_opens_whole():
    path = SAMPLES / "ruleset-1.toml"
    old = tomllib.loads(path.read_text("utf-8"))
    assert load_ruleset(path).model_dump() == lifted(old)
    assert RulesetFile.model_validate(old).model_dump() == lifted(old)


def test_a_new_key_may_be_typed_into_a_version_1_file():
    text = "version = 1\n[readings]\nsloppy_dribble_is_loose = true"
    assert readings(read_ruleset(Source("file", text))) == [False, True]


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_with_a_version_1_ruleset_opens_whole(version):
    """A stored game's version rises with its next move, while its ruleset stays as it was."""
    text = json.dumps(OLD | {"version": version})
    expected = changed(OLD, RULES, lifted(OLD["fixture"]["rules"])) | {"version": 2}
    assert read_record(Source("file", text)).model_dump(mode="json") == expected
    assert stored_record(text).model_dump(mode="json") == expected


def test_a_version_2_game_replays_under_its_readings():
    match, record = import_game(Source("file", json.dumps(NEW)))
    assert (readings(record.fixture.rules), match.resumed) == ([True, True], None)
    assert {"R3", "R13"} <= {event.rule for play in record.plays for event in play.events}


@pytest.mark.parametrize(("version", "switched"), [(1, False), (2, True)])
def test_a_link_and_its_scenario_keep_their_readings(version, switched):
    board = read_link((SAMPLES / f"board-link-{version}.txt").read_text())
    again, _ = board_of_scenario(Source("file", board.to_scenario()))
    assert (readings(board.rules), again.rules) == ([switched] * 2, board.rules)


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ((*RULES, "readings", SLOPPY[0]), ..., f"fixture.rules.readings.{SLOPPY[0]}: is missing"),
        ((*RULES, "readings"), 5, "fixture.rules.readings: must be a table"),
        ((*RULES, "version"), ..., "fixture.rules.version: is missing"),
        ((*RULES, "version"), 0, "fixture.rules.version: must be a whole number from 1 to 2"),
        (("version",), ..., "version: is missing"),
        (("version",), "2", "with no quotation marks or decimal point"),
        *[(("version",), v, "version: must be a whole number") for v in (0, True, "1", 1.0, None)],
    ],
)
def test_damage_is_not_taken_for_an_old_version(place, value, cause):
    text = json.dumps(changed(NEW, place, value))
    assert cause in complaint(read_record, text)
    with pytest.raises(FileError, match=cause) as refused:
        stored_record(text)
    assert not isinstance(refused.value, NewerVersionError)


def test_a_link_that_lacks_a_key_of_its_version_is_damaged():
    board = read_link((SAMPLES / "board-link-2.txt").read_text())
    fewer = Readings.model_construct(**dict(board.rules.readings))
    del fewer.__dict__[SLOPPY[1]]
    link = board.model_copy(update={"rules": board.rules.model_copy(update={"readings": fewer})})
    with pytest.raises(FileError, match=f"{SLOPPY[1]}: is missing"):
        read_link(FreeBoard.to_link(link))


@pytest.mark.parametrize(("place", "what"), [((), "game"), (RULES, "ruleset")])
def test_a_newer_version_is_named_ahead_of_its_unknown_keys(place, what):
    tables = changed(NEW, (*place, "version"), 3) | {"novelty": 1}
    with pytest.raises(NewerVersionError, match=f"this {what} comes from a newer version"):
        stored_record(json.dumps(tables))
