"""Reads a text file of separated values as rows of text."""

import csv
import io
from itertools import islice

from hexhoops.formats.parsing.source import Source
from hexhoops.importing.files.grids import HEADER_WITHIN, Grid, headings_in, no_table, tidy
from hexhoops.importing.upload import MAX_ROWS, Upload

_SEPARATORS = ",;\t|"


def csv_grid(upload: Upload, content: bytes) -> Grid:
    """The file's rows, split at the separator that gives the most known headings."""
    source = Source.decode(upload.name, content)
    text, upload.is_windows_1252 = source.text, source.encoding == "cp1252"
    if not text.strip():
        raise upload.error("is empty")
    start = [line[:5000] for line in text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]]
    headings = {
        separator: headings_in([(0, line.split(separator)) for line in start])
        for separator in _SEPARATORS
    }
    separator = max(headings, key=lambda separator: headings[separator])
    if not headings[separator]:
        raise no_table(upload)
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
