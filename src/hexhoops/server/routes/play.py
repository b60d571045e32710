"""Playing one game."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect

from hexhoops.errors import HexHoopsError
from hexhoops.server.messages import Acknowledged, AtRevision, Choice, Message, NewOrders, Snapshot
from hexhoops.server.room import Listener
from hexhoops.server.routes.shared import TheLobby, TheRoom

_GONE = 4404  # a close code after which the client does not reconnect
_LONGEST_REASON = 120

router = APIRouter(prefix="/games/{game_id}")


@router.get("")
async def get_game(room: TheRoom) -> Snapshot:
    return room.snapshot()


@router.post("/play")
async def play(room: TheRoom, choice: Choice) -> Acknowledged:
    """Answers once the choice and the dice that follow it are stored."""
    await room.play(choice)
    return Acknowledged(room.saved.revision)


@router.post("/undo")
async def undo(room: TheRoom, at: AtRevision) -> Acknowledged:
    await room.undo(at.revision)
    return Acknowledged(room.saved.revision)


@router.put("/orders")
async def give_orders(room: TheRoom, new: NewOrders) -> Acknowledged:
    await room.give_orders(new.side, new.orders)
    return Acknowledged(room.saved.revision)


@router.get("/live", status_code=426, responses={200: {"model": Message}})
async def live_needs_a_socket(game_id: str) -> Response:
    """A WebSocket that sends a snapshot, and then every update and prompt."""
    return Response(status_code=426, headers={"Upgrade": "websocket"})


@router.websocket("/live")
async def live(socket: WebSocket, game_id: str, lobby: TheLobby) -> None:
    await socket.accept()
    try:
        room = await lobby.room(game_id)
    except HexHoopsError as error:
        reason = str(error).encode()[-_LONGEST_REASON:].decode(errors="ignore")
        await socket.close(_GONE, reason)
        return
    with room.listen() as listener:
        sender = asyncio.create_task(_send(socket, listener))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sender.cancel()


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the browser left first
        while message := await listener.get():
            await socket.send_text(message)
        await socket.close()
