"""How the CPU time and peak memory of `hexhoops teams import` grow with a file, up to its limits.

Run it as `PYTHONPATH=tests python benchmarks/import_scaling.py [SHAPE…]`, on Linux.
"""

import sys
import tempfile
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from oversized_workbooks import measure

from helpers.seasons import AVERAGES, LOG, USUAL, as_text, laid_out
from helpers.web_pages import page, table_of
from helpers.workbooks import packed

PARTS = (8, 2, 1)  # of the most rows


def _season(rows: int, team_size: int = 15, names: int = 10**6) -> list[list[object]]:
    players = [
        AVERAGES[n % 10] | {"Player": f"Player Number {n % names}", "Team": f"T{n // team_size}"}
        for n in range(rows)
    ]
    return list(laid_out(players, f"{USUAL} 2P 2PA ORB DRB PTS"))


def _log(rows: int) -> list[list[object]]:
    games = [
        LOG[n % 200]
        | {"Player": f"Player Number {n // 80}", "Team": f"T{n // 1200}"}
        | {"Date": LOG[0]["Date"] + timedelta(n % 80)}
        for n in range(rows)
    ]
    return list(laid_out(games, USUAL.replace(" G ", " Date ") + " 2P 2PA ORB DRB PTS"))


def _workbook(table: list[list[object]]) -> bytes:
    def cell(value: object) -> str:
        if isinstance(value, int | float):
            return f"<c><v>{value}</v></c>"
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>'

    return bytes(packed("".join(f"<row>{''.join(map(cell, row))}</row>" for row in table)))


# The most rows that the limits allow, and the file of so many.
SHAPES: dict[str, tuple[int, Callable[[int], bytes]]] = {
    "season": (49_000, lambda rows: as_text(_season(rows))),
    "one team each": (49_000, lambda rows: as_text(_season(rows, team_size=1))),
    "one name": (49_000, lambda rows: as_text(_season(rows, team_size=1, names=1))),
    "game log": (49_000, lambda rows: as_text(_log(rows))),
    "workbook": (49_000, lambda rows: _workbook(_log(rows))),
    "web page": (3_500, lambda rows: page(table_of(_season(rows)))),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table"
        for shape in sys.argv[1:] or SHAPES:
            most, make = SHAPES[shape]
            for rows in (most // part for part in PARTS):
                size = path.write_bytes(make(rows))
                measure(f"{shape}, {rows:,}, {size / 1e6:.1f} MB", path)
