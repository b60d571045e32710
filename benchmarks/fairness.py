"""How much one greedy visitor slows another down, against a real server on loopback.

    python benchmarks/fairness.py

One visitor plays `street` games against `rookie`, first alone. Then another, at the same address,
keeps all of this going at once: five `pro` reviews, ten games of `legend` against `legend`, and
the import of an oversized workbook. `--long-game` adds importing, opening and exporting a game
of 100-second clocks, and `--level` names another coach for the ten games.
"""

import argparse
import io
import multiprocessing
import os
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from multiprocessing.synchronize import Event
from pathlib import Path
from types import SimpleNamespace

import openpyxl
from load_games import Server

import hexhoops
from hexhoops.coaches.levels import built_in_coach
from hexhoops.play.game import state_of

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from helpers.visiting import Browser, choice_for

THINKING_SECONDS = 0.05  # of the person, before each move


def timed_play(visitor: Browser, moves: int) -> dict[str, list[float]]:
    """Seconds from a move to its update, and from the computer's being on turn to its update."""
    times: dict[str, list[float]] = {"Move": [], "Computer's reply": []}
    while len(times["Move"]) < moves:
        game = visitor.new_game(format="street")
        with visitor.live(game) as live:
            message, waits_for, since = live.next(), None, 0.0
            while len(times["Move"]) < moves and not message.get("status", {}).get("result"):
                if message["type"] == "asked":
                    time.sleep(THINKING_SECONDS)
                    choice, waits_for, since = choice_for(message), "Move", time.perf_counter()
                    visitor.post(f"{game}/play", **choice)
                message = live.next()
                if message["type"] == "update":
                    if waits_for:
                        times[waits_for].append(time.perf_counter() - since)
                    is_computers = message["status"]["turn"] == "away"
                    waits_for = "Computer's reply" if is_computers else None
                    since = time.perf_counter()
    return times


def be_greedy(url: str, folder: Path, level: str, long_game: bool, started: Event) -> None:
    """Runs in a process of its own, until it is ended."""
    os.nice(19)  # it stands for a browser on another machine
    server = SimpleNamespace(url=url)
    cookie = Browser(server).cookie
    files = [game_file(folder, seed, "pro") for seed in range(5)]
    workbook = oversized_workbook()

    def imported(visitor: Browser, content: bytes) -> str:
        return f"games/{visitor.http.post('games/import', content=content).json()['id']}"

    def review(visitor: Browser, content: bytes) -> None:
        game = imported(visitor, content)
        while not visitor.post(f"{game}/review")["review"]:
            time.sleep(0.5)
        visitor.http.delete(game)

    def computers(visitor: Browser) -> None:
        playing = [game for game in visitor.get("games")["games"] if not game["result"]]
        for _ in range(10 - len(playing)):
            visitor.new_game(format="pro", coaches={"home": level, "away": level})
        time.sleep(2)

    def upload(visitor: Browser) -> None:
        assert visitor.http.post("teams/import?name=big.xlsx", content=workbook).is_error

    def move_about(visitor: Browser, content: bytes) -> None:
        game = imported(visitor, content)
        visitor.get(game)
        assert visitor.http.get(f"{game}/export").is_success
        visitor.http.delete(game)

    def repeat(job: Callable[..., None], *arguments: bytes) -> None:
        visitor = Browser(server, cookie)
        while True:
            job(visitor, *arguments)

    jobs: list[tuple[object, ...]] = [(computers,), (upload,)]
    jobs += [(move_about, game_file(folder, 1, "duel", slow=True))] if long_game else []
    for job in [(review, content) for content in files] + jobs:
        threading.Thread(target=repeat, args=job).start()
        time.sleep(1)  # a server takes few uploads at once from one address
    started.set()
    threading.Event().wait()


def game_file(folder: Path, seed: int, format_name: str, slow: bool = False) -> bytes:
    """A finished game between two `rookie`s, or a `slow` one in which both only ever hold."""
    rules = folder / "slow.toml"
    rules.write_text("[clock]\nhalf_court = 100\n", encoding="utf-8")
    game = hexhoops.Game(format_name, seed, rules=rules if slow else None)
    rookie = built_in_coach("rookie", seed)
    while not game.is_over:
        holds = slow and state_of(game).phase != "place"
        game.play("hold" if holds else rookie.choose(state_of(game)))
    game.save(folder / "game.json")
    return (folder / "game.json").read_bytes()


def oversized_workbook() -> bytes:
    """Far more rows than an import takes, over many sheets."""
    workbook, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for _ in range(10):
        sheet = workbook.create_sheet()
        for _ in range(30_000):
            sheet.append(["Somebody", "AAA", 1])
    workbook.save(file)
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--level", default="legend")
    parser.add_argument("--long-game", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as data, Server(Path(data)) as server:
        visitor, started = Browser(server), multiprocessing.Event()
        timed_play(visitor, 50)  # starts the workers, and fills their tables
        quiet = timed_play(visitor, options.moves)
        arguments = (server.url, Path(data), options.level, options.long_game, started)
        greedy = multiprocessing.Process(target=be_greedy, args=arguments)
        greedy.start()
        try:
            assert started.wait(300)
            busy = timed_play(visitor, options.moves)
        finally:
            greedy.kill()
    print("| | Alone, ms (50th / 95th) | Beside the other, ms | At the 95th |\n|---|---|---|---|")
    for what in quiet:
        cuts = [[1000 * cut for cut in statistics.quantiles(t[what], n=20)] for t in (quiet, busy)]
        cells = [f"{each[9]:.1f} / {each[18]:.1f}" for each in cuts]
        print(f"| {what} | {' | '.join(cells)} | {cuts[1][18] / cuts[0][18]:.2f} times |")


if __name__ == "__main__":
    main()
