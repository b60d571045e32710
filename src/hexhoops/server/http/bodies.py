"""Reads a request's body within its limits, before any route sees it."""

import asyncio
import re
from collections.abc import Mapping
from itertools import accumulate

from starlette.types import Message, Receive

from hexhoops.errors import HexHoopsError
from hexhoops.server.errors import TooLargeError
from hexhoops.server.limits import Limits

_ESCAPE = re.compile(rb"(?s)\\.")
_BRACKET = re.compile(rb"[][{}]")


def is_upload(path: str) -> bool:
    """Whether the body of a request to this path is a file."""
    return path.endswith(("/import", "/import/preview"))


async def bounded_body(
    path: str, headers: Mapping[str, str], receive: Receive, limits: Limits
) -> Receive:
    """Returns a `receive` that gives the body once more."""
    upload_bytes = {
        "/api/games/import": limits.game_upload_bytes,
        "/api/leagues/import": limits.league_upload_bytes,
    }.get(path, limits.upload_bytes)
    most = upload_bytes if is_upload(path) else limits.request_bytes
    if float(headers.get("content-length", 0)) > most:
        raise _too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.body_seconds):
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise HexHoopsError("The request was cut short.")
                body += message.get("body", b"")
                if len(body) > most:
                    raise _too_large(most)
                if not message.get("more_body"):
                    break
    except TimeoutError:
        raise HexHoopsError(f"The request took over {limits.body_seconds:g} seconds.") from None
    if not is_upload(path) and _is_deeper(bytes(body), limits.nesting):
        raise HexHoopsError(f"The request is nested more than {limits.nesting} deep.")
    return replaying(bytes(body), receive)


def replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that first gives a body which has been read already."""
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again


def _too_large(most: int) -> TooLargeError:
    size = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1_000} KB"
    return TooLargeError(f"That is larger than {size}, the most that this server takes.")


def _is_deeper(text: bytes, depth: int) -> bool:
    """Whether JSON is nested beyond a depth, without parsing it."""
    if text.count(b"[") + text.count(b"{") <= depth:
        return False
    outside_strings = b"".join(_ESCAPE.sub(b"", text).split(b'"')[::2])
    steps = (1 if bracket in b"[{" else -1 for bracket in _BRACKET.findall(outside_strings))
    return max(accumulate(steps), default=0) > depth
