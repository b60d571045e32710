import re
from pathlib import Path

from hexhoops.rulebook import rule_names


def test_every_rule_has_a_test_named_after_it():
    text = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    named = "".join(re.findall(r"def test_((?:[prx]\d+_)+)", text))
    assert set(named.upper().strip("_").split("_")) == set(rule_names())
