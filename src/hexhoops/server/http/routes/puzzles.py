"""The shipped puzzles, and second tries at the decisions of a finished game."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from hexhoops.engine.players import SIDES
from hexhoops.formats.records import Coaches
from hexhoops.rulebook import Chapter, chapters
from hexhoops.server.errors import StaleError
from hexhoops.server.http.routes.dependencies import (
    TheLobby,
    TheNewGames,
    ThePuzzles,
    TheRoom,
    TheVisitor,
)
from hexhoops.server.protocol.messages import Created
from hexhoops.server.protocol.puzzles import (
    JudgedPuzzle,
    JudgedTry,
    NextPuzzle,
    PlayOut,
    PosedPuzzle,
    PosedTry,
    PuzzleAnswer,
    PuzzleOverview,
)
from hexhoops.server.puzzles import second_tries
from hexhoops.server.puzzles.own_decisions import OwnDecision, own_decision
from hexhoops.server.puzzles.positions import PuzzlePosition, whole_choice
from hexhoops.server.puzzles.practice import Practice, position_of
from hexhoops.server.rooms.new_games import NewGames
from hexhoops.server.visitors import Visitor

router = APIRouter()

After = Annotated[int, Path(ge=0, le=10**9)]


async def _practice(lobby: TheLobby, visitor: TheVisitor) -> Practice:
    return Practice(lobby.services.database, visitor)


async def _position(lobby: TheLobby, visitor: TheVisitor, puzzle_id: str) -> PuzzlePosition:
    return await lobby.services.background.run(visitor.account, position_of, puzzle_id)


async def _decision(
    lobby: TheLobby, room: TheRoom, visitor: TheVisitor, after: After
) -> OwnDecision:
    if not room.state.is_over:
        raise StaleError("A decision can be tried again once its game is over.")
    return await lobby.services.files.run(visitor.account, own_decision, await room.read(), after)


ThePractice = Annotated[Practice, Depends(_practice)]
ThePosition = Annotated[PuzzlePosition, Depends(_position)]
TheDecision = Annotated[OwnDecision, Depends(_decision)]


@router.get("/puzzles")
async def get_puzzles(
    lobby: TheLobby, visitor: TheVisitor, practice: ThePractice
) -> PuzzleOverview:
    """Today's puzzle, the visitor's progress, and their own decisions that are due again."""
    return await lobby.services.background.run(visitor.account, practice.overview)


@router.get("/puzzles/next")
async def get_next_puzzle(
    lobby: TheLobby,
    visitor: TheVisitor,
    practice: ThePractice,
    theme: Annotated[str | None, Query(max_length=80)] = None,
) -> NextPuzzle:
    """It stays the same until the visitor answers a puzzle, or the day ends."""
    return await lobby.services.background.run(visitor.account, practice.next, theme)


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(
    lobby: TheLobby, visitor: TheVisitor, practice: ThePractice, puzzle_id: str
) -> PosedPuzzle:
    """A puzzle without its answer, and without odds."""
    return await lobby.services.background.run(visitor.account, practice.posed, puzzle_id)


@router.get("/puzzles/{puzzle_id}/rules")
async def get_rules_of_puzzle(
    lobby: TheLobby, visitor: TheVisitor, position: ThePosition
) -> list[Chapter]:
    """The rulebook, with this puzzle's numbers and readings."""
    return await lobby.services.background.run(visitor.account, chapters, position.config.rules)


@router.post("/puzzles/{puzzle_id}/answer")
async def answer_puzzle(
    lobby: TheLobby,
    puzzles: ThePuzzles,
    visitor: TheVisitor,
    practice: ThePractice,
    puzzle_id: str,
    answer: PuzzleAnswer,
) -> JudgedPuzzle:
    """Only the first answer to a puzzle on one day counts."""
    puzzles.answers.count(visitor.address)
    threads = lobby.services.background
    return await threads.run(visitor.account, practice.judged, puzzle_id, answer.lines)


@router.post("/puzzles/{puzzle_id}/game", status_code=201)
async def play_puzzle_out(
    new_games: TheNewGames, visitor: TheVisitor, position: ThePosition, wish: PlayOut
) -> Created:
    """Starts a game with a choice in the puzzle, and with dice of its own from there on."""
    return await _play_out(new_games, visitor, position, wish)


@router.get("/games/{game_id}/decisions/{after}")
async def get_decision(
    lobby: TheLobby, puzzles: ThePuzzles, visitor: TheVisitor, decision: TheDecision
) -> PosedTry:
    """The decision `after` so many lines of a finished game, as a puzzle."""
    puzzles.solves.warm_up()
    return await lobby.services.files.run(visitor.account, decision.posed)


@router.post("/games/{game_id}/decisions/{after}/answer")
async def answer_decision(
    lobby: TheLobby,
    puzzles: ThePuzzles,
    visitor: TheVisitor,
    room: TheRoom,
    decision: TheDecision,
    after: After,
    answer: PuzzleAnswer,
) -> JudgedTry:
    """The verdict says whether it is proven. A decision of the visitor's own comes back."""
    puzzles.answers.count(visitor.address)
    limit = lobby.services.limits.try_positions
    verdict = await puzzles.solves.run(visitor.account, decision.judged, answer.lines, limit)
    tries = second_tries.SecondTries(lobby.services.database, visitor, room.state)
    return await asyncio.to_thread(tries.note_try, after, decision.position.side(), verdict)


@router.post("/games/{game_id}/decisions/{after}/game", status_code=201)
async def play_decision_out(
    new_games: TheNewGames, visitor: TheVisitor, decision: TheDecision, wish: PlayOut
) -> Created:
    """Starts a game with another choice at that decision, and with dice of its own."""
    return await _play_out(new_games, visitor, decision.position, wish)


@router.delete("/games/{game_id}/decisions/{after}/comeback", status_code=204)
async def dismiss_comeback(
    lobby: TheLobby,
    visitor: TheVisitor,
    game_id: Annotated[str, Path(pattern="^[0-9a-f]{16}$")],
    after: After,
) -> None:
    """Keeps a decision from coming back to the visitor, until they miss it again."""
    await asyncio.to_thread(second_tries.dismiss, lobby.services.database, visitor, game_id, after)


async def _play_out(
    new_games: NewGames, visitor: Visitor, position: PuzzlePosition, wish: PlayOut
) -> Created:
    state = position.match().state
    actions = [*position.lead_in, *whole_choice(state, wish.lines)]
    coaches = Coaches(**{SIDES[1 - state.deciding]: wish.opponent})
    return Created(await new_games.play_on(visitor, position.config, actions, coaches, wish.orders))
