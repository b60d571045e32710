"""Hints, and the review of a finished game."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter

from hexhoops.analysis.review.hints import Hint, hints
from hexhoops.server.errors import ForbiddenError, StaleError, StorageError
from hexhoops.server.http.routes.dependencies import TheLobby, TheRoom, TheVisitor
from hexhoops.server.puzzles.second_tries import SecondTries
from hexhoops.server.rooms.changes import moves
from hexhoops.server.workers.reviews import Reviewing

router = APIRouter(prefix="/games/{game_id}")


@router.get("/hint")
async def get_hints(lobby: TheLobby, room: TheRoom, visitor: TheVisitor) -> list[Hint]:
    """The best few choices, for the person who is asked."""
    state = room.state
    if not state.allows_help:
        raise ForbiddenError("There are no hints in a game by invitation or in a club league.")
    moves.check_turn(state, visitor, state.revision)
    return await lobby.services.turns.run(visitor.account, hints, state.match.state)


@router.post("/review")
async def poll_review(lobby: TheLobby, room: TheRoom, visitor: TheVisitor) -> Reviewing:
    """The first request starts it. Ask again until `review` is there.

    The costliest of the visitor's own decisions then come back to them as puzzles.
    """
    if not room.state.is_over:
        raise StaleError("A game can be reviewed once it is over.")
    services = lobby.services
    job = services.reviews.poll(visitor.account, room.state.id, room.state.revision, room.read)
    if job.review:
        with suppress(StorageError):  # which is no reason to withhold the review
            tries = SecondTries(services.database, visitor, room.state)
            await asyncio.to_thread(tries.note_review, job.review)
    return job
