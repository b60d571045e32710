"""The puzzle file: positions with their proven answers, as JSON, plain or in gzip."""

import gzip
import zlib
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.errors import FileError
from hexhoops.formats.free_boards import FreeBoard
from hexhoops.formats.notation import read_line
from hexhoops.formats.parsing.source import (
    DATA,
    MAX_FILE_BYTES,
    PlaceError,
    Source,
    Table,
    read_bytes,
)
from hexhoops.formats.upgrades import WRITTEN_BY_US, Upgrades, Versioned
from hexhoops.puzzles.solution import Choice, Solution
from hexhoops.puzzles.themes import ThemeName

KIND = "hexhoops-puzzles"
SHIPPED = DATA / "puzzles.json.gz"
MOST_DIFFICULT = 5


def actions_in(lines: str) -> list[Action]:
    """Of lines that are separated by commas. Raises NotationError."""
    return [read_line(line.strip()) for line in lines.split(",")] if lines else []


def joined(actions: Iterable[Action]) -> str:
    """Lines of notation, separated by commas."""
    return ", ".join(action.line for action in actions)


Lines = Annotated[str, AfterValidator(lambda lines: joined(actions_in(lines)))]


class Answer(Table):
    """The choices that have the same value, and the same play after them."""

    value: float = Field(ge=0, allow_inf_nan=False)
    keeps: float | None = Field(None, ge=0, le=1)
    then: Lines = ""
    choices: list[Lines] = Field(min_length=1)


class Puzzle(Table):
    """One decision, with all that is needed to judge any choice without solving."""

    id: str = Field(pattern="^[0-9a-f]{8}$", description="8 hexadecimal digits")
    theme: ThemeName
    difficulty: int = Field(ge=1, le=MOST_DIFFICULT)
    config: FreeBoard
    play: Lines = ""
    seconds: int = Field(ge=1)
    positions: int = Field(ge=0)
    answers: list[Answer] = Field(min_length=1)  # the best first

    @property
    def lines(self) -> list[Action]:
        """The decisions and dice from the start of the second to the puzzle's decision."""
        return actions_in(self.play)

    def state(self) -> State:
        """A new state that waits for the puzzle's decision."""
        state = self.config.start.to_state(self.config.terms)
        for action in self.lines:
            machine.apply(state, action)
        return state

    @cached_property
    def solution(self) -> Solution:
        """As the solver found it."""
        choices = [
            Choice(actions_in(lines), answer.value, actions_in(answer.then), answer.keeps)
            for answer in self.answers
            for lines in answer.choices
        ]
        return Solution(self.seconds, choices[0].value, self.positions, choices)


def answers_of(solution: Solution) -> list[Answer]:
    """A solution's choices as a file holds them."""
    alike: dict[tuple[float, float | None, str], list[str]] = {}
    for choice in solution.choices:
        key = (choice.value, choice.keeps, joined(choice.then))
        alike.setdefault(key, []).append(joined(choice.actions))
    return [
        Answer(value=value, keeps=keeps, then=then, choices=choices)
        for (value, keeps, then), choices in alike.items()
    ]


class PuzzleFile(Versioned):
    """The keys of a puzzle file."""

    upgrades = Upgrades("puzzle file")

    kind: Literal["hexhoops-puzzles"] = "hexhoops-puzzles"
    puzzles: list[Puzzle]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        first: dict[str, int] = {}
        for index, puzzle in enumerate(self.puzzles):
            if first.setdefault(puzzle.id, index) != index:
                raise PlaceError(("puzzles", index, "id"), f"two puzzles have the id {puzzle.id}")
        return self


def read_puzzles(path: Path) -> list[Puzzle]:
    """The puzzles in a file, checked key by key but not proven again."""
    source = Source.decode(str(path), _unpacked(path) if _is_packed(path) else read_bytes(path))
    tables = source.json("puzzle file")
    if not isinstance(tables, dict) or tables.get("kind") != KIND:
        raise source.error((), f'this is not a Hex Hoops puzzle file: its "kind" is not "{KIND}"')
    return source.check(PuzzleFile, tables, context=WRITTEN_BY_US).puzzles


def file_content(puzzles: Iterable[Puzzle], path: Path) -> bytes:
    """For a file of this name, with a line for each puzzle. It is the same every time."""
    rows = ",\n".join(puzzle.model_dump_json(exclude_none=True) for puzzle in puzzles)
    head = f'"kind":"{KIND}","version":{PuzzleFile.upgrades.current}'
    content = f'{{{head},"puzzles":[\n{rows}\n]}}\n'.encode()
    return gzip.compress(content, mtime=0) if _is_packed(path) else content


@cache
def shipped() -> dict[str, Puzzle]:
    """The puzzles that come with the game, by id."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED)}


def _is_packed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise FileError(f"{path}: is cut short, damaged, or not in gzip") from None
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}") from None
