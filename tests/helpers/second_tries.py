"""A finished duel in which Home wastes a whole possession."""

from hexhoops.engine.actions import action_of
from hexhoops.formats.game_formats import FORMATS
from hexhoops.formats.positions import Position
from hexhoops.formats.records import Coaches, GameConfig, Result
from hexhoops.formats.teams import load_team
from hexhoops.play.match import opening
from hexhoops.play.saving import record_of

from helpers.tabletop import PINNED

# The Ball Handler stands alone under the hoop, and holds until the shot clock runs out.
AT = {"h1": "H4", "a1": "H16"}
CLOCK = 3
EARLY, BUZZER = 0, 2 * (CLOCK - 1)  # lines before each


def wasted_possession(score=(0, 0)):
    """Its game file. Away is the computer."""
    home, away = (load_team(team).lineup(FORMATS["duel"]) for team in ("herons", "coyotes"))
    start = Position(ball="h1", at=AT, score=list(score), shot_clock=CLOCK)
    config = GameConfig(format="duel", target=21, rules=PINNED, home=home, away=away, start=start)
    match = opening(config, None)
    while match.state.phase != "place":
        match.apply(action_of("hold"))
    match.end_by(Result(score=list(score), winner="away", how="resigned"))
    return record_of(match, Coaches(away="rookie")).to_json()


def import_it(browser, **options):
    """The path of the game."""
    answer = browser.http.post("games/import", content=wasted_possession(**options))
    return f"games/{answer.json()['id']}"
