"""Starting, listing, exporting, importing and deleting games."""

import asyncio
import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hexhoops.engine.players import SIDES
from hexhoops.files.reading import MAX_FILE_BYTES, Source
from hexhoops.saving import record_of, result_of
from hexhoops.server.messages import Created, NewGame, Replay, game_info
from hexhoops.server.routes.shared import TheLobby, TheRoom
from hexhoops.server.storage import Listed

router = APIRouter(prefix="/games")


@dataclass
class RecordAgainst:
    """The finished games that a person played here against one computer coach."""

    coach: str
    wins: int = 0
    losses: int = 0
    draws: int = 0


@dataclass(frozen=True)
class Games:
    games: list[Listed]
    records: list[RecordAgainst]


@router.get("")
async def list_games(lobby: TheLobby) -> Games:
    games = await asyncio.to_thread(lobby.services.storage.games)
    records = {coach: RecordAgainst(coach) for coach in lobby.services.opponents}
    for game in games:
        computers = {side: coach for side in SIDES if (coach := getattr(game.coaches, side))}
        if game.result and not game.imported and len(computers) == 1:
            [(side, coach)] = computers.items()
            record = records.setdefault(coach, RecordAgainst(coach))
            record.draws += game.result.winner is None
            record.losses += game.result.winner == side
            record.wins += game.result.winner not in (None, side)
    return Games(games, list(records.values()))


@router.post("", status_code=201)
async def new_game(lobby: TheLobby, wish: NewGame) -> Created:
    return Created(await lobby.new_game(wish))


@router.post("/import", status_code=201)
async def import_game(
    lobby: TheLobby, request: Request, name: Annotated[str, Query(max_length=255)] = "game file"
) -> Created:
    """The body is a game file, and `name` is what messages call it."""
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_FILE_BYTES:
            break
    return Created(await lobby.import_game(Source.decode(name, bytes(content))))


@router.post("/{game_id}/rematch", status_code=201)
async def rematch(lobby: TheLobby, game_id: str) -> Created:
    return Created(await lobby.rematch(game_id))


@router.get("/{game_id}/export")
async def export_game(room: TheRoom) -> Response:
    match = room.saved.match
    title = f"{match.fixture.home.name} {match.fixture.away.name} {room.saved.id[:6]}"
    name = "-".join(re.findall("[a-z0-9]+", title.lower()))
    return Response(
        record_of(match, room.saved.coaches).to_json(),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}.hexhoops.json"'},
    )


@router.get("/{game_id}/replay")
async def get_replay(room: TheRoom) -> Replay:
    saved = room.saved
    info = game_info(saved.id, saved.match.fixture, saved.coaches)
    return Replay(info, room.moments(), result_of(saved.match), room.box_score())


@router.delete("/{game_id}", status_code=204)
async def delete_game(lobby: TheLobby, game_id: str) -> None:
    await lobby.delete(game_id)
