"""What routes are handed."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from hexhoops.server.http.identity import Identities
from hexhoops.server.http.site import Site
from hexhoops.server.puzzles.services import PuzzleServices
from hexhoops.server.rooms.lobby import Lobby
from hexhoops.server.rooms.new_games import NewGames
from hexhoops.server.rooms.rematches import Rematches
from hexhoops.server.rooms.room import Room
from hexhoops.server.visitors import Visitor


async def _lobby(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.state.lobby
    return lobby


async def _new_games(connection: HTTPConnection) -> NewGames:
    new_games: NewGames = connection.state.new_games
    return new_games


async def _puzzles(connection: HTTPConnection) -> PuzzleServices:
    puzzles: PuzzleServices = connection.state.puzzles
    return puzzles


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


async def _identities(connection: HTTPConnection) -> Identities:
    identities: Identities = connection.state.identities
    return identities


async def cached_visitor(connection: HTTPConnection) -> Visitor:
    """Who is asking, as this server knew at its last check. It usually takes no query."""
    return await _visitor(connection, cached=True)


async def visitor_of(connection: HTTPConnection) -> Visitor:
    """Who is asking, as the database has it. It is read once for each request."""
    if not hasattr(connection.state, "visitor"):
        connection.state.visitor = await _visitor(connection, cached=False)
    visitor: Visitor = connection.state.visitor
    return visitor


async def _visitor(connection: HTTPConnection, cached: bool) -> Visitor:
    state, acting = connection.state, connection.scope.get("method", "GET") != "GET"
    identities = await _identities(connection)
    return await identities.visitor(state.cookie, state.address, acting, cached)


async def _owner(connection: HTTPConnection) -> AsyncIterator[str]:
    """Routes for teams and rulesets run in threads, of which a visitor gets one at a time."""
    visitor, lobby = await visitor_of(connection), await _lobby(connection)
    async with lobby.services.document_queue.slot(visitor.account):
        yield visitor.owner


async def _room(game_id: str, connection: HTTPConnection) -> Room:
    return await (await _lobby(connection)).current_room(game_id, await visitor_of(connection))


async def _rematches(connection: HTTPConnection) -> Rematches:
    lobby, new_games = await _lobby(connection), await _new_games(connection)
    return Rematches(lobby, new_games, await visitor_of(connection))


TheIdentities = Annotated[Identities, Depends(_identities)]
TheLobby = Annotated[Lobby, Depends(_lobby)]
TheNewGames = Annotated[NewGames, Depends(_new_games)]
ThePuzzles = Annotated[PuzzleServices, Depends(_puzzles)]
TheRematches = Annotated[Rematches, Depends(_rematches)]
TheSite = Annotated[Site, Depends(_site)]
TheVisitor = Annotated[Visitor, Depends(visitor_of)]
TheOwner = Annotated[str, Depends(_owner, scope="function")]
TheRoom = Annotated[Room, Depends(_room)]
