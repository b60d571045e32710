"""Finds a port, starts the server and opens the browser."""

import errno
import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs
import uvicorn

from hexhoops.errors import HexHoopsError
from hexhoops.server.app import create_app
from hexhoops.server.gate import LOOPBACK

USUAL_PORT = 8024
_EVERY_ADDRESS = ("0.0.0.0", "::")


def launch(
    host: str,
    port: int | None,
    data: Path | None,
    bots: Sequence[str],
    seed: int | None,
    open_browser: bool,
    say: Callable[[str], None],
) -> None:
    data = data or platformdirs.user_data_path("hexhoops", appauthor=False)
    app = create_app(data, bots, host in LOOPBACK, seed)
    with _listen(host, port) as listener:
        shown = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}/"
        say(f"Hex Hoops is at {address}\nGames are kept in {data}. Ctrl-C stops the server.")
        if host not in LOOPBACK:
            say("Anybody who can reach this address can play and delete these games.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    """On the port asked for; else on the usual one, or any free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _listen(host, 0)
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise HexHoopsError(
            f"cannot listen on {host}, port {port or USUAL_PORT}: {cause}"
        ) from None
    # Connections inherit this. Without it, a small message can wait 40 ms for an acknowledgment.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
