"""One invented season, known game by game, to be written in the layouts of different sites."""

import csv
import io
import random
from datetime import date, timedelta

import pytest

from hexhoops.importing import Picks
from hexhoops.importing.reading import player_seasons
from hexhoops.importing.upload import Upload

GAMES = 20
FIRST_NAMES = ["Ansel", "Bram", "Corvin", "Dace", "Émile"]
PLAYERS = [(f"{first} {last}", team) for last, team in (("Oake", "KTS"), ("Brenk", "MRL"))
           for first in FIRST_NAMES]  # fmt: skip
KEPT = {
    "minutes": "MP", "made": "FG", "shots": "FGA", "threes_made": "3P", "threes": "3PA",
    "free_throws_made": "FT", "free_throws": "FTA", "rebounds": "TRB", "assists": "AST",
    "steals": "STL", "blocks": "BLK", "turnovers": "TOV",
}  # fmt: skip
FIGURES = [*KEPT.values(), "2P", "2PA", "ORB", "DRB", "PTS"]
USUAL = " ".join(["Player", "Team", "G", *KEPT.values()])


def _game(chance, name, team, number):
    row = {key: chance.randint(0, 5) for key in ("2P", "3P", "FT", "ORB", "DRB", "AST", "TOV")}
    row |= {f"{shot}A": row[shot] + chance.randint(0, 4) for shot in ("2P", "3P", "FT")}
    day = date(2031, 11, 1) + timedelta(3 * number)
    return row | {
        "Player": name,
        "Team": team,
        "Date": day,
        "Number": number + 1,
        "MP": chance.randint(12, 38) + chance.randrange(10) / 10,
        "FG": row["2P"] + row["3P"],
        "FGA": row["2PA"] + row["3PA"],
        "TRB": row["ORB"] + row["DRB"],
        "STL": chance.randint(0, 2),
        "BLK": chance.randint(0, 2),
        "PTS": 2 * row["2P"] + 3 * row["3P"] + row["FT"],
    }


_CHANCE = random.Random(3)
LOG = [_game(_CHANCE, *player, number) for number in range(GAMES) for player in PLAYERS]
TOTALS = [
    {"Player": name, "Team": team, "G": GAMES}
    | {key: round(sum(row[key] for row in LOG if row["Player"] == name), 1) for key in FIGURES}
    for name, team in PLAYERS
]
AVERAGES = [row | {key: round(row[key] / GAMES + 1e-9, 1) for key in FIGURES} for row in TOTALS]


def laid_out(rows, layout=USUAL, **more):
    """A header and rows. `layout` has words such as AST or assists=AST; `more` adds any cells."""
    columns = [(word.split("=")[0], word.split("=")[-1]) for word in layout.split()]
    full = [row | {k: v(row) if callable(v) else v for k, v in more.items()} for row in rows]
    return [[h.replace("~", " ") for h, _ in columns], *([r[k] for _, k in columns] for r in full)]


def as_text(table, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(table)
    return text.getvalue().encode()


def read(table, name="file", **picks):
    """The players of a table or a file's content, and the warnings."""
    upload = Upload(name, Picks(**picks))
    players = player_seasons(upload, table if isinstance(table, bytes) else as_text(table))
    return players, upload.warnings


def assert_is_the_season(players, within=0.001):
    """That these are the ten players, each with his team, his games and his true averages."""
    assert sorted((p.name, p.team, p.games) for p in players) == sorted(
        (*p, GAMES) for p in PLAYERS
    )
    for player in players:
        [true] = [row for row in AVERAGES if row["Player"] == player.name]
        averages = {heading: player.totals[key] / GAMES for key, heading in KEPT.items()}
        assert averages == pytest.approx({key: true[key] for key in averages}, abs=within)


def clock(row):
    """A row's minutes, as in 34:12."""
    return "{}:{:02}".format(*divmod(round(60 * row["MP"]), 60))
