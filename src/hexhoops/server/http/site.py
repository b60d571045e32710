"""Where a server can be reached: which names it answers to, and which one its links carry."""

import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from hexhoops.errors import HexHoopsError

USUAL_PORT = 8024
LOOPBACK = ("127.0.0.1", "localhost", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")  # on "::" the server takes IPv4 as well as IPv6

_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Site:
    """The address that a server listens on, and the one that a proxy offers it at, if any."""

    host: str = "127.0.0.1"
    public_origin: str | None = None

    @property
    def is_private(self) -> bool:
        """Only this machine can reach it, so whoever does is its one owner."""
        return self.host in LOOPBACK and self.public_origin is None

    def answers_to(self, name: str) -> bool:
        """Any other name may be a stranger's, pointed at this machine to get past the browser."""
        if self.is_private:
            return name in LOOPBACK
        return name in self._names or _is_address(name)

    def local_address(self, port: int) -> str:
        """The host and port at which this machine's own browser finds the server."""
        return f"{'127.0.0.1' if self.host in EVERY_ADDRESS else _in_url(self.host)}:{port}"

    def origin_for_links(self, scheme: str, host_header: str) -> str:
        """Where a friend finds the server, even if the asking browser uses a loopback address."""
        asked = urlsplit(f"//{host_header}")
        if self.public_origin:
            return self.public_origin
        if self.host in EVERY_ADDRESS and asked.hostname in (*LOOPBACK, *EVERY_ADDRESS):
            address = network_address() or (self.host == "::" and _ipv6_address()) or "127.0.0.1"
            return f"{scheme}://{_in_url(address)}:{asked.port or 80}"
        return f"{scheme}://{host_header}"

    @cached_property
    def _names(self) -> set[str | None]:
        machine = socket.gethostname().lower()
        public = urlsplit(self.public_origin).hostname if self.public_origin else None
        short = machine.partition(".")[0]
        return {"localhost", self.host.lower(), machine, short, f"{short}.local", public}


def host_of(text: str) -> str:
    """`--host` in its usual spelling, so that "[::]" and "::0" are known to be "::"."""
    host = text.strip("[]") or "0.0.0.0"  # to a socket, "" is every IPv4 address
    return str(ip_address(host)) if _is_address(host) else host


def origin_of(url: str, option: str = "--public-url") -> str:
    """The address that an option gives, as a browser would write it in an Origin header."""
    wrong = HexHoopsError(
        f'{option} "{url}" must be an address like https://hoops.example.org, with no path'
    )
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise wrong from None
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in _USUAL_PORTS or not name or extras:
        raise wrong
    is_usual = port in (None, _USUAL_PORTS[parts.scheme])
    return f"{parts.scheme}://{_in_url(name)}" + ("" if is_usual else f":{port}")


def network_address() -> str | None:
    """This machine's likeliest address on a local network. Containers' bridges are 172.x."""
    found = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return min(
        usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None
    )


def _ipv6_address() -> str | None:
    """An address of this machine that others can use, on a network without IPv4."""
    found = [
        ip_address(ip.ip[0]) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv6
    ]
    return next((str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)), None)


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
