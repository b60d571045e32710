"""The columns that ratings need, and those that a person can point out."""

from collections.abc import Collection
from dataclasses import dataclass

from hexhoops.importing.tables.headings import usual_headings

COLUMN_NAMES = {
    "player": "player",
    "team": "team",
    "games": "games",
    "minutes": "minutes",
    "seconds": "seconds played",
    "made": "field goals made",
    "shots": "field goals attempted",
    "made%": "field goal %",
    "twos_made": "twos made",
    "twos": "twos attempted",
    "twos_made%": "two-point %",
    "threes_made": "threes made",
    "threes": "threes attempted",
    "threes_made%": "three-point %",
    "free_throws_made": "free throws made",
    "free_throws": "free throws attempted",
    "free_throws_made%": "free throw %",
    "rebounds": "rebounds",
    "offensive_rebounds": "offensive rebounds",
    "defensive_rebounds": "defensive rebounds",
    "assists": "assists",
    "steals": "steals",
    "blocks": "blocks",
    "turnovers": "turnovers",
    "points": "points",
    "position": "position",
    "first_name": "first name",
    "last_name": "last name",
    "id": "player id",
    "age": "age",
    "born": "born",
    "season": "season",
    "stage": "season type",
    "in_playoffs": "is playoff",
    "date": "game date",
    "game": "game id",
    "opponent": "opponent",
}
GAME_MARKS = ("date", "game", "opponent")  # what tells the rows of a game log apart


@dataclass(frozen=True)
class Need:
    """A column that must be there, unless all the columns of one of its `stand_ins` are."""

    column: str
    stand_ins: list[list[str]]

    def is_met(self, columns: Collection[str]) -> bool:
        return any(all(each in columns for each in way) for way in [[self.column], *self.stand_ins])


NEEDS = [
    Need("player", [["first_name", "last_name"]]),
    Need("games", [[mark] for mark in GAME_MARKS]),
    Need("minutes", [["seconds"]]),
    Need("made", [["made%"], ["twos_made"], ["twos_made%", "twos"]]),
    Need("shots", [["twos"]]),
    Need("threes_made", [["threes_made%"]]),
    Need("threes", []),
    Need("free_throws_made", [["free_throws_made%"]]),
    Need("free_throws", []),
    Need("rebounds", [["offensive_rebounds", "defensive_rebounds"]]),
    *(Need(column, []) for column in ("assists", "steals", "blocks", "turnovers")),
]


def lacking(columns: Collection[str]) -> list[str]:
    """The needed columns that are not there."""
    missing = [need.column for need in NEEDS if not need.is_met(columns)]
    if "made" not in columns and "shots" not in columns and {"twos", "twos_made"} & {*columns}:
        return [{"made": "twos_made", "shots": "twos"}.get(column, column) for column in missing]
    return missing


def in_words(column: str) -> str:
    """A column's name with its usual headings, for messages."""
    return f"{COLUMN_NAMES[column]} ({' or '.join(usual_headings(column))})"
