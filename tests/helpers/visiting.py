"""Visitors of a server, who use its API as the browser client does."""

import json
import pickle
import random
import secrets
import socket
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import sqlalchemy as sa
import uvicorn
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hexhoops.server.http.site import Site
from hexhoops.server.launch import configuration
from hexhoops.server.limits import Limits
from hexhoops.server.rooms.services import Services
from hexhoops.server.storage.locations import open_database
from hexhoops.server.workers.pools import Threads

PUBLIC = Site(public_origin="https://hoops.example.org")
NO_ORDERS = {"grab": False, "step_away": False, "chase": False}
PEOPLE = {"home": None, "away": None}
PATIENCE = 60


class ThreadedServer:
    """A server in this process, with threads for its workers, which is much quicker to start."""

    def __init__(self, data, site=PUBLIC, bots=(), url=None, **limits):
        self.data = data
        self.services = Services(open_database(data, url), bots, Limits(**limits))
        for name in ("prompts", "turns", "unattended", "files", "kits", "bots", "league_games"):
            setattr(self.services, name, _InThread(getattr(self.services, name)))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._server = uvicorn.Server(configuration(self.services, site, seed=1))
        self._thread = threading.Thread(target=self._server.run, args=[[self._listener]])

    def execute(self, statement, game=""):
        """Changes the database behind the server's back. `:id` stands for the game."""
        with self.services.database.transaction() as db:
            db.execute(sa.text(statement), {"id": game.removeprefix("games/")})

    def forget(self, game):
        """Closes a game's room, as a restart would."""
        lobby = self._server.lifespan.state["lobby"]
        if room := lobby.cached(game.removeprefix("games/")):
            room.closed = True

    def solve_in_threads(self):
        """Those workers come only with the application, so this waits for it to start."""
        eventually(lambda: self._server.started)
        puzzles = self._server.lifespan.state["puzzles"]
        puzzles.solves = _InThread(puzzles.solves)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()


class _InThread(Threads):
    def __init__(self, workers):
        super().__init__(4, 1)
        self.queue = workers.queue

    def warm_up(self):
        pass

    async def run(self, account, job, *arguments):
        return await super().run(account, job, *pickle.loads(pickle.dumps(arguments)))

    async def close(self):
        super().close()


class Browser:
    """Keeps a cookie of its own. Its methods raise at a refusal; `http` does not."""

    def __init__(self, server, cookie=None):
        self.url = server.url
        self.cookie = cookie or secrets.token_urlsafe(32)
        self._headers = {"Cookie": f"hexhoops={self.cookie}"}
        self.http = httpx.Client(
            base_url=f"{self.url}/api/", headers=self._headers, timeout=PATIENCE, verify=False
        )

    def get(self, path):
        return _answer(self.http.get(path))

    def post(self, path, **body):
        return _answer(self.http.post(path, json=body))

    def refused(self, path, method="POST", **body):
        """The status and the message of a refusal."""
        response = self.http.request(method, path, json=body or None)
        assert response.is_error, response.text
        return response.status_code, response.json()["detail"]

    def new_game(self, **wish):
        """The path of a new game, by default a duel against `rookie`."""
        return "games/" + self.post("games", **{"format": "duel"} | wish)["id"]

    def games(self):
        return [f"games/{game['id']}" for game in self.get("games")["games"]]

    def listed(self, game):
        return next(each for each in self.get("games")["games"] if game.endswith(each["id"]))

    def status(self, game):
        return self.get(game)["status"]

    def lines(self, game):
        return [play["line"] for play in self.get(f"{game}/export")["plays"]]

    def key(self, game, side):
        return self.post(f"{game}/seat-link", side=side)["url"].partition("#")[2]

    def add_randomness(self, game, digit, **more):
        shown = self.status(game)["proof"]["hash"]
        self.post(f"{game}/randomness", hash=shown, randomness=digit * 32, **more)

    @contextmanager
    def live(self, game, **options):
        address = f"{self.url.replace('http', 'ws')}/api/{game}/live"
        with connect(address, additional_headers=self._headers, proxy=None, **options) as opened:
            yield Live(opened)

    def prompt(self, game):
        with self.live(game) as live:
            return live.next("asked")

    def answer(self, game, asked=None, rng=None):
        asked = asked or self.prompt(game)
        return self.post(f"{game}/play", **choice_for(asked, rng))["revision"]

    def play_until(self, game, is_enough=lambda asked: False, seed=1):
        """Returns the prompt that is enough, or else the message that ends the game."""
        rng = random.Random(seed)
        with self.live(game) as live:
            while True:
                message = live.next()
                if message["type"] != "asked":
                    assert not message["status"]["problem"]
                    if message["status"]["result"]:
                        return message
                elif is_enough(message):
                    return message
                else:
                    self.answer(game, message, rng)


