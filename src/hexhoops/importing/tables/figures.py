"""Reads the numbers in each row, and fills in those that follow from others."""

from hexhoops.importing.tables.headings import ATTEMPTS, TEXTS, heading
from hexhoops.importing.tables.numbers import Numbers, scale_of, share
from hexhoops.importing.tables.rows import Row
from hexhoops.importing.upload import Upload

Figures = dict[str, float]  # a row's numbers by their columns, whether totals or averages

ROUNDING = 0.051  # of an average with one decimal
_MOST_GAMES = 2000


def figures_of(upload: Upload, rows: list[Row]) -> list[Figures]:
    """Raises FileError for a figure that is missing or unreadable."""
    scales = {f"{made}%": scale_of(row.text(f"{made}%") for row in rows) for made in ATTEMPTS}
    # A spreadsheet with decimal commas leaves .454 as it is, so percentages show no decimal mark.
    others = {*TEXTS, *scales}
    numbers = Numbers(
        (cell for row in rows for key, cell in row.cells.items() if key not in others),
        (row.text("minutes") for row in rows),
    )
    table = [_figures(upload, row, numbers, scales) for row in rows]
    if _field_goals_are_twos(table):
        upload.note("by the points, its field goals are only the twos, and were read so")
        renamed = {"made": "twos_made", "shots": "twos", "made%": "twos_made%"}
        table = [{renamed.get(key, key): value for key, value in row.items()} for row in table]
    upload.warn(
        "percentages disagree with the makes and attempts, which were used",
        [row.text("player") for row, each in zip(rows, table, strict=True) if _at_odds(row, each)],
    )
    return table


def completed(figures: Figures) -> Figures:
    """Adds makes, field goals and rebounds, where the table has only percentages or their parts."""
    full = dict(figures)
    if "shots" not in full:
        full["shots"] = full["twos"] + full["threes"]
    for made, tried in ATTEMPTS.items():
        if made not in full and tried in full and (made != "made" or "made%" in full):
            full[made] = full.get(f"{made}%", 0) * full[tried]
    full.setdefault("made", full.get("twos_made", 0) + full["threes_made"])
    parts = full.get("offensive_rebounds", 0) + full.get("defensive_rebounds", 0)
    return {"rebounds": parts} | full


def _figures(upload: Upload, row: Row, numbers: Numbers, scales: dict[str, int]) -> Figures:
    figures = {}
    for column, cell in row.cells.items():
        if column in TEXTS or (not cell and _can_spare(row, column)):
            continue
        try:
            if not cell:
                raise ValueError("is missing; fill it in, with 0 for none")
            if column in scales:
                figures[column] = share(cell, scales[column])
            else:
                figures[column] = (numbers.minutes if column == "minutes" else numbers.count)(cell)
            if column == "games" and (figures[column] % 1 or figures[column] > _MOST_GAMES):
                raise ValueError("is no number of games")
        except ValueError as cause:
            if column not in scales and _can_spare(row, column):
                continue
            value = f', "{cell[:20]}",' if cell else ""
            whose = f"{heading(column)} of {row.text('player')[:40]}"
            raise upload.error(f"{whose}{value} {cause}", row.line) from None
    return figures


def _can_spare(row: Row, column: str) -> bool:
    if column.endswith("%"):
        made = column.removesuffix("%")
        return made in row.cells or not row.text(ATTEMPTS[made]).strip("0.,")
    return column == "points" or (column.endswith("_rebounds") and "rebounds" in row.cells)


def _field_goals_are_twos(table: list[Figures]) -> bool:
    """Some leagues head their twos FG. Then each three adds three points to them, and not one."""
    telling = [
        (row["points"] - 2 * row["made"] - row["free_throws_made"]) / row["threes_made"]
        for row in table
        if row.keys() >= {"points", "made", "shots", "free_throws_made"}
        and row.get("threes_made", 0) >= 0.5
    ]
    return sum(2.5 < worth < 3.5 for worth in telling) > max(0.8 * len(telling), 2)


def _at_odds(row: Row, figures: Figures) -> bool:
    summed = row.columns.summed
    return any(
        abs(figures[f"{made}%"] * figures[tried] - figures[made])
        > 2 * ROUNDING + 0.01 * figures[tried]
        for made, tried in ATTEMPTS.items()
        if figures.keys() >= {made, tried, f"{made}%"} and summed.get(made) == summed.get(tried)
    )
