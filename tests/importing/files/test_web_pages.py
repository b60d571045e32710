import pytest

from hexhoops.errors import FileError
from hexhoops.importing import AmbiguousError, Picks
from hexhoops.importing.any_file import read_teams

from helpers.seasons import AVERAGES, TOTALS, USUAL, assert_is_the_season, laid_out, read
from helpers.web_pages import OVERSIZED_PAGES, page, table_of

ROWS = laid_out(AVERAGES)
TABLE = table_of(ROWS)
MARKED_UP = '<td class="x" data-tip="<b>A</b>">\n <a href="#">{}</a><sup>1</sup>&nbsp;</td>'


def with_merged_teams():
    def merged(row):
        first = "Ansel" in row["Player"]
        return f"{row['Player']}<td rowspan=5>{row['Team']}" if first else row["Player"]

    header, *rows = laid_out(AVERAGES, USUAL.replace(" Team", ""), Player=merged)
    groups = '<table><tr><th colspan="4"></th><th colspan="11">Per game</th>'
    return page(table_of([[header[0], "Team", *header[1:]], *rows], start=groups))


def as_excel_2003():
    table = table_of(ROWS, '<Cell><Data ss:Type="String">{}</Data></Cell>', "<Row>{}</Row>")
    table = table.replace("<Row><Cell>", '<Row><Cell ss:Index="2">', 3)
    table = table.replace("<Row><Cell>", "<Row><Cell/><Cell>")
    return f'<?xml version="1.0"?><Workbook><Worksheet ss:Name="A">{table}</Workbook>'.encode()


PAGES = {
    "a table alone": lambda: TABLE.encode(),
    "under a heading": lambda: f"<h2>Players, 2031</h2>{TABLE}".encode(),
    "under plain words": lambda: f"Players<br>\n{TABLE}".encode(),
    "no end tags": lambda: page(table_of(ROWS, "<TD>{}", "<TR>{}")),
    "links and footnotes": lambda: page(table_of(ROWS, MARKED_UP).replace("É", "&Eacute;")),
    "UTF-16": lambda: page(TABLE).decode().encode("utf-16"),
    "within a layout": lambda: page(f"<table><tr><td>A<td>{TABLE}</table><script><td></script>"),
    "beside a roster": lambda: page(table_of(laid_out(AVERAGES, "Player Team G MP")) + TABLE),
    "merged cells": with_merged_teams,
    "Excel 2003": as_excel_2003,
}  # fmt: skip


@pytest.mark.parametrize("kind", PAGES)
def test_a_page_gives_the_true_averages(kind):
    players, warnings = read(PAGES[kind]())
    assert_is_the_season(players)
    assert not warnings


def test_several_tables_are_offered_by_their_titles():
    totals = table_of(laid_out(TOTALS), start="<table><caption>Totals</caption>")
    content = page(f"<h2>Per game</h2>{TABLE}{totals}{TABLE}")
    with pytest.raises(AmbiguousError) as asked:
        read(content)
    assert asked.value.choices == ["Per game", "Totals", "Table 3"]
    assert_is_the_season(read(content, sheet="totals")[0])


def test_a_page_is_not_taken_for_a_team_file():
    content = f"<html><meta\nname=ProgId content=Excel.Sheet>{TABLE}".encode()
    assert len(read_teams("stats.xls", content, Picks()).teams) == 2


@pytest.mark.parametrize(
    ("content", "said"),
    [(page("<p>Loading…"), "without a table"), (page(TABLE)[:-300], "cut short inside a table")],
    ids=["no table", "cut short"],
)
def test_a_page_without_a_whole_table_is_refused(content, said):
    with pytest.raises(FileError, match=said):
        read(content)


@pytest.mark.parametrize("shape", OVERSIZED_PAGES)
def test_an_oversized_page_is_refused_with_its_cause(shape):
    make, cause = OVERSIZED_PAGES[shape]
    with pytest.raises(FileError, match=cause):
        read(make(1))
