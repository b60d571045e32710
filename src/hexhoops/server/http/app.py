"""The web application: the API under /api, and the client for every other path."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware

from hexhoops.errors import HexHoopsError
from hexhoops.server.errors import refusal
from hexhoops.server.http.client import add_client
from hexhoops.server.http.identity import Identities
from hexhoops.server.http.middleware import RequestGuard
from hexhoops.server.http.play_shortcut import PlayShortcut
from hexhoops.server.http.routes import (
    catalog,
    coaching,
    free_board,
    games,
    health,
    invitations,
    kit,
    leagues,
    live,
    play,
    profile,
    puzzles,
    ratings,
    rulesets,
    team_imports,
    teams,
)
from hexhoops.server.http.routes.editing import InvalidFieldError, refuse_field
from hexhoops.server.http.site import Site
from hexhoops.server.leagues.acting import Acting
from hexhoops.server.leagues.changing import Leagues
from hexhoops.server.leagues.computer import ComputerGames
from hexhoops.server.leagues.transfer import Transfer
from hexhoops.server.protocol.messages import Refused
from hexhoops.server.puzzles.services import PuzzleServices
from hexhoops.server.rooms.lobby import Lobby
from hexhoops.server.rooms.new_games import NewGames
from hexhoops.server.rooms.services import Services
from hexhoops.server.rooms.upkeep import Upkeep


def create_app(services: Services, site: Site, seed: int | None = None) -> FastAPI:
    """The application closes its services when it ends."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        lobby = Lobby(services)
        services.prompts.warm_up()
        identities = Identities(lobby, site)
        all_leagues = Leagues(lobby)
        acting = Acting(all_leagues, seed)
        puzzle_services = PuzzleServices(services.limits)
        async with (
            Upkeep(lobby).running(),
            identities.following(),
            ComputerGames(all_leagues).running(),
            puzzle_services.running(),
        ):
            yield {
                "lobby": lobby,
                "new_games": NewGames(lobby, seed),
                "leagues": all_leagues,
                "league_acting": acting,
                "league_transfer": Transfer(all_leagues, acting),
                "puzzles": puzzle_services,
                "site": site,
                "identities": identities,
                "socket_limiter": live.SocketLimiter(services.limits),
            }

    app = api(lifespan=lifespan)
    add_client(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(PlayShortcut)
    app.add_middleware(RequestGuard, site=site, limits=services.limits)
    return app


def api(**options: Any) -> FastAPI:
    """The routes alone, which is enough for their schema."""
    app = FastAPI(
        title="Hex Hoops",
        version=version("hexhoops"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages load scripts from another host
        redoc_url=None,
        separate_input_output_schemas=False,
        responses={"4XX": {"model": Refused}, 422: {"model": Refused}, 503: {"model": Refused}},
        exception_handlers={
            HexHoopsError: _refused,
            InvalidFieldError: refuse_field,
            RequestValidationError: _malformed,
        },
        **options,
    )
    for routes in (
        play,
        live,
        games,
        invitations,
        profile,
        leagues,
        coaching,
        puzzles,
        catalog,
        team_imports,
        teams,
        ratings,
        rulesets,
        free_board,
        kit,
        health,
    ):
        app.include_router(routes.router, prefix="/api")
    return app


async def _refused(_: Request, error: HexHoopsError) -> Response:
    return refusal(error)


async def _malformed(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return refusal(HexHoopsError(f"{'.'.join(map(str, first['loc'])):.200}: {first['msg']}"))
