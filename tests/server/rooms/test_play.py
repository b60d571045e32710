"""Games at one screen: against the computer, between two people, and with real dice."""

import json

import pytest

from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine import machine
from hexhoops.formats.parsing.source import Source
from hexhoops.play import dice
from hexhoops.play.saving import import_game
from hexhoops.play.verifying import verify_dice

from helpers.bad_input import SAMPLES
from helpers.visiting import (
    NO_ORDERS,
    PEOPLE,
    Browser,
    ThreadedServer,
    choice_for,
    drive_to,
    eventually,
)

GAME_FILE = (SAMPLES / "game-1.json").read_bytes()


def is_a(kind):
    return lambda asked: asked["prompt"]["kind"] == kind


def board(ball="h1", at=None, **start):
    """The sample's duel, from a position."""
    start = {"ball": ball, "at": at or {"h1": "H8", "a1": "A1"}} | start
    return json.loads(GAME_FILE)["fixture"] | {"start": start}


def imported(browser, content):
    return "games/" + browser.http.post("games/import", content=content).json()["id"]


def test_a_whole_game_against_the_computer_is_listed_exported_and_replayed(ann):
    game = ann.new_game()
    status = ann.play_until(game)["status"]
    score, winner = status["result"]["score"], status["result"]["winner"]
    assert max(score) >= 7
    assert [status["box_score"]["teams"][side]["points"] for side in ("home", "away")] == score

    record = next(r for r in ann.get("games")["records"] if r["coach"] == "rookie")
    assert (record["wins"], record["losses"]) == (winner == "home", winner == "away")
    assert ann.get(f"{game}/replay")["moments"][-1]["board"]["score"] == score
    text = ann.http.get(f"{game}/export").text
    assert verify_dice(Source("file", text), status["proof"]["hash"]).rolls == text.count('"roll ')
    assert ann.http.get(f"{imported(ann, text)}/export").text == text
    assert ann.get("games")["records"][0] == record
    assert ann.refused(f"{game}/undo", revision=status["revision"]) == (422, "The game is over.")


def test_the_computer_picks_by_a_seed_that_follows_from_the_secret(ann):
    game = ann.new_game()
    ann.play_until(game)
    match, _ = import_game(Source("file", ann.http.get(f"{game}/export").text))

    def explains_the_game(seed):
        state, rookie = machine.new_game(match.config.terms), built_in_coach("rookie", seed)
        for turn in match.turns():
            if machine.waiting(state) == "away" and rookie.choose(state) is not turn.action:
                return False
            machine.apply(state, turn.action)
        return True

    assert explains_the_game(dice.coach_seed(match.secret))
    assert not all(explains_the_game(seed) for seed in range(9))


@pytest.mark.parametrize("format_name", ["street", "pro"])
def test_two_people_play_the_larger_formats(ann, format_name):
    game = ann.new_game(format=format_name, coaches=PEOPLE, orders=NO_ORDERS)
    ann.play_until(game, lambda asked: asked["revision"] == 12)
    snapshot = ann.get(game)
    assert snapshot["status"]["seats"] == ["home", "away"]
    assert len(snapshot["game"]["players"]) == {"street": 6, "pro": 10}[format_name]
    assert any(line.startswith("roll") for line in ann.lines(game)[10:])


