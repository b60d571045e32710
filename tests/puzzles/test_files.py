import gzip
import json

import pytest

from hexhoops.errors import FileError, NewerVersionError
from hexhoops.puzzles.checking import fault
from hexhoops.puzzles.files import Puzzle, file_content, read_puzzles

from helpers.bad_input import SAMPLES, changed

SAMPLE = SAMPLES / "puzzles-1.json"
TABLES = json.loads(SAMPLE.read_text("utf-8"))
FIRST = ("puzzles", 0)


def test_a_version_1_file_opens_whole_and_still_holds():
    puzzles = read_puzzles(SAMPLE)
    for puzzle, stored in zip(puzzles, TABLES["puzzles"], strict=True):
        dumped = puzzle.model_dump(exclude_none=True)
        assert dumped | {"config": None} == stored | {"config": None}
        assert dumped["config"]["start"] == stored["config"]["start"]
        assert fault(puzzle) is None


@pytest.mark.parametrize("name", ["puzzles.json", "puzzles.json.gz"])
def test_what_is_written_reads_back(tmp_path, name):
    puzzles, path = read_puzzles(SAMPLE), tmp_path / name
    path.write_bytes(file_content(puzzles, path))
    assert read_puzzles(path) == puzzles


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("kind",), "hexhoops-game", "not a Hex Hoops puzzle file"),
        ((*FIRST, "theme"), "dunks", "puzzles entry 1, theme"),
        ((*FIRST, "answers", 0, "choices", 0), "step H7, dunk", '"dunk" is no action'),
        (("puzzles", 1, "id"), TABLES["puzzles"][0]["id"], "two puzzles have the id"),
    ],
)
def test_damage_is_named(tmp_path, place, value, message):
    (tmp_path / "p.json").write_text(json.dumps(changed(TABLES, place, value)))
    with pytest.raises(FileError, match=message):
        read_puzzles(tmp_path / "p.json")


def test_a_newer_file_asks_for_an_update(tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(TABLES | {"version": 99, "more": 1}))
    with pytest.raises(NewerVersionError, match="Update Hex Hoops"):
        read_puzzles(tmp_path / "p.json")


@pytest.mark.parametrize("content", [b"{}", gzip.compress(SAMPLE.read_bytes())[:200]], ids=len)
def test_a_damaged_gzip_is_named(tmp_path, content):
    (tmp_path / "p.json.gz").write_bytes(content)
    with pytest.raises(FileError, match="cut short, damaged, or not in gzip"):
        read_puzzles(tmp_path / "p.json.gz")


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("answers", 1, "value"), 2.9, "not 2.9"),
        (("config", "rules", "published", "skill_target"), 15, "is worth"),
        (("answers", 1, "choices"), ["break"], "not the legal ones"),
        (("answers", 0, "then"), "break", "rule"),
        (("play",), "halfcourt", "rule"),
    ],
)
def test_proving_again_finds_what_is_wrong(place, value, message):
    assert message in fault(Puzzle.model_validate(changed(TABLES["puzzles"][0], place, value)))
