"""Past each limit comes a clear refusal, and other games go on."""

import re
import socket
import threading
from contextlib import suppress
from dataclasses import fields

import pytest
from websockets.exceptions import ConnectionClosed

from hexhoops.server.limits import Limits, Rate
from hexhoops.server.rooms.publishing.sockets import Listener, Sockets
from hexhoops.server.workers import jobs

from helpers.pages import ROOT
from helpers.visiting import PEOPLE, Browser, ThreadedServer, eventually

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    limits = {"unfinished_games": 2, "rooms": 3, "spectators": 1, "seat_sockets": 1}
    limits |= {"browser_requests": Rate(40, 9_000)}
    with ThreadedServer(tmp_path_factory.mktemp("small"), **limits) as server:
        yield server


def closing(live):
    with pytest.raises(ConnectionClosed) as closed:
        live.next("no such message")
    return closed.value.rcvd.code, closed.value.rcvd.reason


@pytest.mark.parametrize(
    ("path", "content", "status", "cause"),
    [
        ("games", b" " * 256_001, 413, "larger than 256 KB"),
        ("games", iter([b" " * 200_000] * 2), 413, "larger than 256 KB"),
        ("teams/import", b" " * 5_000_001, 413, "larger than 5 MB"),
        ("games", b"[" * 33 + b"]" * 33, 422, "nested more than 32 deep"),
        ("games", b'{"home": "\\"' + b"[" * 40 + b'"}', 422, "there is no"),
        ("games/import", b'{"a":' + b"[" * 100_000, 422, "too deep"),
        ("games", b'{"home": "' + b"x" * 81 + b'"}', 422, "at most 80 characters"),
    ],
    ids=range(7),
)
def test_bodies(ann, path, content, status, cause):
    response = ann.http.post(path, content=content, headers=JSON)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True)


def test_the_rate_of_one_browser(small):
    hasty = Browser(small)
    assert [hasty.http.get("nothing").status_code for _ in range(41)] == [404] * 40 + [429]
    assert Browser(small).games() == []


def test_the_rate_of_one_address_and_the_games_of_a_whole_server(tmp_path):
    limits = {"address_requests": Rate(4, 9_000), "address_new_games": Rate(2, 9_000)}
    with ThreadedServer(tmp_path, stored_games=3, **limits) as server:

        def start(address):
            response = Browser(server).http.post(
                "games", json={"coaches": PEOPLE}, headers={"X-Forwarded-For": address}
            )
            return response.json().get("detail", "Started").split(".")[0]

        assert [start(f"2001:db8::{n}") for n in range(5)] == (
            ["Started"] * 2 + ["Too many new games"] * 2 + ["Too many requests"]
        )
        assert [start("192.0.2.2") for _ in range(2)] == [
            "Started",
            "This server holds as many games as it can",
        ]


def test_unfinished_games(small):
    ann = Browser(small)
    first, _ = ann.new_game(coaches=PEOPLE), ann.new_game(coaches=PEOPLE)
    assert "You have 2 unfinished games" in ann.refused("games", format="duel")[1]
    ann.post(f"{first}/resign", side="home")
    ann.new_game(coaches=PEOPLE)


def test_games_in_memory_make_way_unless_they_are_open(small):
    ann, bob = Browser(small), Browser(small)
    games = [who.new_game(coaches=PEOPLE) for who in (ann, ann, bob, bob)]
    assert ann.get("health")["open_games"] == 3
    with ann.live(games[0]) as one, ann.live(games[1]) as two, bob.live(games[2]) as three:
        asked = [live.next("asked") for live in (one, two, three)]
        assert bob.refused(games[3], "GET")[0] == 503
        ann.answer(games[0], asked[0])
    eventually(lambda: bob.http.get(games[3]).is_success)


def test_idle_games_leave_memory_and_come_back(tmp_path):
    with ThreadedServer(tmp_path, idle_seconds=0.3) as server:
        ann = Browser(server)
        game = ann.new_game(coaches=PEOPLE)
        asked = ann.prompt(game)
        eventually(lambda: ann.get("health")["open_games"] == 0)
        assert ann.prompt(game) == asked


def test_spectators_cannot_crowd_out_a_coach(small):
    ann, eve = Browser(small), Browser(small)
    game = ann.new_game(coaches=PEOPLE)
    with eve.live(game) as watching:
        watching.next()
        with eve.live(game) as one_more:
            assert closing(one_more) == (4404, "This game has 1 spectators, which is the most.")
        with ann.live(game) as playing:
            playing.next("asked")
            with ann.live(game) as one_more:
                assert "too many tabs" in closing(one_more)[1]


def test_sockets_in_all_and_uploads_at_a_time(tmp_path):
    with ThreadedServer(tmp_path, sockets=1, uploads=1) as server:
        ann = Browser(server)
        game = ann.new_game(coaches=PEOPLE)
        with ann.live(game) as first, ann.live(game) as second:
            assert closing(second) == (1013, "This server is full. Try again later.")
            first.next("asked")
        with socket.create_connection(("127.0.0.1", ann.http.base_url.port)) as slow:
            slow.sendall(b"POST /api/games/import HTTP/1.1\r\nHost: localhost\r\n")
            slow.sendall(b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
            assert b"100 Continue" in slow.recv(100)
            assert ann.refused("games/import")[0] == 503
        eventually(lambda: ann.refused("games/import")[0] == 422)


def test_socket_messages(ann):
    game = ann.new_game(coaches=PEOPLE)
    with ann.live(game) as live:
        live.socket.send("x" * 1001)
        assert closing(live)[0] == 1009
    with ann.live(game) as live:
        with suppress(ConnectionClosed):  # the server may close it before the last one
            for _ in range(60):
                live.socket.send("x")
        assert closing(live) == (4404, "Too many messages.")


def test_a_game_whose_coach_cannot_be_queued_says_so_and_goes_on_later(tmp_path, monkeypatch):
    free, coach_turn = threading.Event(), jobs.coach_turn
    monkeypatch.setattr(jobs, "coach_turn", lambda *given: free.wait(60) and coach_turn(*given))
    with ThreadedServer(tmp_path, queued_jobs=1) as server:
        ann, computers = Browser(server), {"home": "rookie", "away": "rookie"}
        ann.new_game(coaches=computers)
        with ann.live(ann.new_game(coaches=computers)) as live:
            problem = live.status(lambda status: status["problem"])["problem"]
            assert "Too many of your jobs are waiting" in problem
            assert ann.prompt(ann.new_game(coaches=PEOPLE))
            free.set()
            live.status(lambda status: status["revision"])


def test_a_listener_that_falls_behind_is_sent_away_and_the_others_hear_everything():
    sockets, slow, quick = Sockets(backlog=3), Listener("slow"), Listener("quick")
    sockets.add(slow)
    sockets.add(quick)
    for message in "abcdef":
        sockets.tell(lambda visitor: (), lambda visitor, said=message: said)
        assert quick.messages.get_nowait() == message
    assert (list(sockets), slow.messages.get_nowait(), slow.messages.qsize()) == ([quick], None, 0)


def test_the_hosting_page_states_every_limit():
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition("## Limits")[2]
    stated = {float(n.replace(",", "")) for n in re.findall(r"\d[\d,]*(?:\.\d+)?", page)}
    for field in fields(Limits):
        value = field.default
        for number in [value.most, value.seconds] if isinstance(value, Rate) else [value]:
            units = (1, 60, 3_600, 86_400, 1_000, 10**6, 10**9)
            assert stated & {round(number / unit, 6) for unit in units}, field.name
