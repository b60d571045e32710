"""The web application: the API under /api, and the client for every other path."""

import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from hexhoops.coaches.levels import LEVELS
from hexhoops.coaches.loading import coach_named, short_name
from hexhoops.errors import HexHoopsError
from hexhoops.server import jobs
from hexhoops.server.errors import STATUS_CODES
from hexhoops.server.gate import Gate
from hexhoops.server.lobby import Lobby
from hexhoops.server.messages import Refused
from hexhoops.server.room import Services
from hexhoops.server.routes import games, library, play
from hexhoops.server.storage import Storage
from hexhoops.server.workers import Workers

STATIC = Path(__file__).with_name("static")

# More than the cores, so that the system shares them out and no game queues behind another.
_WORKERS = max(8, 2 * (os.cpu_count() or 1))
_MOST_WORKERS = 60  # Windows allows no more


def create_app(
    data: Path, bots: Sequence[str] = (), local: bool = True, seed: int | None = None
) -> FastAPI:
    """Raises HexHoopsError if the data folder or one of the bots cannot be used."""
    opponents = _opponents(bots)
    storage = Storage(data)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        workers = Workers(min(_WORKERS, _MOST_WORKERS), jobs.prepare)
        workers.warm_up()
        try:
            yield {"lobby": Lobby(Services(storage, workers, opponents), seed)}
        finally:
            workers.close()
            storage.close()

    app = api(lifespan=lifespan)
    app.mount("/assets", StaticFiles(directory=STATIC / "assets", check_dir=False))
    app.get("/{path:path}", include_in_schema=False)(_client)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Gate, local=local)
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
        exception_handlers={HexHoopsError: _refused, RequestValidationError: _malformed},
        **options,
    )
    for routes in (games, play, library):
        app.include_router(routes.router, prefix="/api")
    return app


def _opponents(bots: Sequence[str]) -> dict[str, str]:
    opponents = {level: level for level in LEVELS}
    for spec in bots:
        coach_named(spec, 0)  # better to fail now than in a game
        if opponents.setdefault(short_name(spec), spec) != spec:
            raise HexHoopsError(f'two coaches are named "{short_name(spec)}"; rename one class')
    return opponents


async def _refused(_: Request, error: HexHoopsError) -> Response:
    return JSONResponse({"detail": str(error)}, STATUS_CODES.get(type(error), 422))


async def _malformed(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return JSONResponse({"detail": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 422)


async def _client(path: str) -> Response:
    """The client finds its page from the address."""
    if path.startswith("api/"):
        return JSONResponse({"detail": "There is no such route."}, 404)
    if not (STATIC / "index.html").is_file():
        return PlainTextResponse("This install has no browser client. Run `make play`.", 503)
    return FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})
