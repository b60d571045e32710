"""Trying a decision of a finished game again, and solving a free board."""

import pytest

from hexhoops.engine.actions import HOLD
from hexhoops.formats.positions import Position
from hexhoops.play.arranging import arrange
from hexhoops.server.puzzles import comebacks, days
from hexhoops.server.puzzles.estimates import estimated_verdict
from hexhoops.server.puzzles.own_decisions import OwnDecision
from hexhoops.server.puzzles.positions import PuzzlePosition

from helpers.second_tries import BUZZER, EARLY, import_it
from helpers.visiting import Browser, ThreadedServer, eventually, invited_game


@pytest.fixture(scope="module", autouse=True)
def solves_in_threads(shared):
    shared.solve_in_threads()


@pytest.fixture
def on_day(monkeypatch):
    start = days.today()
    return lambda day: monkeypatch.setattr(days, "today", lambda: start + day)


def tried(who, game, after, lines):
    return who.post(f"{game}/decisions/{after}/answer", lines=lines)


def due(who):
    return [comeback["after"] for comeback in who.get("puzzles")["comebacks"]]


@pytest.mark.parametrize(
    ("after", "score", "proven"), [(BUZZER, (0, 0), True), (BUZZER, (20, 20), False)]
)
def test_a_verdict_says_whether_it_is_proven(ann, after, score, proven):
    game = import_it(ann, score=score)
    assert ann.get(f"{game}/decisions/{after}")["played"] == "Hold"
    missed = tried(ann, game, after, ["hold"])["verdict"]
    assert (missed["is_right"], missed["proven"]) == (False, proven)
    assert missed["yours"]["value"] == 0 < missed["best"]["value"]
    found = tried(ann, game, after, missed["best"]["lines"])["verdict"]
    assert (found["is_right"], found["instead"]["lines"]) == (True, ["hold"])
    played_out = (
        "games/" + ann.post(f"{game}/decisions/{after}/game", lines=found["best"]["lines"])["id"]
    )
    assert ann.get(played_out)["game"]["first_board"]["shot_clock"] == 1


def test_no_proof_overrules_the_review_where_the_put_back_is_what_counts():
    """Alone at the buzzer, a lay-up is worth most by itself, but any miss is his own Rebound."""
    at = {"h1": "H10", "h2": "G10", "h3": "J3", "a1": "I20", "a2": "F6", "a3": "I4"}
    start = Position(ball="a1", at=at, shot_clock=1)
    position = PuzzlePosition(arrange("street").model_copy(update={"start": start}), [])
    reviews = estimated_verdict(position.match().state, None, [HOLD]).best.lines
    assert OwnDecision("", position, [HOLD]).judged(reviews, 50_000).is_right


def test_playing_it_out_shows_the_play_though_it_ends_the_possession(ann):
    path = f"{import_it(ann)}/decisions/{BUZZER}/game"
    game = "games/" + ann.post(path, lines=["hold"], opponent="rookie")["id"]
    eventually(lambda: ann.get(game)["board"]["possession"] == 2)
    assert "whistled" in [moment["event"]["type"] for moment in ann.get(game)["opening"]]


def test_a_long_clock_is_estimated_and_a_half_of_a_choice_refused(ann):
    game = import_it(ann)
    assert not tried(ann, game, EARLY, None)["verdict"]["proven"]
    assert (
        "part of a choice" in ann.refused(f"{game}/decisions/{EARLY}/answer", lines=["step H5"])[1]
    )
    assert ann.refused(f"{game}/decisions/999", "GET")[0] == 404


def test_a_game_in_play_has_no_second_tries(ann, bob):
    game = invited_game(ann, bob)
    after = len(ann.lines(game)) - 1
    assert ann.refused(f"{game}/decisions/{after}", "GET")[0] == 409
    assert ann.refused(f"{game}/decisions/{after}/answer", lines=None)[0] == 409


def test_a_miss_comes_back_until_it_has_been_found_twice(ann, eve, on_day):
    game = import_it(ann)
    missed = tried(ann, game, BUZZER, None)
    best = missed["verdict"]["best"]["lines"]
    assert missed["comes_back_in"] == tried(ann, game, BUZZER, best)["comes_back_in"] == 1
    assert tried(eve, game, BUZZER, None)["comes_back_in"] is None
    assert due(ann) == []
    on_day(1)
    assert (due(ann), due(eve)) == ([BUZZER], [])
    assert tried(ann, game, BUZZER, best)["comes_back_in"] == 3
    on_day(3)
    assert due(ann) == []
    on_day(4)
    assert tried(ann, game, BUZZER, best)["comes_back_in"] is None
    on_day(40)
    assert due(ann) == []


def test_only_own_decisions_come_back_and_none_of_a_deleted_game(ann, on_day):
    game = import_it(ann)
    for after in (EARLY, BUZZER):
        tried(ann, game, after, None)
    assert tried(ann, game, EARLY + 1, None)["comes_back_in"] is None  # the computer's
    on_day(1)
    assert due(ann) == [EARLY, BUZZER]
    assert tried(ann, game, BUZZER, None)["following"]["after"] == EARLY
    ann.http.delete(game)
    assert due(ann) == []


def test_at_most_three_come_back_in_a_day_and_the_others_wait():
    tries = [comebacks.first_due("game", after, "", today=after // 4) for after in range(5)]
    assert [each.after for each in comebacks.due_today(tries, 2)] == [0, 1, 2]
    tries[0] = comebacks.after_a_try(tries[0], is_right=False, today=2)
    assert [each.after for each in comebacks.due_today(tries, 2)] == [1, 2]
    assert [each.after for each in comebacks.due_today(tries, 3)] == [1, 2, 3]


def test_a_review_brings_back_its_costliest_decision_unless_that_is_dismissed(ann, on_day):
    game = import_it(ann)
    eventually(lambda: ann.post(f"{game}/review")["review"])
    on_day(1)
    assert BUZZER in due(ann)
    assert ann.http.delete(f"{game}/decisions/{BUZZER}/comeback").status_code == 204
    ann.post(f"{game}/review")
    on_day(2)
    assert BUZZER not in due(ann)


def test_the_free_board_is_solved_where_it_can_be(ann):
    game = import_it(ann)
    early, late = (ann.get(f"{game}/board?after={after}")["link"] for after in (EARLY, BUZZER))
    status, said = ann.refused(f"board/solve?link={early}")
    assert (status, "3 seconds to go" in said) == (422, True)
    values = [choice["value"] for choice in ann.post(f"board/solve?link={late}")["choices"]]
    assert values == sorted(values, reverse=True)
    assert values[0] == tried(ann, game, BUZZER, None)["verdict"]["best"]["value"]


def test_past_the_limit_a_board_is_refused_and_a_try_is_estimated(tmp_path):
    with ThreadedServer(tmp_path, solve_positions=1, try_positions=1) as server:
        server.solve_in_threads()
        ann = Browser(server)
        game = import_it(ann)
        link = ann.get(f"{game}/board?after={BUZZER}")["link"]
        assert "too large" in ann.refused(f"board/solve?link={link}")[1]
        assert not tried(ann, game, BUZZER, None)["verdict"]["proven"]