class Live:
    def __init__(self, opened):
        self.socket = opened
        self.heard, self._unread = [], []
        # The handshake ends before the server takes a socket in or refuses it, so wait for that.
        with suppress(ConnectionClosed):  # `next` raises it again
            self._unread.append(opened.recv(PATIENCE))

    def next(self, kind=None, where=lambda message: True):
        while True:
            text = self._unread.pop() if self._unread else self.socket.recv(PATIENCE)
            self.heard.append(json.loads(text))
            if kind in (None, self.heard[-1]["type"]) and where(self.heard[-1]):
                return self.heard[-1]

    def status(self, where):
        return self.next(where=lambda m: "status" in m and where(m["status"]))["status"]


def invited_game(host, guest, timer=None, **wish):
    """The path of a game by invitation that has just started."""
    game = host.new_game(invitation={"timer": timer}, **wish)
    guest.post(f"{game}/seat", key=host.key(game, "away"))
    host.add_randomness(game, "a")
    guest.add_randomness(game, "b")
    return game


def on_turn(game, host, guest):
    """The coach who is asked, and then the other."""
    return (host, guest) if host.status(game)["turn"] == "home" else (guest, host)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def choice_for(asked, rng=None):
    """A choice made from nothing but the prompt. It shoots often, so that games end soon."""
    prompt, rng = asked["prompt"], rng or random.Random(asked["revision"])
    choice = {"revision": asked["revision"]}
    match prompt["kind"]:
        case "die":
            return choice | {"lines": [f"roll {rng.randint(1, prompt['sides'])}"]}
        case "set_up":
            formation = rng.choice(prompt["formations"])
            players = sorted(prompt["players"], key=lambda player: player != formation["ball"])
            return choice | {"lines": [f"place {p} {formation['at'][p]}" for p in players]}
        case "offense":
            return choice | _attack(prompt, rng)
    return choice | {"lines": [prompt["suggested"]]}


def drive_to(prompt, end):
    drive, here = prompt["drives"][end], prompt["offers"][0]["at"]
    step = [] if drive["path"][0] == here else [f"step {drive['path'][0]}"]
    return {
        "lines": [*step, f"dribble {drive['facings'][0]}"],
        "then": f"move {prompt['handler']} {end}",
    }


def _attack(prompt, rng):
    shots = [offer for offer in prompt["offers"] if offer["skill"] == "shot"]
    if shots and rng.random() < 0.8:
        offer = min(shots, key=lambda shot: shot["distance"])
    elif rng.random() < 0.5:
        return drive_to(prompt, rng.choice(list(prompt["drives"])))
    else:
        offer = rng.choice(prompt["offers"])
    step = [] if offer["at"] == prompt["offers"][0]["at"] else [f"step {offer['at']}"]
    words = [offer["skill"], offer["target"], next(iter(offer["facings"]))]
    return {"lines": [*step, " ".join(filter(None, words))]}


def _answer(response):
    assert response.is_success, response.text
    return response.json()
