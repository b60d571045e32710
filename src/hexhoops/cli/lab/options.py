"""The options that `sim` and the lab's commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

_COACH = "A built-in coach, or a class in a file: my_bot.py:MyCoach."
_BOARD_URL = "The server whose free board the report's examples link to."

Games = Annotated[int, Option(min=1, metavar="N", help="How many to play.")]
GamesEach = Annotated[int, Option(min=2, metavar="N", help="How many to play with each.")]
Format = Annotated[str, Option(metavar="NAME", help="duel, street or pro.")]
Coach = Annotated[str, Option(metavar="COACH", help=_COACH)]
Team = Annotated[str | None, Option(metavar="TEAM", help="A built-in team or a team file.")]
Rules = Annotated[Path | None, Option(metavar="FILE", help="A ruleset.")]
Seed = Annotated[int | None, Option(metavar="S", help="Repeats a run exactly.")]
Jobs = Annotated[
    int | None,
    Option(min=1, max=1024, metavar="N", help="Processes to play in.", show_default="all cores"),
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
]
DecisionSeconds = Annotated[
    float,
    Option(
        min=0,
        max=86_400,
        metavar="SECONDS",
        help="How long a bot may take over a decision. 0 is no limit, as a debugger needs.",
    ),
]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="Write a report to read.")]
Csv = Annotated[Path | None, Option(metavar="FILE.csv", help="Write a row for each game.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
PlayerCsv = Annotated[
    Path | None, Option(metavar="FILE.csv", help="Write a row for each player in each game.")
]
Save = Annotated[
    Path | None,
    Option(metavar="FOLDER", help="Keep each game as a file, to replay in the browser."),
]
BoardUrl = Annotated[
    str | None,
    Option(metavar="URL", help=_BOARD_URL, show_default="where `hexhoops` serves by default"),
]
Players = Annotated[bool, Option("--players", help="Print each player's measures too.")]
AllPairings = Annotated[
    bool, Option("--all-pairings", help="Play each built-in team at home to each of the others.")
]
