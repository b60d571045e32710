import pickle
import re

import pytest

from hexhoops.errors import FileError
from hexhoops.importing import ColumnsError

from helpers.bad_input import SAMPLES
from helpers.seasons import (
    AVERAGES,
    FIGURES,
    GAMES,
    TOTALS,
    USUAL,
    as_text,
    assert_is_the_season,
    clock,
    laid_out,
    read,
)

REST = "TRB AST STL BLK TOV"
BOTH = [
    total | {f"{key}/g": average[key] for key in FIGURES}
    for total, average in zip(TOTALS, AVERAGES, strict=True)
]


def pairs(between):
    return {
        f"{shot}s": lambda row, shot=shot: f"{row[shot]}{between}{row[shot + 'A']}"
        for shot in ("FG", "2P", "3P", "FT")
    }


def shares():
    return {
        f"{shot}%": lambda row, shot=shot: f"{100 * row[shot] / row[shot + 'A']:.12f}%"
        for shot in ("2P", "3P", "FT")
    }


LAYOUTS = {
    "twos and threes apart": lambda: laid_out(
        TOTALS, "Player Club=Team GP=G MIN=MP 2PM=2P 2PA 3PM=3P 3PA FTM=FT FTA OR=ORB DR=DRB "
        "TR=TRB AS=AST ST=STL TO=TOV BLK BLKA=STL"
    ),
    "twos as an API names them": lambda: laid_out(
        TOTALS, "player.name=Player player.team.name=Team gamesPlayed=G minutesPlayed=MP "
        "twoPointersMade=2P twoPointersAttempted=2PA threePointersMade=3P "
        "threePointersAttempted=3PA freeThrowsMade=FT freeThrowsAttempted=FTA totalRebounds=TRB "
        "assists=AST steals=STL blocks=BLK blocksAgainst=STL turnovers=TOV"
    ),
    "twos by their percentage": lambda: laid_out(
        TOTALS, f"Player Team G MP 2FGA=2PA 2FG%=2P% 3PA 3P% FTA FT% {REST}", **shares()
    ),
    "twos headed FG": lambda: laid_out(
        TOTALS, f"Player Team G MP FGM=2P FGA=2PA 3P 3PA FT FTA {REST} PTS"
    ),
    "makes and attempts in one cell": lambda: laid_out(
        TOTALS, f"Player Team GP-GS=GS MP FG-FGA=FGs 3FG-FGA=3Ps FT-FTA=FTs {REST}",
        GS="20-7", **pairs("-"),
    ),
    "twos with their attempts": lambda: laid_out(
        TOTALS, f"Player Team G MP 2P~M/A=2Ps 3P~M/A=3Ps FT~M/A=FTs {REST}", **pairs("/")
    ),
    "a header of two rows": lambda: [
        ["", "", "", "", "2 Points", "", "3 Points", "", "Free throws", "", "Rebounds", ""],
        *laid_out(TOTALS, "Player Team G MP M=2P A=2PA M=3P A=3PA M=FT A=FTA O=ORB D=DRB "
                  "AST STL BLK TOV"),
    ],
    "groups that their headings repeat": lambda: [
        ["", "", "", "Minutes", "", "FG", "", "3PT", "", "FT", "", "Rebounds", ""],
        *laid_out(BOTH, "Player Team GP=G TOT=MP AVG=MP/g FGM=FG FGA 3PT=3P 3PTA=3PA FTM=FT FTA "
                  "TOT=TRB AVG=TRB/g AST STL BLK TOV"),
    ],
    "rows of totals with dots": lambda: laid_out(
        [*TOTALS, *(TOTALS[0] | {"Player": name} for name in ("Total.....", "Opponents..."))]
    ),
    "seconds": lambda: laid_out(
        TOTALS, USUAL.replace("MP", "seconds_played=MP"), MP=lambda row: round(60 * row["MP"])
    ),
    "seconds beside minutes": lambda: laid_out(AVERAGES, f"{USUAL} Seconds=AST"),
    "R's names": lambda: laid_out(
        TOTALS, f"Player Tm=Team G MP FG FGA X3P.=3P% X3P=3P X3PA=3PA FT FTA FT.=FT% {REST}",
        **shares(),
    ),
    "first and last names": lambda: laid_out(
        AVERAGES, USUAL.replace("Player", "firstName=First lastName=Last"),
        First=lambda row: row["Player"].split()[0], Last=lambda row: row["Player"].split()[1],
    ),
    "names under no heading": lambda: laid_out(AVERAGES, USUAL.replace("Player", "=G =Player")),
    "names as pandas leaves them": lambda: laid_out(
        AVERAGES, USUAL.replace("Player", "Unnamed:~1=Player")
    ),
    "a college's Year": lambda: laid_out(
        AVERAGES, f"{USUAL} Year", Year=lambda row: "Fr" if row["Team"] == "KTS" else "Sr"
    ),
    "two MP": lambda: laid_out(BOTH, "Player Team G MP=MP G " + " ".join(
        f"{key}={key}/g" for key in USUAL.split()[3:])),
    "MIN beside MPG": lambda: laid_out(BOTH, f"{USUAL} MPG=MP/g RPG=TRB/g PPG=PTS/g PTS"),
    "all averages, then all totals": lambda: laid_out(BOTH, "Player Team G " + " ".join(
        f"{key}={key}/g {key}.1={key}" for key in USUAL.split()[3:])),
    "totals of shots, averages of the rest": lambda: laid_out(
        BOTH, "Player Team G MPG=MP/g FG FGA 3P 3PA FT FTA RPG=TRB/g APG=AST/g SPG=STL/g "
        "BPG=BLK/g TOV"
    ),
    "averages that all say so": lambda: laid_out(AVERAGES, "Player Team G " + " ".join(
        f"{key}_per_game={key}" for key in USUAL.split()[3:])),
    "total minutes, and the rest per game": lambda: laid_out(BOTH, "Player Team G MP " + " ".join(
        f"{key}/G={key}/g" for key in USUAL.split()[4:])),
    "minutes saved by a spreadsheet": lambda: laid_out(AVERAGES, MP=lambda r: f"{clock(r)}:00"),
    "total minutes saved by one": lambda: laid_out(TOTALS, MP=lambda r: f"{clock(r)}:00"),
    "minutes as a true time": lambda: laid_out(AVERAGES, MP=lambda r: f"00:{clock(r)}"),
    "pasted from a page": lambda: as_text(laid_out(AVERAGES, f"{USUAL} Awards", Awards=""), "\t")
    .strip(),
    "lined up with spaces": lambda: as_text(laid_out(AVERAGES), "\t").replace(b"\t", b"   "),
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_true_averages(layout):
    players, warnings = read(LAYOUTS[layout]())
    assert_is_the_season(players)
    assert len(warnings) == (layout == "twos headed FG")


def test_averages_among_totals_are_told_by_their_fractions():
    layout = "Player Team G MP=MP/g 2P 2PA 3P 3PA FT FTA TRB=TRB/g AST=AST/g STL BLK=BLK/g TOV"
    players, warnings = read(laid_out(BOTH, layout))
    assert_is_the_season(players)
    assert warnings == ["file: read as averages, beside season totals: TRB, AST, BLK"]


def test_a_second_table_of_the_same_players_is_left_out():
    players, [warning] = read([["Per Game"], *laid_out(AVERAGES), ["Totals"], *laid_out(TOTALS)])
    assert_is_the_season(players)
    assert warning.endswith("the same players and games again: Totals")


@pytest.mark.parametrize(
    ("name", "teams", "minutes", "shots"),
    [
        ("euroleague.csv", 2, 27.6, 12.5),
        ("wnba-two-mp.csv", 2, 32.2, 15.5),
        ("wnba-two-mp-pandas.csv", 2, 32.2, 16.5),
        ("html-workbook.xls", 2, 34.8, 18.4),
        ("season-type.csv", 2, 35.3, 19.5),
        ("team-page.csv", 1, 34.1, 17.5),
        ("team-page-blank-heading.csv", 1, 34.2, 15.8),
    ],
)
def test_the_first_player_of_each_sample(name, teams, minutes, shots):
    players, _ = read((SAMPLES / "tables" / name).read_bytes())
    assert len({player.team for player in players}) == teams
    averages = [players[0].totals[key] / players[0].games for key in ("minutes", "shots")]
    assert averages == pytest.approx([minutes, shots])


@pytest.mark.parametrize(
    ("table", "missing"),
    [
        (lambda: (SAMPLES / "tables" / "no-minutes.csv").read_bytes(), ["minutes"]),
        (lambda: laid_out(AVERAGES, USUAL.replace("FG FGA", "2P")), ["twos"]),
        (lambda: laid_out(AVERAGES, USUAL.replace("TRB", "ORB").replace("G M", "M")),
         ["games", "rebounds"]),
        (lambda: laid_out(TOTALS, USUAL.replace("G M", "Date M"), Date="2032-04-01"), ["games"]),
        (lambda: laid_out(AVERAGES, f"{USUAL} AST=TOV"), ["assists"]),
    ],
)  # fmt: skip
def test_only_what_is_missing_is_called_missing(table, missing):
    with pytest.raises(ColumnsError) as refusal:
        read(table())
    assert pickle.loads(pickle.dumps(refusal.value)).missing == missing


GERMAN = "Spieler Verein Spiele Zeit Treffer Würfe 3er 3erV FW FWV Bretter Pässe Klau Abwehr BV"
BY_NUMBER = tuple(f"{heading}={place}" for place, heading in enumerate(USUAL.split(), 1))


def in_german():
    rows = [[str(cell).replace(".", ",") for cell in row] for row in laid_out(AVERAGES)[1:]]
    return as_text([["Saison 2031"], GERMAN.split(), *rows[:4], GERMAN.split(), *rows[4:]], ";")


def test_unknown_headings_are_shown_with_the_first_rows():
    with pytest.raises(ColumnsError) as refusal:
        read(in_german())
    sample = refusal.value.sample
    assert (sample.headings, set(sample.columns)) == (GERMAN.split(), {None})
    assert [row[:3] for row in sample.rows[:2]] == [
        ["Ansel Oake", "KTS", str(GAMES)],
        ["Bram Oake", "KTS", str(GAMES)],
    ]


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        (in_german, BY_NUMBER),
        (in_german, map("{}={}".format, USUAL.split(), GERMAN.upper().split())),
        (lambda: laid_out(AVERAGES)[1:], BY_NUMBER),
        (lambda: laid_out(AVERAGES, USUAL.replace("3PA", "Tries=3PA")), ["threes-attempted=Tries"]),
        (lambda: laid_out(AVERAGES, f"AST=TOV {USUAL}"), ["assists=13"]),
        (lambda: laid_out(AVERAGES, f"{USUAL} Year=AST"), ["season="]),
        (lambda: laid_out(AVERAGES, USUAL.replace("STL BLK", "STL=BLK BLK=STL")),
         ["steals=BLK", "blocks=STL"]),
    ],
)  # fmt: skip
def test_a_person_says_which_column_is_which(table, columns):
    assert_is_the_season(read(table(), columns=tuple(columns))[0])


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        (["minutes"], "as in minutes=7"),
        (["minuets=4"], 'did you mean "minutes"'),
        (["minutes=Zeit"], 'no column headed "Zeit"'),
        (["minutes=16"], "they run from 1 to 15"),
        (["minutes=4", "games=MP"], "column 4 is given two meanings"),
    ],
)
def test_a_wrong_word_about_a_column_is_refused(columns, said):
    with pytest.raises(FileError, match=re.escape(said)):
        read(laid_out(AVERAGES), columns=tuple(columns))


def test_percentages_that_kept_their_points_do_not_make_decimals_of_thousands():
    text = (SAMPLES / "tables" / "wnba-two-mp.csv").read_text()
    german = re.sub(r"(?<=\d)\.", ",", text.replace(",", ";")).replace(";1191;", ";1.191;")
    assert read(german.encode()) == read(text.encode())


def test_minutes_as_fractions_of_a_day_are_not_misread():
    with pytest.raises(FileError, match="fractions of a day"):
        read(laid_out(AVERAGES, MP=lambda row: row["MP"] / 24))
