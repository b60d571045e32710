import csv
import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from hexhoops.errors import FileError
from hexhoops.importing import ColumnsError, teams_from_statistics

from helpers.bad_input import SAMPLES
from helpers.seasons import AVERAGES, TOTALS, assert_is_the_season, laid_out, read
from helpers.workbooks import OVERSIZED, inline_rows, packed, prefixed

CONTENT = (SAMPLES / "rosters" / "reference-style.csv").read_bytes()
TABLE = list(csv.reader(CONTENT.decode().splitlines()))
CLEAN = teams_from_statistics("file", CONTENT).teams


def with_the_third_row_at(line):
    far_off = inline_rows(TABLE[2:3]).replace("<row>", f'<row r="{line}">')
    return packed(inline_rows(TABLE[:2] + TABLE[3:]) + far_off)


@pytest.mark.parametrize("shape", OVERSIZED)
def test_an_oversized_workbook_is_refused_with_its_cause(shape):
    make, cause = OVERSIZED[shape]
    with pytest.raises(FileError, match=cause):
        teams_from_statistics("file", make(1))


@pytest.mark.parametrize(
    "make",
    [
        lambda: prefixed(inline_rows(TABLE)),
        lambda: with_the_third_row_at(1_048_576),
        lambda: packed(inline_rows(TABLE) + '<row s="0"/>' * 2_000),
        lambda: packed(inline_rows(TABLE), parts={"xl/media/image1.png": bytes(1_000_000)}),
        lambda: packed(inline_rows(TABLE), parts={"xl/calcChain.xml": "<c/>" * 200_000}),
    ],
)
def test_an_odd_workbook_within_the_limits_gives_the_same_teams(make):
    assert teams_from_statistics("file", make()).teams == CLEAN


def test_a_row_that_no_spreadsheet_has_is_not_silently_left_out():
    with pytest.raises(FileError, match="has a cell below row 1,048,576"):
        teams_from_statistics("file", with_the_third_row_at(4_000_000_000))


def test_packing_whose_size_cannot_be_bounded_is_refused():
    with pytest.raises(FileError, match=r"no \.xlsx workbook"):
        teams_from_statistics("file", packed(inline_rows(TABLE), method=zipfile.ZIP_BZIP2))


def saved(rows, number_format, epoch=None):
    book, content = Workbook(), io.BytesIO()
    book.epoch = epoch or book.epoch
    for row in rows:
        book.active.append(row)
    for cell in book.active["D"][1:]:
        cell.number_format = number_format
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("rows", [AVERAGES, TOTALS], ids=["averages", "totals"])
@pytest.mark.parametrize(
    ("number_format", "in_a_day", "epoch"),
    [
        ("[h]:mm:ss", 24, None),  # 34:12 typed into a cell is 34 hours
        ("h:mm", 24, None),
        ("h:mm", 24, CALENDAR_MAC_1904),
        ("mm:ss", 24 * 60, None),
        ("[mm]:ss", 24 * 60, None),
    ],
)
def test_minutes_that_became_a_time_are_minutes(rows, number_format, in_a_day, epoch):
    table = laid_out(rows, MP=lambda row: row["MP"] / in_a_day)
    assert_is_the_season(read(saved(table, number_format, epoch))[0])


def test_the_columns_of_a_sheet_with_unknown_headings_can_be_pointed_out():
    header, *rows = laid_out(AVERAGES)
    content = saved([[f"Feld {n}" for n in range(len(header))], *rows], "0.0")
    with pytest.raises(ColumnsError):
        read(content)
    picks = tuple(f"{heading}=Feld {n}" for n, heading in enumerate(header))
    assert_is_the_season(read(content, columns=picks)[0])
