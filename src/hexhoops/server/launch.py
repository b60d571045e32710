"""Finds a port, starts the server and opens the browser."""

import errno
import logging
import signal
import socket
import sys
import threading
import traceback
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import uvicorn

from hexhoops.errors import HexHoopsError
from hexhoops.server.http.app import create_app
from hexhoops.server.http.site import USUAL_PORT, Site
from hexhoops.server.http.websockets import FastDeflateProtocol
from hexhoops.server.limits import Limits
from hexhoops.server.rooms.services import Services
from hexhoops.server.storage.database import Database
from hexhoops.server.workers.jobs import collect_garbage_rarely

_OPEN_FILES = 10_240  # the most that macOS allows
_FREE_PORT_TRIES = 20  # the port that the system picks for IPv6 may be taken for IPv4


def launch(
    site: Site,
    port: int | None,
    database: Database,
    bots: Sequence[str],
    limits: Limits,
    seed: int | None,
    open_browser: bool,
    say: Callable[[str], None],
) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    host, services = site.host, Services(database, bots, limits)
    with _listen(host, USUAL_PORT if port is None and site.public_origin else port) as listeners:
        place = site.local_address(listeners[0].getsockname()[1])
        say(f"Hex Hoops is at http://{place}/")
        say(f"Games are kept in {database.name}. Ctrl-C stops the server.")
        if not site.is_private:
            say(f"Others can play at {site.origin_for_links('http', place)}/")
        if not site.is_private and seed is not None:
            say("With --seed, anybody can work out the dice.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[f"http://{place}/"], daemon=True).start()
        _allow_many_sockets()
        # uvicorn raises the signal again once it has stopped, which would skip Python's clean-up.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server = uvicorn.Server(configuration(services, site, seed))
        collect_garbage_rarely()
        sys.setswitchinterval(0.001)  # so that a busy thread soon lets the event loop in
        with suppress(KeyboardInterrupt):
            server.run(listeners)


def configuration(services: Services, site: Site, seed: int | None) -> uvicorn.Config:
    """The application, and how uvicorn is to serve it."""
    for logger in ("uvicorn.error", "asyncio"):
        logging.getLogger(logger).addFilter(_is_our_fault)
    return uvicorn.Config(
        create_app(services, site, seed),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=FastDeflateProtocol,
        ws_max_size=services.limits.socket_bytes,
        timeout_keep_alive=75,  # a coach often thinks for longer than the usual 5 seconds
        timeout_graceful_shutdown=2,
    )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """uvicorn closes a socket whose text is not UTF-8, but lets its sender fill the log."""
    error = record.exc_info[1] if record.exc_info else None
    cause = error and (error.__context__ or error)
    if not isinstance(cause, UnicodeDecodeError):
        return True
    return "uvicorn" not in Path(traceback.extract_tb(cause.__traceback__)[-1].filename).parts


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


@contextmanager
def _listen(host: str, port: int | None) -> Iterator[list[socket.socket]]:
    """On the port asked for; else on the usual one, or any free one if that is taken."""
    ports = [port] if port else [0] * _FREE_PORT_TRIES
    if port is None:
        ports.insert(0, USUAL_PORT)
    while ports:
        tried = ports.pop(0)
        with ExitStack() as stack:
            try:
                listeners = [stack.enter_context(_listener(host, tried))]
                if host == "::":
                    # A second socket works on every system, and unlike one dual-stack socket it
                    # keeps IPv4 clients' addresses as they are, a trusted proxy's among them.
                    same = listeners[0].getsockname()[1]
                    listeners.append(stack.enter_context(_listener("0.0.0.0", same)))
            except OSError as error:
                if ports and error.errno in (errno.EADDRINUSE, errno.EACCES):
                    continue
                cause = (error.strerror or str(error)).partition(" (while")[0]
                raise HexHoopsError(f"cannot listen on {host}, port {tried}: {cause}") from None
            yield listeners
            return


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Without it, a small message can wait 40 ms for an acknowledgment.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
