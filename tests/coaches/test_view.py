"""What a bot is shown."""

from dataclasses import asdict
from random import Random

import pytest

import hexhoops
from hexhoops import Game, HexHoopsError, IllegalActionError, View
from hexhoops.coaches.view import view_of
from hexhoops.engine.state import Decision, Terms
from hexhoops.formats.positions import Position
from hexhoops.formats.rulesets import default_ruleset
from hexhoops.formats.teams import Rated

from helpers.pages import ROOT


@pytest.fixture
def view():
    """h1 is 3 hexes out with a1 well behind him, and every rating but his Pass is 10."""
    home, away = [Rated.model_validate({"pass": 17}).ratings, Rated().ratings], [Rated().ratings]
    position = Position(
        ball="h1",
        at={"h1": "H5", "h2": "D6", "a1": "H9"},
        score=[4, 6],
        shot_clock=3,
        off_balance={"h2": 2},
    )
    return view_of(position.to_state(Terms(default_ruleset().for_engine, home, away, 11)), 1)


def test_it_shows_the_table_by_names(view):
    assert (view.turn, view.decision, view.offense) == ("home", "offense", "home")
    assert (view.score, view.target, view.shot_clock) == ((4, 6), 11, 3)
    assert (view.ball_handler, view.ball, view.hoop, view.skill) == ("h1", "H5", "H2", None)
    assert view.positions == {"h1": "H5", "h2": "D6", "a1": "H9"}
    assert view.off_balance == {"h2": 2}
    assert (view.ratings("h1")["pass"], view.ratings("h1")["speed"]) == (17, 4)
    assert view.distance("H5", "H2") == 3


def test_it_tells_the_rules_as_a_file_has_them(view):
    tables = default_ruleset().model_dump(exclude={"version"})
    assert view.rules == tables
    view.rules["shot"]["by_distance"].clear()
    assert view.rules == tables
    changed = View(Game(rules={"readings": {"guarded_sloppy_fails": True}, "pass": {"bonus": 9}}))
    assert (changed.rules["pass"]["bonus"], changed.rules["dribble"]) == (9, tables["dribble"])
    assert View(Game(rules=changed.rules)).rules == changed.rules


def test_the_defense_sees_the_skill(view):
    answering = view.after("shot NE")
    assert (answering.turn, answering.decision) == ("away", "defense")
    assert str(answering.skill) == "shot NE"
    assert view.skill is None


def test_a_skills_odds_are_those_against_a_defense_that_holds(view):
    open_shot, answering = view.odds("shot N"), view.after("shot N")
    assert open_shot == answering.odds("hold")
    assert answering.odds("move a1 H6").scores < open_shot.scores
    assert open_shot.points == pytest.approx(2 * open_shot.scores)
    assert sum(asdict(open_shot).values()) - open_shot.points == pytest.approx(1)


def test_imagined_dice_agree_with_the_odds(view):
    answering = view.after("shot N")
    scored = [answering.after("move a1 H6").score == (6, 6) for _ in range(1500)]
    assert sum(scored) / 1500 == pytest.approx(answering.odds("move a1 H6").scores, abs=0.04)


def test_looking_ahead_tells_nothing_of_the_real_dice():
    def played_out(view):
        for _ in range(60):
            view = view.after(view.legal_actions()[-1])
        return view.positions, view.score, view.decision

    games = [game for seed in range(12) if (game := Game(seed=seed)).turn == "home"]
    assert len(games) > 1
    assert all(played_out(View(game)) == played_out(View(games[0])) for game in games)


def test_a_view_and_its_game_leave_each_other_alone():
    game = Game(seed=1)
    view, lines, legal = View(game), game.lines(), game.legal_actions()
    view.legal_actions().clear()
    view.after(legal[0])
    assert (game.lines(), game.legal_actions()) == (lines, legal)
    game.play(legal[0])
    assert (view.positions, view.legal_actions()) == ({}, legal)
    with pytest.raises(AttributeError):
        view.score = (9, 0)


def test_it_follows_whole_games():
    random, decisions = Random(3), set()
    for seed in range(4):
        game = Game(seed=seed)
        while not game.is_over:
            view = View(game)
            assert (view.turn, view.score) == (game.turn, game.score)
            assert view.ball is not None or view.decision == "place"
            decisions.add(view.decision)
            kind = random.choice(sorted({action.kind for action in view.legal_actions()}))
            game.play(random.choice([a for a in view.legal_actions() if a.kind == kind]))
    assert decisions == set(Decision.__args__)
    assert (View(game).turn, View(game).decision, View(game).legal_actions()) == (None, None, [])


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda view: view.odds("hold"), HexHoopsError, "has no odds"),
        (lambda view: view.odds("shot S"), IllegalActionError, "Field of Vision"),
        (lambda view: view.after("move h2 D5"), IllegalActionError, "Off Balance"),
        (lambda view: view.ratings("a2"), HexHoopsError, "there is no a2"),
        (lambda view: view.distance("H5", "Z9"), HexHoopsError, "is no hex"),
        (lambda view: view.distance("H5", "h2"), HexHoopsError, "it is a player"),
        (lambda view: view.distance(None, "H5"), HexHoopsError, "is no hex"),
    ],
)
def test_a_wrong_question_is_explained(view, ask, error, message):
    with pytest.raises(error, match=message):
        ask(view)


def test_the_reference_lists_all_that_is_public():
    reference = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    members = [*vars(Game), *vars(View), *hexhoops.Odds.__annotations__, *hexhoops.__all__]
    for name in (member for member in members if not member.startswith("_")):
        assert any(f"{mark}{name}{end}" in reference for mark in "`." for end in "`("), name
