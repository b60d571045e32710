"""docs/formats.md is written by hand, so these tests keep it true."""

import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from hexhoops.engine.events import Event
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.records import Record
from hexhoops.formats.rulesets import default_ruleset, read_ruleset
from hexhoops.formats.scenarios import Expect, Scenario, referee
from hexhoops.formats.statistics import Basis, Statistics
from hexhoops.formats.teams import Player, Team, read_team
from hexhoops.leagues.model import Coach, Draft, GameResult, LeagueSettings, LogEntry, Season
from hexhoops.leagues.record import LeagueRecord

LEAGUE = (LeagueRecord, LeagueSettings, Coach, Season, Draft, LogEntry, GameResult)
TEXT = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")


def test_its_examples_work(tmp_path):
    ruleset, team, scenario = re.findall(r"(?s)```toml\n(.*?)```", TEXT)
    assert read_ruleset(Source("docs", ruleset)).clock.half_court == 10
    assert read_team(Source("docs", team)).players[0].shoot == 17
    (tmp_path / "scenario.toml").write_text(scenario)
    assert referee(tmp_path / "scenario.toml")[1] == []


def test_it_names_every_key():
    sections = map(type, default_ruleset().sections().values())
    for table in (*sections, Team, Player, Statistics, Basis, Scenario, Expect, Record, *LEAGUE):
        for key, field in table.model_fields.items():
            assert re.search(rf"`\[*{field.alias or key}\]*`", TEXT), key


@pytest.mark.parametrize("event", get_args(Event))
def test_it_lists_the_keys_of_every_event(event):
    defaults = {field.name: field.default for field in fields(event)}
    row = re.search(rf"(?m)^\| `{defaults['type']}` \|(.*)", TEXT)[1]
    assert set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", row))) == defaults.keys() - {
        "type",
        "rule",
    }
