"""Arranges a new game from the names of its format, teams and ruleset."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hexhoops.formats.game_formats import format_named
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.records import GameConfig
from hexhoops.formats.rulesets import RulesetFile, load_ruleset, ruleset_with
from hexhoops.formats.scoring_check import game_warnings, warn
from hexhoops.formats.teams import built_in_teams, load_team
from hexhoops.play.arguments import AnyPath, Rules, path_of, plain, text

DEFAULT_TEAM = "herons"


def arrange(
    format_name: str,
    home: AnyPath | None = None,
    away: AnyPath | None = None,
    rules: Rules | None = None,
    *,
    quiet: bool = False,
) -> GameConfig:
    """A side that is not named plays with the default team. It warns if a team cannot score."""
    format_name = text(format_name, "format")
    home, away = path_of(home or DEFAULT_TEAM, "home"), path_of(away or DEFAULT_TEAM, "away")
    if rules is None and home in built_in_teams() and away in built_in_teams():
        return _arrange_once(format_name, home, away, None)
    config = _arrange(format_name, home, away, rules)
    if not quiet:
        warn(game_warnings(config), stacklevel=3)  # whoever made the Game
    return config


def _arrange(
    format_name: str, home: str | Path, away: str | Path, rules: Rules | None
) -> GameConfig:
    format_ = format_named(format_name)
    return GameConfig(
        format=format_.name,
        target=format_.target,
        rules=_ruleset(rules),
        home=load_team(home).lineup(format_),
        away=load_team(away).lineup(format_),
    )


def _ruleset(rules: Rules | None) -> RulesetFile:
    if isinstance(rules, Mapping):
        source = Source("rules", "")
        return ruleset_with(source, source.tidied(plain(rules)))
    return load_ruleset(None if rules is None else path_of(rules, "rules, unless a mapping,"))


# Files may change between games, so only built-in teams and rules are cached.
_arrange_once = cache(_arrange)
