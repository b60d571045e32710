from hexhoops.formats.rulesets import default_ruleset
from hexhoops.leagues import seasons

from helpers.leagues import plain_league
from helpers.squads import rated, squad


def test_imported_teams_take_the_court_in_a_league_without_their_statistics():
    teams = list(rated(*(player for name in "ABCD" for player in squad(name))).values())
    league = seasons.founded(plain_league().settings, default_ruleset(), teams, {}, False, "1")
    config = league.config(0, 1)
    assert [player.name for player in config.away.players] == [p.name for p in teams[1].players[:3]]
    assert "statistics" not in config.model_dump_json()