def test_a_repeated_choice_is_refused_and_played_once(ann):
    game = ann.new_game(coaches=PEOPLE)
    choice = choice_for(ann.prompt(game))
    ann.post(f"{game}/play", **choice)
    lines = ann.lines(game)
    assert ann.refused(f"{game}/play", **choice) == (409, "The game has moved on since then.")
    assert ann.lines(game) == lines


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["shoot N"], 'did you mean "shot"'),
        (["step H7", "roll 20"], '"roll 20" is not allowed'),
        (["shot N", "hold"], '"hold" is not for this coach to play now'),
        (["place h1 H8"], "there already"),
        (["\ud800"], "cannot be read|valid string"),
    ],
)
def test_a_wrong_line_changes_nothing(ann, lines, cause):
    game = ann.new_game(board=board(), coaches=PEOPLE)
    body = json.dumps({"revision": 0, "lines": lines})
    response = ann.http.post(
        f"{game}/play", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == 422
    assert any(part in response.json()["detail"] for part in cause.split("|"))
    assert (ann.status(game)["revision"], ann.lines(game)) == (0, [])


def test_undo_crosses_the_computers_choice(ann):
    game = ann.new_game(board=board())
    ann.post(f"{game}/play", revision=0, lines=["hold"])
    revision = ann.prompt(game)["revision"]
    assert len(ann.lines(game)) == 2
    with ann.live(game) as live:
        live.next("asked")
        ann.post(f"{game}/undo", revision=revision)
        assert live.next("snapshot")["board"]["at"] == {"h1": "H8", "a1": "A1"}
        assert live.next("asked")["revision"] == revision + 1
    assert ann.lines(game) == []


def test_undo_crosses_neither_another_persons_choice_nor_a_die(ann):
    game = ann.new_game(board=board(), coaches=PEOPLE, orders=NO_ORDERS)
    ann.post(f"{game}/play", revision=0, lines=["hold"])
    ann.post(f"{game}/play", revision=1, lines=["hold"])
    ann.post(f"{game}/undo", revision=2)
    assert (ann.lines(game), ann.status(game)["can_undo"]) == (["hold"], False)
    for revision, line in enumerate(["hold", "dribble N", "hold"], 3):
        ann.post(f"{game}/play", revision=revision, lines=[line])
    assert ann.lines(game)[4].startswith("roll")
    assert "nothing to take back" in ann.refused(f"{game}/undo", revision=6)[1]


def dribble_rolled(ann, grade):
    game = ann.new_game(board=board(), coaches=PEOPLE, dice="given")
    ann.post(f"{game}/play", revision=0, **drive_to(ann.prompt(game)["prompt"], "H4"))
    ann.post(f"{game}/play", revision=1, lines=["hold"])
    faces = ann.prompt(game)["prompt"]["faces"]
    face = next(run["first"] for run in faces if run["tone"] == grade)
    ann.post(f"{game}/play", revision=2, lines=[f"roll {face}"])
    return game


def test_a_successful_dribble_ends_where_it_was_aimed_and_a_perfect_one_asks(ann):
    game = dribble_rolled(ann, "successful")
    assert ann.prompt(game)["prompt"]["kind"] == "offense"
    drive = ann.get(f"{game}/export")["plays"][-1]
    assert (drive["line"], drive["by"]) == ("move h1 H4", "coach")
    assert ann.prompt(dribble_rolled(ann, "perfect"))["prompt"]["occasion"] == "follow_up"


def test_a_standing_order_answers_its_prompt_until_it_is_set_to_ask(ann, bob, shared):
    game = ann.new_game(
        board=board(at={"h1": "H8", "a1": "H7"}), coaches=PEOPLE, dice="given", orders=NO_ORDERS
    )
    asked = ann.play_until(game, is_a("grab"))
    side = ann.status(game)["turn"]
    other = {"home": "away", "away": "home"}[side]
    played = len(ann.lines(game))
    ann.http.put(f"{game}/orders", json={"side": other, "orders": {}})
    assert ann.prompt(game) == asked
    ann.http.put(f"{game}/orders", json={"side": side, "orders": {}})
    assert eventually(lambda: ann.lines(game)[played:])[0] == asked["prompt"]["suggested"]
    plays = ann.get(f"{game}/export")["plays"]
    assert plays[played]["by"] == "order"
    assert {(play["line"].startswith("roll"), play.get("by")) for play in plays[:played]} == {
        (True, None),
        (False, "coach"),
    }

    shared.forget(game)
    copy = bob.http.post("games/import", content=ann.http.get(f"{game}/export").content).json()
    assert bob.get(f"games/{copy['id']}/export")["plays"][: played + 1] == plays[: played + 1]


def test_people_enter_all_real_dice_and_can_take_back_even_the_last(ann):
    game = ann.new_game(board=board(score=[6, 0]), dice="given")
    assert (ann.get(game)["game"]["dice"], ann.status(game)["proof"]) == ("given", None)
    ann.post(f"{game}/play", revision=0, lines=["shot N"])
    asked = ann.prompt(game)
    assert (asked["prompt"]["kind"], asked["prompt"]["sides"]) == ("die", 20)
    assert ann.refused(f"{game}/play", revision=asked["revision"], lines=["hold"])[0] == 422
    revision = ann.post(f"{game}/play", revision=asked["revision"], lines=["roll 20"])["revision"]
    assert ann.status(game)["result"]["winner"] == "home"
    ann.post(f"{game}/undo", revision=revision)
    assert ann.prompt(game)["prompt"] == asked["prompt"]
    assert (ann.status(game)["result"], ann.status(game)["box_score"]) == (None, None)


def test_a_game_with_real_dice_asks_for_its_tip_off_and_is_played_to_its_end(ann):
    assert ann.prompt(ann.new_game(dice="given"))["prompt"]["kind"] == "die"
    game = ann.new_game(board=board(score=[4, 4]), dice="given")
    assert max(ann.play_until(game)["status"]["result"]["score"]) >= 7
    again = "games/" + ann.post(f"{game}/rematch")["id"]
    assert (ann.get(again)["game"]["dice"], ann.lines(again)) == ("given", [])


def test_resigning_against_the_computer_is_a_loss_that_survives_export(ann):
    game = ann.new_game(coaches={"home": "rookie"})
    assert ann.refused(f"{game}/resign", side="home") == (403, "The computer does not resign.")
    ann.post(f"{game}/resign", side="away")
    result = {"score": [0, 0], "winner": "home", "how": "resigned"}
    assert ann.get("games")["records"][0]["losses"] == 1
    assert ann.status(imported(ann, ann.http.get(f"{game}/export").content))["result"] == result


def test_an_unfinished_game_is_imported_with_new_dice(ann):
    game = ann.new_game(coaches=PEOPLE)
    ann.play_until(game, is_a("defense"))
    copy = imported(ann, ann.http.get(f"{game}/export").content)
    assert ann.prompt(copy)["prompt"] == ann.prompt(game)["prompt"]
    assert ann.status(copy)["proof"]["hash"] != ann.status(game)["proof"]["hash"]


def test_a_damaged_file_is_refused_by_name_and_nothing_is_stored(ann):
    response = ann.http.post("games/import?name=mine.json", content=GAME_FILE[:-40])
    assert response.status_code == 422
    assert response.json()["detail"].startswith("mine.json, line ")
    assert ann.games() == []


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"home": "heron"}, 'did you mean "herons"'),
        ({"home": str(SAMPLES / "team-1.toml")[-80:]}, "there is no"),
        ({"coaches": {"away": "rooky"}}, 'did you mean "rookie"'),
        ({"coaches": {"away": "my_bot.py:MyCoach"}}, "There is no coach"),
        ({"dice": "given", "invitation": {}}, "people at one table"),
        ({"dice": "given", "coaches": {"home": "rookie", "away": "rookie"}}, "at one table"),
        ({"format": "huge"}, "body.format"),
    ],
)
def test_a_game_that_cannot_be_is_refused(ann, wish, cause):
    status, message = ann.refused("games", **wish)
    assert (status, cause in message, ann.games()) == (422, True, []), message


