"""Team files: up to 20 players, and a line-up for each format."""

import unicodedata
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, field_validator, model_validator

from hexhoops.engine.players import TEAM_SIZE, Ratings
from hexhoops.errors import HexHoopsError
from hexhoops.formats import player_labels
from hexhoops.formats.game_formats import FORMATS, Format
from hexhoops.formats.parsing.source import DATA, PlaceError, Source, Table, did_you_mean
from hexhoops.formats.statistics import Basis, Statistics
from hexhoops.formats.upgrades import Upgrades, Versioned, unchanged

MAX_PLAYERS = 20


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError("must be one line of text, with no tab or control character")
    return text


Rating = Annotated[int, Field(ge=1, le=20)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40),
    AfterValidator(_one_line),
]
Label = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=40), AfterValidator(_one_line)
]
Color = Annotated[str, Field(pattern="^#[0-9A-Fa-f]{6}$", description="a color such as #1C66C9")]


class Rated(Table):
    """A player's ten ratings (X4)."""

    speed: int = Field(4, ge=2, le=6)
    hand: Rating = 10
    passing: Rating = Field(10, alias="pass")
    finish: Rating = 10
    shoot: Rating = 10
    steal: Rating = 10
    block: Rating = 10
    rebound: Rating = 10
    offensive_bbiq: Rating = 10
    defensive_bbiq: Rating = 10

    @cached_property
    def ratings(self) -> Ratings:
        """The same, as the engine takes them."""
        return Ratings(**{name: getattr(self, name) for name in Rated.model_fields})


RATING_RANGES: dict[str, tuple[int, int]] = {
    name: (schema["minimum"], schema["maximum"])
    for name, schema in Rated.model_json_schema()["properties"].items()
}


class Player(Rated):
    """A player of a team, with his shirt number."""

    name: Name
    number: int = Field(ge=0, le=99)
    role: Label = ""
    statistics: Statistics | None = Field(None, exclude_if=lambda given: given is None)

    @property
    def surname(self) -> str:
        """The last word of his name, not counting a suffix such as Jr.

        Teammates may share it; `player_labels` tells them apart.
        """
        return player_labels.surname(self.name)


class Club(Table):
    """A team's name and look."""

    name: Name
    city: Label = ""
    style: Annotated[str, StringConstraints(max_length=200)] = ""
    color: Color = "#1C66C9"
    crest: Annotated[Label, AfterValidator(str.lower)] = ""


class Lineup(Club):
    """A team as it takes the court, with its players in roster order."""

    players: list[Player] = Field(min_length=1, max_length=TEAM_SIZE)

    @field_validator("players")
    @classmethod
    def _without_statistics(cls, players: list[Player]) -> list[Player]:
        """Games and links hold line-ups, and their formats have no statistics."""
        return [p.model_copy(update={"statistics": None}) if p.statistics else p for p in players]


class Lineups(Table):
    """Shirt numbers in roster order. A format that is left out takes the first players."""

    duel: list[int] | None = None
    street: list[int] | None = None
    pro: list[int] | None = None


class Team(Club, Versioned):
    """A club with all its players, and who of them plays in each format."""

    # Version 2 may hold `basis` and the players' `statistics`.
    upgrades = Upgrades("team", (unchanged,))

    players: list[Player] = Field(min_length=1, max_length=MAX_PLAYERS)
    lineups: Lineups = Lineups()
    basis: Basis | None = Field(None, exclude_if=lambda given: given is None)

    @model_validator(mode="after")
    def _numbers_name_players(self) -> Self:
        numbers = [player.number for player in self.players]
        for index, number in enumerate(numbers):
            if number in numbers[:index]:
                raise PlaceError(("players", index, "number"), f"two players wear {number}")
        for name, lineup in self.lineups:
            if lineup is None:
                continue
            if len(lineup) != FORMATS[name].players:
                cause = f"has {len(lineup)} shirt numbers, but needs {FORMATS[name].players}"
                raise PlaceError(("lineups", name), cause)
            for number in lineup:
                if number not in numbers:
                    raise PlaceError(("lineups", name), f"no player wears {number}")
                if lineup.count(number) > 1:
                    raise PlaceError(("lineups", name), f"has {number} twice")
        return self

    def lineup(self, format_: Format) -> Lineup:
        """Those who play in a format. Raises HexHoopsError if the team has too few."""
        if len(self.players) < format_.players:
            raise HexHoopsError(
                f"{format_.name} needs {format_.players} players, "
                f"and the {self.name} have {len(self.players)}"
            )
        by_number = {player.number: player for player in self.players}
        numbers = getattr(self.lineups, format_.name) or list(by_number)[: format_.players]
        club = {key: getattr(self, key) for key in Club.model_fields}
        return Lineup(**club, players=[by_number[number] for number in numbers])

    def to_toml(self) -> str:
        """The team as a team file."""
        import tomlkit  # slow to import, and seldom needed

        document = tomlkit.document()
        document.add(tomlkit.comment("A Hex Hoops team."))
        document.update(self.model_dump(exclude={"players", "lineups"}))
        if lineups := self.lineups.model_dump(exclude_none=True):
            document["lineups"] = lineups
        document["players"] = [
            player.model_dump(include={"name", "number", "role"}) | player.model_dump()
            for player in self.players
        ]
        return tomlkit.dumps(document)


def read_team(source: Source) -> Team:
    """The team in a TOML file."""
    return source.check(Team, source.tables("team"))


@cache
def built_in_teams() -> dict[str, Team]:
    """The teams that come with the game, by their names in lower case."""
    paths = sorted((DATA / "teams").glob("*.toml"))
    return {path.stem: read_team(Source.read(path)) for path in paths}


def is_built_in(lineup: Lineup, format_name: str) -> bool:
    """Whether a built-in team takes the court like this, down to the last rating."""
    return lineup.model_dump_json() in _built_in_lineups(format_name)


@cache
def _built_in_lineups(format_name: str) -> set[str]:
    teams = built_in_teams().values()
    return {team.lineup(FORMATS[format_name]).model_dump_json() for team in teams}


def built_in_team(name: str) -> Team:
    """Raises HexHoopsError, with a suggestion, if there is none of that name."""
    teams = built_in_teams()
    if name.lower() not in teams:
        hint = did_you_mean(name, teams) or f"; the built-in teams are {', '.join(teams)}"
        raise HexHoopsError(f'there is no team "{name}"{hint}')
    return teams[name.lower()]


def load_team(team: str | Path) -> Team:
    """A built-in team by its name, or the team in a file."""
    is_file = isinstance(team, Path) or Path(team).suffix or Path(team).name != team
    return read_team(Source.read(team)) if is_file else built_in_team(str(team))
