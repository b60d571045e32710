"""The goal, a choice and the opponent's reply, in words that name players by their tokens."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexhoops.analysis.review.titles import titles
from hexhoops.analysis.words import tag
from hexhoops.coaches.legend.search.endings import after
from hexhoops.coaches.legend.search.options import Option
from hexhoops.engine.actions import Action
from hexhoops.engine.machine import check, die_due
from hexhoops.engine.players import SIDES
from hexhoops.engine.state import State
from hexhoops.puzzles.solution import Choice

_WITHIN = {1: "in this second", 2: "in this second and the next"}
_MOST_POINTS = 3  # of one basket


@dataclass(frozen=True)
class Reply:
    """The opponent's first decision after a choice, and the state in which he makes it."""

    before: State
    actions: list[Action]
    text: str


def goal(state: State, seconds: int) -> str:
    """What is maximized, and where the horizon lies."""
    offense, within = tag(SIDES[state.offense]), _WITHIN.get(seconds, f"in {seconds} seconds")
    if die_due(state):
        aim = f"The value is the points that {offense} can expect {within}"
    elif state.deciding == state.offense:
        aim = f"Get {offense} the most expected points {within}"
    else:
        aim = f"Hold {offense} to the fewest expected points {within}"
    later = "a put-back" if seconds == 1 else "a later Shot"
    text = (
        f"{aim}, with best play on both sides and every die counted. "
        f"Nothing after that counts: neither {later} nor the other team’s possession."
    )
    if state.terms.target - max(state.score) <= _MOST_POINTS:
        text += " It counts points, not the chance to win."
    return text


def title(state: State, choice: Choice) -> str:
    """Such as "{h1} steps to H6 and shoots a two, facing NE"."""
    return _title(state, choice.actions)


def reply_to(state: State, choice: Choice) -> Reply | None:
    """None where the opponent has no decision left that could change the points."""
    rolled = False
    for index, (before, action) in enumerate(main_line(state, choice)):
        rolled = rolled or action.die > 0
        if index >= len(choice.actions) and not action.die and before.deciding != state.deciding:
            start = index - len(choice.actions)
            actions = choice.then[start : start + (2 if action.kind == "step" else 1)]
            text = _title(before, actions)
            if text == "Hold":
                text = f"{tag(SIDES[before.deciding])} hold"
            return Reply(before, actions, f"{_condition(before, rolled)}{text}")
    return None


def main_line(state: State, choice: Choice) -> Iterator[tuple[State, Action]]:
    """Each line of a choice and of the play after it, with the state in which it is played."""
    for action in (*choice.actions, *choice.then):
        check(state, action)
        yield state, action
        state = after(state, [action])


def _title(state: State, actions: list[Action]) -> str:
    [text] = titles(state, [Option(actions, 0.0)])
    last = actions[-1]
    return f"{text}, facing {last.facing}" if last.kind in ("shot", "pass") else text


def _condition(before: State, rolled: bool) -> str:
    if not rolled:
        return ""
    if before.phase == "follow_up":
        return "If he gets by, " if before.skill.kind == "dribble" else "If the Pass is caught, "
    return "Depending on the dice, "
