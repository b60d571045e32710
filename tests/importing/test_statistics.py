import csv
import io
import pickle
import random
import re

import pytest
from openpyxl import Workbook

from hexhoops.errors import FileError
from hexhoops.formats.game_formats import FORMATS
from hexhoops.importing import AmbiguousError, Picks, teams_from_statistics
from hexhoops.importing.any_file import read_teams

from helpers.bad_input import SAMPLES

ROSTERS = {path.stem: path.read_bytes() for path in sorted((SAMPLES / "rosters").iterdir())}
TEXT = ROSTERS["reference-style"].decode()
HEADER, *ROWS = csv.reader(io.StringIO(TEXT))
CLEAN = teams_from_statistics("file", ROSTERS["reference-style"]).teams
SUMMED = "MP FG FGA 3P 3PA 2P 2PA FT FTA ORB DRB TRB AST STL BLK TOV PF PTS".split()  # noqa: SIM905


def saved(rows, separator=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def table(change=lambda heading, cell, row: cell, without=(), rows=ROWS):
    named = [dict(zip(HEADER, row, strict=True)) for row in rows]
    kept = [heading for heading in HEADER if heading not in without]
    return [kept, *([change(heading, row[heading], row) for heading in kept] for row in named)]


def totals(spelled=str, summed=SUMMED):
    def change(heading, cell, row):
        return spelled(round(float(cell) * int(row["G"]))) if cell and heading in summed else cell

    return table(change)


def percents(sign, **options):
    return table(lambda h, c, _: f"{100 * float(c):.1f}{sign}" if c and "%" in h else c, **options)


def with_commas(rows):
    return [[re.sub(r"\.(?=\d)", ",", cell) for cell in row] for row in rows]


def workbook(**sheets):
    book, content = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([float(c) if re.fullmatch(r"[\d.]+", c) else c or None for c in row])
    book.save(content)
    return content.getvalue()


def in_seasons(*seasons):
    return saved([["Season", *HEADER], *([season, *row] for season in seasons for row in ROWS)])


def edited(right, wrong):
    assert right in TEXT
    return TEXT.replace(right, wrong, 1).encode()


def ratings(teams):
    return [[player.ratings for player in team.players] for team in teams]


def names(team):
    return [player.name for player in team.players]


@pytest.mark.parametrize("layout", ROSTERS)
def test_each_layout_gives_the_same_league(layout):
    league = teams_from_statistics("file", ROSTERS[layout])
    hbr, msa = league.teams
    assert [(team.name, len(team.players)) for team in league.teams] == [("HBR", 6), ("MSA", 5)]
    assert "Bo Lindqvarn" not in names(hbr.lineup(FORMATS["pro"]))
    assert (names(hbr) + names(msa)).count("Andre Quillfeather") == 1
    assert "Andre Quillfeather" in names(msa)
    assert ratings(league.teams) == ratings(CLEAN)
    assert bool(league.warnings) == ("cp1252" in layout)


def test_lost_letters_stay_lost_with_a_warning():
    league = teams_from_statistics("file", ROSTERS["semicolons-cp1252"])
    assert {"O?uz ?entepe", "Émile Roussard"} <= set(names(league.teams[0]))
    assert "lost letters to ?" in league.warnings[0]
    assert "O?uz ?entepe" in league.warnings[0]


def test_a_name_that_the_file_itself_garbles_gets_a_warning():
    [warning] = teams_from_statistics("file", edited("É", "Ã‰")).warnings
    assert warning.endswith("stay as they are: Ã‰mile Roussard")


SAME = {
    "tabs": lambda: saved(table(), "\t"),
    "bars": lambda: saved(table(), "|"),
    "all quoted": lambda: saved(table(), quoting=csv.QUOTE_ALL),
    "old Mac line ends": lambda: saved(table(), lineterminator="\r"),
    "decimal commas": lambda: saved(with_commas(table()), ";"),
    "quoted decimal commas": lambda: saved(with_commas(table())),
    "percent signs": lambda: saved(percents("%")),
    "percent signs and commas": lambda: saved(with_commas(percents(" %")), ";"),
    "percentages out of 100": lambda: saved(percents("")),
    "percentages for makes": lambda: saved(percents("%", without=["FG", "3P", "FT"])),
    "no percentages": lambda: saved(table(without=["FG%", "3P%", "FT%"])),
    "rebounds in two columns": lambda: saved(table(without=["TRB"])),
    "byte order mark": lambda: saved(table(), encoding="utf-8-sig"),
    "UTF-16": lambda: saved(table(), "\t", "utf-16"),
    "decomposed accents": lambda: edited("É", "E\u0301"),
    "header case": lambda: saved([[f" {heading.lower()} " for heading in HEADER], *ROWS]),
    "column order": lambda: saved([row[::-1] for row in table()]),
    "3PM taken for a time": lambda: edited(",3P,", ",3:00 PM,"),
    "title": lambda: saved([["sep=;"], ["Per game, 2031"], [], ["", "Shooting"], *table()], ";"),
    "blank and header rows": lambda: saved([HEADER, *ROWS[:3], [], [""] * 32, HEADER, *ROWS[3:]]),
    "a header in a new order": lambda: saved(
        [HEADER, *ROWS[:3], HEADER[::-1], *(row[::-1] for row in ROWS[3:])]
    ),
    "a row pasted twice": lambda: saved([*table(), ROWS[0]]),
    "team in another case": lambda: edited("HBR", "hbr."),
    "star after a name": lambda: edited("Adjetey", "Adjetey*"),
    "minutes and seconds": lambda: edited("34.8", "34:48"),
    "exponent": lambda: edited("34.8", "3.48E+01"),
    "totals": lambda: saved(totals()),
    "totals with 2,575": lambda: saved(totals("{:,}".format)),
    "totals with 2.575": lambda: saved(with_dots(with_commas(totals("{:_}".format))), ";"),
    "totals but for minutes": lambda: saved(totals(summed=SUMMED[1:])),
    "one season": lambda: in_seasons("2030-31"),
    "xlsx": lambda: workbook(Notes=[["From the league office"]], Players=[["2031"], *table()]),
    "xlsx of totals": lambda: workbook(Players=totals()),
}


def with_dots(rows):
    return [[cell.replace("_", ".") for cell in row] for row in rows]


@pytest.mark.parametrize("variation", SAME)
def test_a_file_as_people_save_it_gives_the_same_teams(variation):
    league = teams_from_statistics("file", SAME[variation]())
    assert (league.teams, league.warnings) == (CLEAN, [])


def per_36():
    return saved(totals(summed=["MP"]))


REFUSED = [
    (lambda: b"", "file: is empty"),
    (lambda: b"a,b\n1,2\n", "has no header row of basketball statistics"),
    (lambda: saved([HEADER]), "has a header, but no players"),
    (lambda: saved(table(without=["AST"])), "line 1: has no column for assists (AST or APG). Add"),
    (lambda: saved(table(without=["MP", "G"])), "games (G or GP), minutes (MP or MIN). Add them"),
    (lambda: edited("9.4", "lots"), 'line 2: AST of Dario Vukelić, "lots", is not a number'),
    (lambda: edited("9.4", "-9.4"), "is not a number from 0 up"),
    (lambda: edited("9.4", "NaN"), "line 2: AST of Dario Vukelić is missing"),
    (lambda: edited("9.4", "94"), "has 94 AST in 34.8 minutes a game"),
    (lambda: edited("34.8", "348"), "has 348 minutes a game"),
    (lambda: edited(",74,", ",7.4,"), "is no number of games"),
    (lambda: edited("8.1", "18.1"), "has more FG than FGA"),
    (lambda: edited(".460", "4.60"), "is more than 100%"),
    (lambda: edited("Dario Vukelić", "V" * 41), "line 2: the player's name must be plain text"),
    (lambda: edited("Dario Vukelić", "Vukelić, Dario"), "line 2: has 33 cells under 32 headings"),
    (lambda: edited(",74,74,", ",74,"), "line 2: has 31 cells under 32 headings"),
    (lambda: edited("Dario", '"Dario'), "line 2: a quotation mark here is never closed"),
    (lambda: edited(",PF,PTS", ",AST,PTS"), "two columns are headed AST"),
    (lambda: saved([*table(), *totals()[1:2]]), "minutes a game"),
    (lambda: saved([*totals()[:-2], ROWS[-2]]), "has averages, but most rows have season totals"),
    (lambda: saved([*table(), [*ROWS[0][:5], "60", *ROWS[0][6:]]]), "also on line 2, with other"),
    (lambda: saved([*table(), [*ROWS[0][:2], "23", "MSA", *ROWS[0][4:]]]), "several seasons"),
    (lambda: saved(totals(summed=set(SUMMED) - {"FTA", "FT"})), "its FT column has averages"),
    (lambda: b"MIME-Version: 1.0\n\n<table><tr><td>=C3=A9", "is a single-file web page"),
    (per_36, "as in a table per 36 minutes"),
    (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx or CSV"),
    (lambda: workbook(Players=table())[:900], "is damaged"),
    (lambda: b" " * 5_000_001, "is larger than 5 MB"),
    (lambda: saved([HEADER]) + b"\n" * 50_000, "more than 50,000 rows"),
]


@pytest.mark.parametrize(("content", "said"), REFUSED, ids=[said for _, said in REFUSED])
def test_a_refusal_names_its_cause(content, said):
    with pytest.raises(FileError, match=re.escape(said)):
        teams_from_statistics("file", content())


def short_season():
    rows = [[*row[:5], "2", *row[6:]] for row in ROWS[:-1]]
    return saved(table(lambda h, c, _: str(round(float(c))) if h in SUMMED else c, rows=rows))


@pytest.mark.parametrize(
    ("content", "option", "choices"),
    [
        (lambda: in_seasons("2029-30", "2030-31"), "season", ["2030-31", "2029-30"]),
        (lambda: workbook(Spring=table(), Fall=totals()), "sheet", ["Spring", "Fall"]),
        (short_season, "figures", ["averages", "totals"]),
    ],
)
def test_an_ambiguous_file_asks_and_is_then_read(content, option, choices):
    with pytest.raises(AmbiguousError) as asked:
        teams_from_statistics("file", content())
    assert (asked.value.option, asked.value.choices) == (option, choices)
    for choice in choices:
        teams = teams_from_statistics("file", content(), Picks(**{option: choice})).teams
        assert [set(names(team)) for team in teams] == [set(names(team)) for team in CLEAN]


@pytest.mark.parametrize("ending", [b"\r\n", b"\r"])
def test_a_team_file_is_known_by_its_content(ending):
    content = (SAMPLES / "team-2.toml").read_bytes()
    saved_otherwise = read_teams("file", content.replace(b"\n", ending), Picks())
    assert saved_otherwise == read_teams("team.toml", content, Picks())


def test_teams_and_questions_can_come_back_from_a_worker_process():
    league = read_teams("file", ROSTERS["semicolons-cp1252"], Picks())
    assert pickle.loads(pickle.dumps(league)) == league
    with pytest.raises(AmbiguousError) as asked:
        read_teams("file", in_seasons("2030", "2031"), Picks())
    back = pickle.loads(pickle.dumps(asked.value))
    assert (str(back), back.option, back.choices) == (str(asked.value), "season", ["2031", "2030"])


def test_a_season_that_is_not_there_is_refused():
    with pytest.raises(AmbiguousError, match='no season "1999"; choose one of 2030-31'):
        teams_from_statistics("file", in_seasons("2030-31"), Picks(season="1999"))


@pytest.mark.parametrize(
    ("rows", "sizes", "warning"),
    [
        (ROWS[:4] + ROWS[5:], [6, 5], "taken as traded, and put on the team of their last row"),
        (ROWS[::-1], [7, 4], "last row: Andre Quillfeather (HBR)"),
        (ROWS[:5] + ROWS[7:], [6, 4], "only row is for several teams and names none: Andre"),
        ([*ROWS, ["Source: the league office"]], [6, 5], "left out: line 16 (Source: the"),
        ([*ROWS, [*ROWS[0][:2], "35", "MSA", *ROWS[0][4:-1], ""]], [6, 6], None),
        ([[*ROWS[0][:10], ".900", *ROWS[0][11:]], *ROWS[1:]], [6, 5], "percentages disagree"),
        ([["1", f"P{n}", *ROWS[0][2:]] for n in range(22)], [20], "only its 20 with the most"),
        (ROWS[:2], [2], "cannot play every format: HBR"),
    ],
)
def test_what_had_to_be_decided_is_said(rows, sizes, warning):
    league = teams_from_statistics("file", saved([HEADER, *rows]))
    assert [len(team.players) for team in league.teams] == sizes
    assert warning in league.warnings[0] if warning else not league.warnings


def test_a_player_who_came_back_is_on_the_team_he_came_back_to():
    first, last = ([*ROWS[5][:5], games, *ROWS[5][6:]] for games in ("10", "20"))
    league = teams_from_statistics(
        "file", saved([HEADER, *ROWS[:5], first, ROWS[6], last, *ROWS[7:]])
    )
    assert "Andre Quillfeather" in names(league.teams[0])


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    chance, outcomes = random.Random(1), set()
    for _ in range(150):
        content = bytearray(ROSTERS[chance.choice(list(ROSTERS))])
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(content))
            content[at : at + chance.randrange(4)] = chance.choices(b'0,;."%\n\xff-:e9', k=2)
        try:
            teams_from_statistics("file", bytes(content))
            outcomes.add("read")
        except FileError as error:
            outcomes.add("refused" if str(error).isprintable() else error)
    assert outcomes == {"read", "refused"}
