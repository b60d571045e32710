"""What routes are handed."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from hexhoops.server.lobby import Lobby
from hexhoops.server.room import Room


async def _lobby(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.state.lobby
    return lobby


TheLobby = Annotated[Lobby, Depends(_lobby)]


async def _room(game_id: str, lobby: TheLobby) -> Room:
    return await lobby.room(game_id)


TheRoom = Annotated[Room, Depends(_room)]
