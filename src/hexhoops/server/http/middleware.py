"""Every request passes here: other sites are turned away, and each browser gets its cookie."""

import re
import secrets
from collections.abc import Mapping
from contextlib import ExitStack
from functools import lru_cache
from ipaddress import IPv6Address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from hexhoops.errors import HexHoopsError
from hexhoops.server.errors import BusyError, ForbiddenError, refusal
from hexhoops.server.http.bodies import bounded_body, is_upload
from hexhoops.server.http.site import Site
from hexhoops.server.limits import ConcurrencyLimiter, Limits, RateLimiter

COOKIE = "hexhoops"

_COOKIE_SHAPE = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_TOO_FAST = "Too many requests. Wait a moment, and try again."
_TOO_MANY_FILES = "Too many files are coming in. Try again in a moment."
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class RequestGuard:
    """Middleware that refuses what is past a limit, and adds the security headers."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        self._browsers = RateLimiter(limits.browser_requests, _TOO_FAST)
        self._addresses = RateLimiter(limits.address_requests, _TOO_FAST)
        self._uploads = ConcurrencyLimiter(limits.uploads, lambda: BusyError(_TOO_MANY_FILES))
        self._address_uploads = ConcurrencyLimiter(
            limits.address_uploads, lambda: BusyError(_TOO_MANY_FILES)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # Reversed, so that the first of a repeated header counts.
        headers = dict(reversed(Headers(scope=scope).items()))
        app, extra = self._app, dict(_HEADERS)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = {name.encode(): value.encode() for name, value in extra.items()}
                own = [header for header in message["headers"] if header[0] not in added]
                message["headers"] = [*own, *added.items()]
            await send(message)

        with ExitStack() as held:
            try:
                through_proxy = not headers.keys().isdisjoint(_PROXY_HEADERS)
                _check_site(
                    self._site, headers.get("host", ""), headers.get("origin"), through_proxy
                )
                extra |= self._identify(scope, headers)
                if scope["type"] == "http":
                    if is_upload(scope["path"]):
                        held.enter_context(self._address_uploads.hold(scope["state"]["address"]))
                        held.enter_context(self._uploads.hold())
                    receive = await bounded_body(scope["path"], headers, receive, self._limits)
            except HexHoopsError as error:
                app = refusal(error) if scope["type"] == "http" else WebSocketClose()
            await app(scope, receive, send_with_headers)

    def _identify(self, scope: Scope, headers: Mapping[str, str]) -> dict[str, str]:
        """Leaves the cookie and address for the routes, and returns headers for the response."""
        address = _network_of(scope["client"][0] if scope.get("client") else "")
        cookie = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
        known = bool(_COOKIE_SHAPE.fullmatch(cookie))
        self._browsers.count(cookie if known else address)
        self._addresses.count(address)
        cookie = cookie if known else secrets.token_urlsafe(32)
        scope["state"] = scope.get("state", {}) | {"cookie": cookie, "address": address}
        if scope["path"].startswith("/assets/"):
            return {}  # caches may share these
        extra = {"cache-control": "no-store"}
        if not known or not scope["path"].startswith("/api/"):
            # Not Strict: a link from a chat would then arrive without it, and replace it.
            parts = [
                f"{COOKIE}={cookie}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            ]
            over_tls = f"https://{headers.get('host')}" == self._site.public_origin
            secure = ["Secure"] if over_tls or scope["scheme"] == "https" else []
            extra["set-cookie"] = "; ".join(parts + secure)
        return extra


@lru_cache(64)
def _check_site(site: Site, host: str, origin: str | None, through_proxy: bool) -> None:
    try:
        asked = urlsplit(f"//{host}")
        name, _ = asked.hostname or "", asked.port
        same_site = origin in (None, site.public_origin) or urlsplit(origin).netloc == host
    except ValueError:
        raise ForbiddenError("The Host or Origin header cannot be read.") from None
    if not site.answers_to(name) or (site.is_private and through_proxy):
        raise ForbiddenError(
            "This server does not answer at this address. To share it here, its host must "
            "start it with --public-url."
        )
    if not same_site:
        raise ForbiddenError("Requests from other sites are refused.")


@lru_cache(4096)
def _network_of(address: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
