"""The bare command, `--version`, starting and stopping a server, and what is loaded on the way."""

import re
import socket
import sys

import pytest
from typer.testing import CliRunner

from hexhoops.cli import app, serve
from hexhoops.engine import machine
from hexhoops.errors import HexHoopsError
from hexhoops.server import launch
from hexhoops.server.http.site import Site, host_of

from helpers.pages import python
from helpers.serving import Server
from helpers.visiting import Browser


def test_with_no_command_it_serves_with_the_defaults(monkeypatch):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *options: calls.append(options))
    assert CliRunner().invoke(app, ["rules"]).exit_code == 0
    assert calls == []
    assert CliRunner().invoke(app, []).exit_code == 0
    assert calls == [()]


def test_the_version_says_which_build_runs():
    build = "plain Python" if hasattr(machine.apply, "__code__") else "compiled"
    assert re.fullmatch(
        rf"hexhoops [\d.]+ \({build}\)\n", CliRunner().invoke(app, "--version").output
    )


def test_starting_loads_nothing_heavy(tmp_path):
    loaded = python(tmp_path, "-c", "import sys, hexhoops.cli; print(*sys.modules)").split()
    assert "hexhoops.play.game" in loaded
    assert not {"fastapi", "hexhoops.server", "numpy", "sqlalchemy"} & set(loaded)


def test_it_takes_a_free_port_if_the_usual_one_is_taken_but_not_if_one_was_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(launch, "USUAL_PORT", taken)
        with launch._listen("127.0.0.1", None) as (listener,):
            assert listener.getsockname()[1] != taken
        refused = pytest.raises(HexHoopsError, match=f"cannot listen on 127.0.0.1, port {taken}: ")
        with refused, launch._listen("127.0.0.1", taken):
            pass


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
@pytest.mark.parametrize("spelling", ["::", "[::]", "::0"])
def test_on_every_ipv6_address_it_listens_where_it_says_it_does(monkeypatch, spelling):
    site = Site(host_of(spelling))
    with socket.create_server(("127.0.0.1", 0)) as other:  # the usual port, taken for IPv4 alone
        taken = other.getsockname()[1]
        monkeypatch.setattr(launch, "USUAL_PORT", taken)
        with launch._listen(site.host, None) as listeners:
            port = listeners[0].getsockname()[1]
            assert port != taken
            assert site.local_address(port) == f"127.0.0.1:{port}"
            for address in ("127.0.0.1", "::1"):
                socket.create_connection((address, port), timeout=10).close()


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
@pytest.mark.parametrize("port", [None, 0])
def test_a_free_ipv6_port_that_is_taken_for_ipv4_is_passed_over(monkeypatch, port):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken, listener = other.getsockname()[1], launch._listener
        offers = iter([taken] * 3)  # what the system gives when asked for any port
        monkeypatch.setattr(launch, "USUAL_PORT", taken)
        monkeypatch.setattr(launch, "_listener", lambda at, n: listener(at, n or next(offers, 0)))
        with launch._listen("::", port) as (ipv6, ipv4):
            assert ipv6.getsockname()[1] == ipv4.getsockname()[1] != taken


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_a_server_plays_through_its_worker_processes_and_stops_without_a_word(tmp_path):
    with Server(tmp_path) as server:
        visitor = Browser(server)
        game = visitor.new_game()
        visitor.play_until(game, lambda asked: asked["revision"] > 4)
    assert (server.process.returncode, server.log) == (0, "")
