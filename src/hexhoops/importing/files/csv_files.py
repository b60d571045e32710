"""Reads a text file of separated values as rows of text."""

import csv
import io
import re
from itertools import islice

from hexhoops.importing.files.sheets import tidy
from hexhoops.importing.tables.headers import HEADER_WITHIN, Grid, best_header, numbers_in
from hexhoops.importing.upload import MAX_ROWS, Upload

_SEPARATORS = ",;\t|"
_GAP = re.compile(r" {2,}")  # between columns that are lined up with spaces


def csv_grid(upload: Upload, text: str) -> Grid:
    """The file's rows, split at the separator that gives the most known headings, or numbers."""
    start = [line[:5000] for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]]
    separator = max(_SEPARATORS, key=lambda separator: _fit(start, separator))
    headings, numbers = _fit(start, separator)
    if not headings and _fit([_GAP.sub("\t", line) for line in start], "\t") > (0, 2 * numbers):
        text, separator = _GAP.sub("\t", "\n".join(map(str.strip, text.split("\n")))), "\t"
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    grid: Grid = []
    line = 1
    try:
        for cells in islice(reader, MAX_ROWS + 1):
            # An unclosed quotation mark makes one cell of the rows that follow it.
            if any("\n" in cell and cell.count(separator) > 10 for cell in cells):
                raise csv.Error
            grid.append((line, [tidy(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise upload.error("a quotation mark here is never closed; remove it", line) from None
    if len(grid) > MAX_ROWS:
        raise upload.error(f"has more than {MAX_ROWS:,} rows; keep just the season that you want")
    return grid


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    rows = [[cell.strip(' "') for cell in line.split(separator)] for line in lines]
    # Splitting 1,5;2,5 at its commas leaves pieces such as 5;2, which are no numbers.
    return len(best_header([(0, row) for row in rows])), sum(map(numbers_in, rows))
