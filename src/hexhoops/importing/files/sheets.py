"""What all kinds of file share: tidy cells, and the choice among several tables."""

from hexhoops.errors import FileError
from hexhoops.importing.tables.headers import Grid, best_header, first_figures
from hexhoops.importing.tables.needs import lacking
from hexhoops.importing.upload import Upload, some_of

LONGEST_CELL = 200  # characters; far more than any name or number has


def picked_sheet(upload: Upload, tops: dict[str, Grid]) -> str:
    """Of the tables that start with these rows, the one of statistics, or the one picked."""
    headers = {name: best_header(top) for name, top in tops.items()}
    possible = [name for name in tops if headers[name]] or [
        name for name, top in tops.items() if first_figures(top) is not None
    ]
    if not possible:
        raise no_table(upload)
    offered = [name for name in possible if not lacking(headers[name])] or possible
    wanted = upload.picks.sheet
    picked = offered if wanted is None else [n for n in tops if n.casefold() == wanted.casefold()]
    if len(picked) != 1:
        cause = "has several sheets" if picked else f'has no sheet "{wanted}"'
        cause += " of statistics" if any(headers.values()) else ", and no header row that is known"
        raise upload.ambiguous(f"{cause}; choose one of {some_of(offered)}", "sheet", offered)
    upload.sheet = picked[0] if offered[1:] else None
    return picked[0]


def no_table(upload: Upload) -> FileError:
    """The refusal of a file with neither known headings nor rows of figures."""
    return upload.error(
        "has no header row of basketball statistics. It needs one with headings such as Player, "
        "Team, G, MP, FGA and AST, in a CSV or .xlsx file or a web page"
    )


def tidy(cell: str) -> str:
    """A cell's text without invisible characters or extra spaces."""
    return " ".join(cell.replace("\ufeff", "").replace("\u200b", "").split())
