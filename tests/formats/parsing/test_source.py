import json
import re
import tomllib
from itertools import cycle

import pytest

from hexhoops.errors import FileError
from hexhoops.formats.parsing.locating import line_of
from hexhoops.formats.parsing.source import MAX_FILE_BYTES, Source
from hexhoops.formats.rulesets import read_ruleset
from hexhoops.formats.scenarios import read_scenario
from hexhoops.formats.teams import read_team

from helpers.bad_input import SAMPLES, as_toml, changed, complaint, places

READERS = {"ruleset": read_ruleset, "team": read_team, "scenario": read_scenario}


def sample(kind):
    return (SAMPLES / f"{kind}-1.toml").read_text("utf-8")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    content = sample("team").replace("\n", ending).encode(encoding)
    assert read_team(Source.decode("team", content)).players[0].name == "Inês Araújo"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("1\tBerit Névé\t3.5\n" * 40, "utf_8"),
        ('"NÉVÉ, Berit",3.5\n' * 40, "utf_8"),
        ('<meta charset="windows-1252">Névé', "utf_8"),
        ("Šimek;Žižka;50%;½\n" * 40, "cp1252"),
        ("François Lefèvre", "mac_roman"),
    ],
    ids=lambda text: text[:14],
)
def test_accents_are_read_however_little_the_text_is_like_prose(text, encoding):
    assert Source.decode("file", text.encode(encoding)) == Source("file", text, encoding)


def test_what_is_no_text_file_is_refused(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    for name, cause in (
        ("picture", "is not a text file"),
        ("gone", "cannot be read"),
        ("", "cannot be read"),
    ):
        with pytest.raises(FileError, match=re.escape(f"{tmp_path / name}: {cause}")):
            Source.read(tmp_path / name)
    with pytest.raises(FileError, match="larger than 64 MB"):
        Source.decode("huge", b" " * (MAX_FILE_BYTES + 1))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("bonus = −2", "write a minus sign as -"),
        ("bonus: 2", "write key = value"),
        ("bonus = 02", "a number may not start with 0"),
        ("bonus = 1, 2", "a list goes in square brackets"),
        ("bonus = [1 2]", "a comma or a ] is missing before this"),
        ("bonus = yes", "write true or false"),
        ("bonus = two", "text goes in quotes"),
        ("bonus = “two”", "use straight quotes"),
        ('bonus = "C:\\Users"', "write a backslash as / or \\\\"),
        ("[dribble]", "it is given twice"),
    ],
)
def test_a_slip_in_toml_gets_its_line_and_advice(line, advice):
    said = complaint(read_ruleset, f"[dribble]\n{line}")
    assert said.startswith("file, line 2: not valid TOML at column ")
    assert said.endswith(advice)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = [1,", "it ends too soon"),
        ("a = " + "9" * 5000, "too long or too deep"),
        ("a = " + "[" * 5000 + "]" * 5000, "too long or too deep"),
        ("[clock]\nhalf_court = 0x" + "9" * 5000, "clock.half_court: is far too large"),
        ('"a\\n\\u001b" = 1', r"a\n\x1b: unknown key"),
        ("[clock]\n[Clock]", "Clock: given twice"),
        ('{"kind": "hexhoops-game"}', "this looks like JSON"),
    ],
    ids=lambda text: text[:20],
)
def test_odd_text_gets_a_message(text, cause):
    assert cause in complaint(read_ruleset, text)


@pytest.mark.parametrize("kind", READERS)
def test_another_kind_of_file_is_named(kind):
    for other in READERS.keys() - {kind}:
        said = complaint(READERS[kind], sample(other))
        assert said == f"file: this looks like a {other} file, but a {kind} is needed here"


@pytest.mark.parametrize("kind", READERS)
def test_a_newer_version_says_so_rather_than_list_its_new_keys(kind):
    text = sample(kind).replace("version = 1", "novelty = 1\nversion = 99")
    assert f"this {kind} comes from a newer version of Hex Hoops" in complaint(READERS[kind], text)


@pytest.mark.parametrize("kind", READERS)
def test_a_value_of_the_wrong_kind_is_refused_wherever_it_stands(kind):
    tables = tomllib.loads(sample(kind))
    for place, wrong in zip(places(tables), cycle([2.5, [[]], {"a": {}}, -1000])):
        said = complaint(READERS[kind], as_toml(changed(tables, place, wrong)))
        assert said.startswith(f"file, line {list(tables).index(place[0]) + 1}, {place[0]}")


_TOML = '''\
# at = "a comment"
text = """
at = ["not a key"] \\""" # nor a comment
"""
list = [  # 1, 2
  'one]', [2,
  3],
  { At = 4 },
]
[[players]]
at = 1979-05-27 07:32:00
[[players]]
"a=b" . c = 5
[players.inner]
at = 6
'''


@pytest.mark.parametrize(
    ("place", "line"),
    [
        (("at",), None),
        (("list",), 5),
        (("list", 1, 1), 7),
        (("list", 2, "at"), 8),
        (("players", 0, "at"), 11),
        (("players", 1, "at"), 12),
        (("players", 1, "a=b", "c"), 13),
        (("players", 1, "inner", "at"), 15),
    ],
)
def test_a_place_is_found_in_toml(place, line):
    assert tomllib.loads(_TOML)["players"][1]["inner"] == {"at": 6}
    assert line_of(_TOML, place) == line


def test_a_place_is_found_in_json():
    text = json.dumps({"a": "#]", "b": [1, {"a": None}]}, indent=1)
    assert [line_of(text, place) for place in (("a",), ("b", 0), ("b", 1, "a"))] == [2, 4, 6]
