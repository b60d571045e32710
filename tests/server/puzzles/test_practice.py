"""The shipped puzzles, through the API."""

import json

import pytest

from hexhoops.engine.court import distance
from hexhoops.engine.players import PLAYERS
from hexhoops.formats.positions import hexes_by_player
from hexhoops.puzzles import shipped
from hexhoops.server.puzzles import days

from helpers.visiting import NO_ORDERS, Browser, ThreadedServer

ODDS = {
    "grades",
    "chances",
    "success",
    "lost",
    "worth",
    "together",
    "alone",
    "warning",
    "suggested",
}
ONE_OF_EACH_KIND = list({(p.theme, p.state().phase): p for p in shipped().values()}.values())


def answer(who, puzzle, choice):
    return who.post(f"puzzles/{puzzle.id}/answer", lines=choice and choice.lines)


def values_under(keys, tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        if key in keys:
            yield value
        elif isinstance(value, dict | list):
            yield from values_under(keys, value)


@pytest.mark.parametrize("puzzle", ONE_OF_EACH_KIND, ids=lambda p: f"{p.theme} {p.state().phase}")
def test_a_puzzle_gives_nothing_away_until_it_is_answered(ann, puzzle):
    posed = ann.get(f"puzzles/{puzzle.id}")
    prompt = posed["posed"]["prompt"]
    assert not any(values_under(ODDS, prompt))
    assert "%" not in json.dumps(prompt)
    assert not list(values_under({"verdict", "best", "value", "reason"}, posed | {"posed": {}}))
    boards = [
        posed["posed"]["game"]["first_board"],
        *(m["board"] for m in posed["posed"]["lead_in"]),
    ]
    assert boards[-1]["at"] == hexes_by_player(puzzle.state())

    best, worst = puzzle.solution.best, puzzle.solution.choices[-1]
    verdict = answer(ann, puzzle, worst)["verdict"]
    assert (verdict["is_right"], verdict["proven"], verdict["goal"]) == (False, True, posed["goal"])
    assert (verdict["yours"]["lines"], verdict["yours"]["value"]) == (worst.lines, worst.value)
    assert (verdict["best"]["lines"], verdict["best"]["value"]) == (best.lines, best.value)
    assert verdict["reason"]

    game = (
        "games/" + ann.post(f"puzzles/{puzzle.id}/game", lines=best.lines, orders=NO_ORDERS)["id"]
    )
    begun = [action.line for action in puzzle.lines] + best.lines
    assert ann.lines(game)[: len(begun)] == begun
    assert ann.get(game)["game"]["coaches"][posed["posed"]["side"]] is None


def test_the_defender_in_hand_is_the_nearest_whatever_the_answer(ann):
    for puzzle in ONE_OF_EACH_KIND:
        prompt, state = ann.get(f"puzzles/{puzzle.id}")["posed"]["prompt"], puzzle.state()
        ball = state.at[state.holder]
        apart = [distance(state.at[PLAYERS[p]], ball) for p in prompt.get("defenders", [])]
        assert apart == sorted(apart)


def test_every_choice_of_equal_value_is_right(ann):
    puzzle = next(puzzle for puzzle in shipped().values() if len(puzzle.solution.right) > 1)
    verdict = answer(ann, puzzle, puzzle.solution.right[-1])["verdict"]
    assert verdict["is_right"]
    assert verdict["instead"]["lines"] == puzzle.solution.runner_up.lines
    assert "With yours" not in verdict["reason"]


def test_only_the_first_answer_of_a_day_counts_and_giving_up_is_a_miss(ann, bob, monkeypatch):
    first, second, *_ = shipped().values()
    assert answer(ann, first, first.solution.best)["progress"]["streak"] == 1
    gave_up = answer(ann, second, None)
    assert gave_up["verdict"]["yours"] is None
    assert gave_up["progress"]["latest"] == [True, False]
    again = answer(ann, second, second.solution.best)
    assert (again["verdict"]["is_right"], again["counted"]) == (True, False)
    assert again["progress"] == gave_up["progress"]
    assert [who.get(f"puzzles/{second.id}")["was_right"] for who in (ann, bob)] == [False, None]

    tomorrow = days.today() + 1
    monkeypatch.setattr(days, "today", lambda: tomorrow)
    later = answer(ann, second, second.solution.best)["progress"]
    assert (later["solved"], later["days"]) == (2, 2)
    assert later["rating"] == gave_up["progress"]["rating"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [(["dunk"], "dunk"), (["roll 20"], "roll"), (["hold", "hold"], "one decision"), ([], "lines")],
)
def test_what_is_no_choice_is_refused_and_does_not_count(ann, lines, cause):
    puzzle = next(puzzle for puzzle in shipped().values() if puzzle.state().phase == "offense")
    for route in ("answer", "game"):
        status, said = ann.refused(f"puzzles/{puzzle.id}/{route}", lines=lines)
        assert status == 422
        assert cause in said
    assert ann.get("puzzles")["progress"]["latest"] == []


def test_the_next_puzzle_keeps_to_a_theme_and_unknown_names_are_refused(ann):
    for theme in ann.get("puzzles")["themes"]:
        assert (
            shipped()[ann.get(f"puzzles/next?theme={theme['name']}")["id"]].theme == theme["name"]
        )
    assert ann.refused("puzzles/next?theme=dunks", "GET")[0] == 404
    assert ann.refused("puzzles/0000", "GET")[0] == 404


def test_a_puzzle_has_the_rulebook_of_its_own_ruleset(ann):
    puzzle = ONE_OF_EACH_KIND[0]
    game = ann.post(f"puzzles/{puzzle.id}/game", lines=puzzle.solution.best.lines)["id"]
    assert ann.get(f"puzzles/{puzzle.id}/rules") == ann.get(f"games/{game}/rules")


def test_todays_puzzle_is_the_same_on_another_server(ann, tmp_path, monkeypatch):
    monkeypatch.setattr(days, "today", lambda: 21_000)
    with ThreadedServer(tmp_path) as other:
        today = Browser(other).get("puzzles")["today"]
    assert today == ann.get("puzzles")["today"]
    assert today["date"] == ann.get(f"puzzles/{today['id']}")["date"] == "2027-07-01"
