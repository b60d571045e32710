"""Each die of an event as it is shown: whose it is, its sum, and what it decided."""

from dataclasses import dataclass
from typing import Literal

from hexhoops.analysis.words import added_up, counted, hexes, mistake_name, tag
from hexhoops.engine import events as ev
from hexhoops.engine.players import Side
from hexhoops.engine.rules.loose_ball import LUCKY_BOUNCE
from hexhoops.play.scene import side_of

Tone = Literal["perfect", "successful", "sloppy", "fail", "plain"]

TEST_NAMES = {"reaction": "BBIQ", "target": "BBIQ", "catch": "Catch", "free_throw": "Free throw"}
_VERDICTS = {
    "reaction": ("Too late", "Reads it"),
    "target": ("Stays", "Half-Move"),
    "catch": ("Dropped", "Caught"),
    "free_throw": ("Misses", "Good"),
}
_CONTESTS = {"tip_off": "Tip-off", "grab": "Grab", "chase": "Chase"}
_REBOUNDS = {LUCKY_BOUNCE: "Lucky Bounce", 2: "Off the glass", 6: "Off the glass"}
_DIRECTIONS = {1: "To the hoop", 4: "Backward"}


@dataclass(frozen=True)
class DieCard:
    """One rolled die, with the words that are shown beside it."""

    sides: Literal[6, 20]
    face: int
    label: str
    sum: str
    verdict: str
    tone: Tone = "plain"
    side: Side | None = None


def dice_of(event: ev.Event) -> list[DieCard]:
    """A card for each die that was rolled in an event; most events have none."""
    match event:
        case ev.Contested():
            return [_contest_die(event, roll) for roll in event.rolls]
        case ev.Tested():
            sum_ = f"{added_up(event.die, event.bonus)} vs {event.target}"
            verdict = _VERDICTS[event.test][event.passed]
            tone: Tone = "successful" if event.passed else "fail"
            return [_d20(event.player, TEST_NAMES[event.test], event.die, sum_, verdict, tone)]
        case ev.Challenged():
            sum_, verdict = added_up(event.die, event.bonus), f"Target {event.die + event.bonus}"
            return [_d20(event.player, event.card.title(), event.die, sum_, verdict, "plain")]
        case ev.SkillRolled():
            sum_ = f"{added_up(event.die, event.bonus)} vs {event.target}"
            skill, grade = event.skill.title(), event.grade
            return [_d20(event.player, skill, event.die, sum_, grade.title(), grade)]
        case ev.MistakeMade():
            lasts = f"{counted(event.seconds, 'more second')}" if event.seconds else "this second"
            verdict = "Foul" if event.foul else mistake_name(event.seconds)
            return [DieCard(6, event.die, f"{tag(event.player)} · Mistake", lasts, verdict)]
        case ev.DirectionRolled():
            return [DieCard(6, event.die, "Direction", f"from {event.origin}", direction(event))]
        case ev.DistanceRolled():
            verdict = "Heading out" if event.out else hexes(len(event.path))
            return [DieCard(6, event.die, "Distance", path_in_words(event), verdict)]
    return []


def direction(event: ev.DirectionRolled) -> str:
    """What a direction die decided, in words."""
    if event.ball == "rebound":
        return _REBOUNDS.get(event.die, "Off the rim")
    return _DIRECTIONS.get(event.die, "To the side")


def path_in_words(event: ev.DistanceRolled) -> str:
    """Where a distance die sends the ball, such as "F5 to F8"."""
    if not event.path:
        return "straight out of bounds"
    end = "the line" if event.out else event.path[-1]
    return end if event.path == [end] else f"{event.path[0]} to {end}"


def _d20(player: str, what: str, die: int, sum_: str, verdict: str, tone: Tone) -> DieCard:
    return DieCard(20, die, f"{tag(player)} · {what}", sum_, verdict, tone, side_of(player))


def _contest_die(event: ev.Contested, roll: ev.Roll) -> DieCard:
    needs = "" if event.target is None else f" vs {event.target}"
    tone: Tone = "fail"
    verdict = "Loses" if event.winner or event.tied else "Misses"
    if roll.player == event.winner:
        verdict, tone = "Got it" if event.contest == "grab" else "Wins", "successful"
    elif event.tied and roll.die + roll.bonus == max(r.die + r.bonus for r in event.rolls):
        verdict, tone = "Tie", "sloppy"
    sum_ = added_up(roll.die, roll.bonus) + needs
    return _d20(roll.player, _CONTESTS[event.contest], roll.die, sum_, verdict, tone)
