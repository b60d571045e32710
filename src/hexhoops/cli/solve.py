"""`hexhoops solve`."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from hexhoops.engine.machine import waiting
from hexhoops.engine.players import SIDES
from hexhoops.engine.state import State
from hexhoops.errors import HexHoopsError, TooLargeError
from hexhoops.formats.scenarios import last_state

if TYPE_CHECKING:
    from hexhoops.puzzles import Choice, Solution

Limit = Annotated[
    int | None,
    Option(min=1, metavar="N", help="The most positions to examine.", show_default="3,000,000"),
]
Seconds = Annotated[
    int | None,
    Option(min=1, metavar="N", help="How far to look.", show_default="the shot clock"),
]

_TOO_LARGE = 3  # the exit status; 1 is for a file that cannot be used, and 2 for a wrong option
_SHOWN_VALUES = 8


def solve(
    file: Annotated[Path, Argument(metavar="FILE", help="A scenario.")],
    seconds: Seconds = None,
    limit: Limit = None,
    as_json: Annotated[bool, Option("--json", help="Print every choice as JSON.")] = False,
) -> None:
    """Prove the value of every choice where a scenario ends."""
    from hexhoops import puzzles

    try:
        state = last_state(file)
        solution = puzzles.solve(state, limit or puzzles.DEFAULT_LIMIT, seconds)
    except HexHoopsError as error:
        too_large = isinstance(error, TooLargeError)
        if as_json:
            typer.echo(json.dumps({"proven": False, "too_large": too_large, "error": str(error)}))
        typer.echo(error, err=True)
        raise typer.Exit(_TOO_LARGE if too_large else 1) from None
    typer.echo(json.dumps(_report(state, solution)) if as_json else _in_words(state, solution))


def _report(state: State, solution: "Solution") -> dict[str, Any]:
    from hexhoops.puzzles import goal

    return {
        "proven": True,
        "goal": _named(goal(state, solution.seconds)),
        "waiting": waiting(state),
        "offense": SIDES[state.offense],
        "seconds": solution.seconds,
        "positions": solution.positions,
        "value": solution.value,
        "choices": [
            {
                "lines": choice.lines,
                "value": choice.value,
                "best": solution.is_right(choice),
                "then": [action.line for action in choice.then],
            }
            for choice in solution.choices
        ],
    }


def _in_words(state: State, solution: "Solution") -> str:
    from hexhoops.puzzles import goal, reason, reply_to

    rows = [
        goal(state, solution.seconds),
        "",
        f"Proven over {solution.positions:,} positions: {solution.value:.3f} points.",
    ]
    alike: dict[str, list[Choice]] = {}
    for choice in solution.choices:
        alike.setdefault(f"{choice.value:.3f}", []).append(choice)
    groups = list(alike.items())
    for value, (first, *equals) in groups[:_SHOWN_VALUES]:
        lines = ", ".join(first.lines) + (f" and {len(equals)} more" if equals else "")
        reply = reply_to(state, first)
        rows.append(f"  {value}  {lines:<34}{reply.text if reply else ''}".rstrip())
    if rest := sum(len(choices) for _, choices in groups[_SHOWN_VALUES:]):
        rows.append(f"  {rest} worse; --json lists every choice.")
    if solution.choices:
        rows += ["", reason(state, solution, solution.best)]
    return _named("\n".join(rows))


def _named(text: str) -> str:
    """A scenario's players have only their ids, and its teams only their sides."""
    return re.sub(r"\{(\w+)\}", lambda tag: tag[1].title() if tag[1] in SIDES else tag[1], text)
