"""The columns that ratings need, under the headings that statistics sites give them."""

import re
import unicodedata

# Each column's usual heading comes first, and an earlier heading wins over a later one.
_HEADINGS = {
    "player": "Player, Player name, Full name, Athlete, PName, Name",
    "team": "Team, Tm, Team abbreviation, Team abbr, Team name, Club",
    "id": "Player-additional, Player ID, Person ID, -9999",
    "age": "Age",
    "position": "Pos, Position",
    "season": "Season, Season ID, Season year, Year",
    "games": "G, GP, Games, Games played",
    "minutes": "MP, MIN, MPG, Mins, Minutes, Minutes played",
    "made": "FG, FGM, Field goals made, Field goals",
    "shots": "FGA, Field goals attempted, Field goal attempts",
    "made%": "FG%, Field goal %",
    # A spreadsheet takes the heading 3PM for three in the afternoon.
    "threes_made": "3P, 3PM, FG3M, FG3, 3FGM, 3PTM, X3P, 3:00 PM, 3:00:00 PM, 15:00, 15:00:00",
    "threes": "3PA, FG3A, 3FGA, 3PTA, X3PA",
    "threes_made%": "3P%, FG3%, 3FG%, 3PT%, X3P%",
    "free_throws_made": "FT, FTM, Free throws made, Free throws",
    "free_throws": "FTA, Free throws attempted, Free throw attempts",
    "free_throws_made%": "FT%, Free throw %",
    "rebounds": "TRB, REB, RPG, TREB, Rebounds, Total rebounds",
    "offensive_rebounds": "ORB, OREB, OR, Offensive rebounds",
    "defensive_rebounds": "DRB, DREB, DR, Defensive rebounds",
    "assists": "AST, APG, Assists",
    "steals": "STL, SPG, Steals",
    "blocks": "BLK, BPG, Blocks",
    "turnovers": "TOV, TO, TOPG, Turnovers",
}
TEXTS = ("player", "team", "id", "age", "position", "season")
ATTEMPTS = {"made": "shots", "threes_made": "threes", "free_throws_made": "free_throws"}
COUNTS = (*ATTEMPTS, *ATTEMPTS.values(), "rebounds", "assists", "steals", "blocks", "turnovers")
_NEEDED = ("player", "team", "games", "minutes", *COUNTS)
_STAND_INS = {made: (f"{made}%",) for made in ATTEMPTS} | {
    "rebounds": ("offensive_rebounds", "defensive_rebounds")
}
_MEANINGS = {
    "made": "field goals made",
    "shots": "field goals attempted",
    "threes": "threes attempted",
    "free_throws": "free throws attempted",
}
_ENOUGH_FOR_A_HEADER = 4

Columns = dict[str, list[int]]


def _plain(heading: str) -> str:
    heading = unicodedata.normalize("NFKC", heading[:60]).casefold()
    heading = re.sub(r"percent(age)?|pct", "%", heading)
    return re.sub(r"[^a-z0-9%:+]", "", heading).removesuffix("pergame")


_KNOWN = {
    _plain(heading): (column, rank)
    for column, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}


def columns_in(cells: list[str]) -> Columns:
    """Where each column is, more than once if its heading repeats. Empty for any other row."""
    found = [(*_KNOWN[h], index) for index, h in enumerate(map(_plain, cells)) if h in _KNOWN]
    best = {column: rank for column, rank, _ in sorted(found, reverse=True)}
    columns: Columns = {}
    for column, rank, index in found:
        if rank == best[column]:
            columns.setdefault(column, []).append(index)
    return columns if len(columns) >= _ENOUGH_FOR_A_HEADER else {}


def lacking(columns: Columns) -> list[str]:
    """The needed columns that are not there, in words."""
    return [
        f"{_MEANINGS.get(column, column.replace('_', ' '))} ({' or '.join(_headings(column)[:2])})"
        for column in _NEEDED
        if column not in columns and not columns.keys() >= set(_STAND_INS.get(column, [column]))
    ]


def heading(column: str) -> str:
    """A column's usual heading, for messages."""
    return _headings(column)[0]


def _headings(column: str) -> list[str]:
    return _HEADINGS[column].split(", ")