def test_a_deleted_game_sends_its_sockets_away(ann):
    game = ann.new_game()
    with ann.live(game) as live:
        live.next("asked")
        assert ann.http.delete(game).status_code == 204
        assert list(live.socket) == []
    assert (ann.games(), ann.refused(game, "GET")[0]) == ([], 404)


def test_a_bot_that_fails_stops_only_its_own_game_and_is_named(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("class Clumsy:\n    def choose(self, view):\n        return 1 / 0\n")
    with ThreadedServer(tmp_path, bots=[f"{bot}:Clumsy"]) as server:
        ann = Browser(server)
        game = ann.new_game(board=board("a1"), coaches={"away": "Clumsy"})
        problem = eventually(lambda: ann.status(game)["problem"])
        assert "Clumsy" in problem
        assert "ZeroDivisionError" in problem
        assert ann.prompt(ann.new_game())


def test_a_bot_that_hangs_holds_up_no_other_game_and_is_stopped(tmp_path):
    bot, gate = tmp_path / "bot.py", tmp_path / "open"
    bot.write_text(
        "import os, time\nclass Waiting:\n    def choose(self, view):\n"
        f"        while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
        "        return 'hold'\n"
        "class Opening:\n    def choose(self, view):\n"
        f"        open({str(gate)!r}, 'w').close()\n        return 'hold'\n"
    )
    with ThreadedServer(tmp_path, bots=[f"{bot}:Waiting", f"{bot}:Opening"]) as server:
        ann = Browser(server)
        # The first can answer only once the second has, so they must run side by side.
        names = ("Waiting", "Opening")
        games = [ann.new_game(board=board("a1"), coaches={"away": name}) for name in names]
        assert all(ann.prompt(game) for game in games)
    gate.unlink()
    with ThreadedServer(tmp_path, bots=[f"{bot}:Waiting"], decision_seconds=0.2) as server:
        ann = Browser(server)
        game = ann.new_game(board=board("a1"), coaches={"away": "Waiting"})
        problem = eventually(lambda: ann.status(game)["problem"])
        assert "gave no answer within 0.2 seconds (bot.py, line 4, in choose)" in problem
        assert ann.prompt(ann.new_game())


def test_a_bots_time_is_not_spent_on_importing_the_server(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "import sys\nclass Listing:\n    def __init__(self):\n"
        "        self.loaded = set(sys.modules)\n    def choose(self, view):\n"
        "        raise ValueError(sorted(set(sys.modules) - self.loaded))\n"
    )
    with ThreadedServer(tmp_path, bots=[f"{bot}:Listing"]) as server:
        ann = Browser(server)
        game = ann.new_game(board=board("a1"), coaches={"away": "Listing"})
        assert "ValueError: [] (bot.py" in eventually(lambda: ann.status(game)["problem"])


def test_every_lesson_is_played_through_its_prompts(ann):
    for lesson in ann.get("catalog")["lessons"]:
        game = "games/" + ann.post(f"lessons/{lesson['name']}")["id"]
        assert "Not this time" in ann.refused(f"{game}/play", revision=0, lines=["roll 1"])[1]
        while (step := ann.status(game)["lesson"])["lines"]:
            revision = ann.prompt(game)["revision"]
            ann.post(f"{game}/play", revision=revision, lines=step["lines"], then=step["then"])
        assert step["step"] == step["steps"]
    assert ann.games() == []
