"""A table as rows of text, whichever kind of file it came from."""

from hexhoops.errors import FileError
from hexhoops.importing.tables.columns import columns_in
from hexhoops.importing.upload import Upload

HEADER_WITHIN = 100  # rows

Grid = list[tuple[int, list[str]]]  # each row's line, and its cells


def headings_in(grid: Grid) -> int:
    """How many known headings the best of the first rows has."""
    return max((len(columns_in(cells)) for _, cells in grid[:HEADER_WITHIN]), default=0)


def no_table(upload: Upload) -> FileError:
    """The refusal of a file in which no header was found."""
    return upload.error(
        "has no header row of basketball statistics. It needs one with headings such as Player, "
        "Team, G, MP, FGA and AST, in a CSV or .xlsx file"
    )


def tidy(cell: str) -> str:
    """A cell's text without invisible characters or extra spaces."""
    return " ".join(cell.replace("\ufeff", "").replace("\u200b", "").split())
