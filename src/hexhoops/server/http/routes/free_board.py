"""The free board. Nothing is stored: a board travels whole, in a body or in its link."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from hexhoops.analysis.free_board import BoardStudy, fresh_board, study
from hexhoops.formats.free_boards import FreeBoard, board_of_scenario, read_link
from hexhoops.formats.game_formats import FormatName
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.records import Coaches
from hexhoops.server.errors import ForbiddenError
from hexhoops.server.http.routes.dependencies import (
    TheLobby,
    TheOwner,
    ThePuzzles,
    TheRoom,
    TheVisitor,
)
from hexhoops.server.http.routes.editing import checked
from hexhoops.server.http.routes.transfer import FileName, toml_download
from hexhoops.server.protocol.messages import GameInfo, game_info
from hexhoops.server.protocol.puzzles import SolvedBoard
from hexhoops.server.puzzles.proofs import solved_board
from hexhoops.server.workers import whole_games

router = APIRouter()

Link = Annotated[str, Query(max_length=8000)]
Id = Annotated[str, Query(max_length=80)]


@dataclass(frozen=True)
class StudiedBoard:
    """A free board, its link, and the odds of all that can be played on it."""

    board: FreeBoard
    link: str
    game: GameInfo
    study: BoardStudy


@dataclass(frozen=True)
class BoardLink:
    """A free board as a link, and what it could not hold of its source."""

    link: str
    warnings: list[str]


@router.get("/board")
async def open_board(lobby: TheLobby, visitor: TheVisitor, link: Link) -> StudiedBoard:
    """The board that a link holds."""
    return await lobby.services.prompts.run(visitor.account, _studied, link)


@router.post("/board")
async def study_board(lobby: TheLobby, visitor: TheVisitor, board: dict[str, Any]) -> StudiedBoard:
    """The body is a FreeBoard."""
    return await open_board(lobby, visitor, checked(FreeBoard, "board", board).to_link())


@router.post("/board/solve")
async def solve_board(
    lobby: TheLobby, puzzles: ThePuzzles, visitor: TheVisitor, link: Link
) -> SolvedBoard:
    """The best choices with their proven values. A position that is too large is refused."""
    limit = lobby.services.limits.solve_positions
    return await puzzles.solves.run(visitor.account, solved_board, link, limit)


@router.get("/board/new")
def new_board(
    lobby: TheLobby,
    owner: TheOwner,
    format: FormatName = "street",
    home: Id = "herons",
    away: Id = "coyotes",
) -> BoardLink:
    """Two teams, set up for a possession."""
    config = lobby.services.documents.config(owner, format, home, away, None)
    return BoardLink(fresh_board(config).to_link(), [])


@router.get("/board/export")
def export_board(link: Link) -> Response:
    """The board as a scenario file."""
    board = read_link(link)
    return toml_download(board.to_scenario(), f"{board.home.name} {board.away.name}", "scenario")


@router.post("/board/import")
async def import_board(
    lobby: TheLobby, visitor: TheVisitor, request: Request, name: FileName = "scenario"
) -> BoardLink:
    """The body is a scenario file."""
    return await lobby.services.files.run(visitor.account, _imported, name, await request.body())


@router.get("/games/{game_id}/board")
async def get_board_of_game(
    lobby: TheLobby, visitor: TheVisitor, room: TheRoom, after: Annotated[int, Query(ge=0)]
) -> BoardLink:
    """The start of the second that a game is in `after` so many lines.

    A game by invitation is refused until it is over, since a board can be played on with hints.
    """
    if not room.state.allows_help:
        raise ForbiddenError("A game by invitation opens on the free board once it is over.")
    files, game = lobby.services.files, await room.read()
    return BoardLink(await files.run(visitor.account, whole_games.board_link, game, after), [])


def _studied(link: str) -> StudiedBoard:
    board = read_link(link)
    return StudiedBoard(board, board.to_link(), game_info("", board, Coaches()), study(board))


def _imported(name: str, content: bytes) -> BoardLink:
    board, warnings = board_of_scenario(Source.decode(name, content))
    return BoardLink(board.to_link(), warnings)
