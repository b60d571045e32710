"""The scorebook's counts in the rulebook's words, so that a rule that never fires shows too."""

from collections import Counter

from hexhoops.engine.rules.rolls import GRADES
from hexhoops.play.box_score import Ending

# The labels of a possession's endings, grouped by kind. The style sheet colors each kind.
ENDINGS: dict[str, dict[Ending, str]] = {
    "basket": {"two": "A two goes in", "three": "A three goes in", "lucky_bounce": "Lucky Bounce"},
    "miss": {
        "rebound": "Defense rebounds",
        "missed": "Dead ball or clock",
        "swat": "Lost after a Swat",
    },
    "turnover": {"steal": "Stolen", "loose": "A Loose Ball is lost", "shot_clock": "Shot clock"},
}

# Each rule's name, its id, and the outcomes that count toward it, or their common beginning.
RULES: dict[str, list[tuple[str, str, str]]] = {
    "Movement": [
        ("A Move, by either team", "X8", "move move"),
        ("A team holds", "X8", "hold"),
        ("Half-Move before a Skill", "P1", "move step"),
        ("Move after a Dribble", "X12", "move dribble"),
        ("Move after a catch", "X11", "move catch"),
        ("Half-Move with a Reaction", "P4", "move reaction"),
        ("Moving away after a grab", "R8", "move away"),
        ("A Move in a chase", "P11", "move chase"),
    ],
    "Passes and Shots": [
        ("A Pass pays for its length", "X11", "modifier length"),
        ("A defender is in the lane", "X11", "modifier lane"),
        ("The Target passes his BBIQ test", "X11", "test target passed"),
        ("A Sloppy Pass is caught", "X11", "test catch passed"),
        ("A Sloppy Pass is dropped", "X11", "test catch failed"),
        ("A Shot with space", "X13", "modifier space"),
        ("A Shot in rhythm", "X13", "modifier rhythm"),
        ("Lucky Bounce", "P13", "scored lucky_bounce"),
    ],
    "Defense": [
        ("A Reaction passes its BBIQ test", "P4", "test reaction passed"),
        ("A Reaction fails it", "P4", "test reaction failed"),
        ("The ball is stolen", "P7", "gained steal"),
        ("Swat", "P12", "ball swat"),
        ("Mistake", "X14", "mistake"),
        ("Foul", "X14", "foul"),
        ("Free throw made", "X14", "scored free_throw"),
    ],
    "Loose Balls and Rebounds": [
        ("Loose Ball", "P9", "ball loose"),
        ("Rebound", "P13", "ball rebound"),
        ("A grab wins the ball", "P10", "gained grab"),
        ("A grab falls short", "P10", "contest grab missed"),
        ("A grab is tied", "R7", "contest grab tied"),
        ("A chase wins the ball", "P11", "gained chase"),
        ("Chasers roll to go first", "P11", "contest chase"),
        ("The ball stops on a player", "X15", "gained landed"),
    ],
    "Possessions": [
        ("Fast Break", "X16", "fast_break"),
        ("Half-Court Offense instead", "X16", "half_court"),
        ("Out of bounds", "X15", "whistle out_of_bounds"),
        ("Dead ball", "X15", "whistle dead_ball"),
        ("The shot clock runs out", "X8", "whistle shot_clock"),
        ("The tip-off is tied", "X18", "contest tip_off tied"),
    ],
}


def times(outcomes: Counter[str], beginning: str) -> int:
    """How often an outcome occurred, counting all whose key begins with these words."""
    return sum(count for key, count in outcomes.items() if f"{key} ".startswith(f"{beginning} "))


def grades(outcomes: Counter[str]) -> dict[str, dict[str, dict[str, int]]]:
    """How often each Skill had each grade, against each answer of the defense."""
    return {
        skill: {
            against: {grade: outcomes[f"{skill} {against} {grade}"] for grade in GRADES}
            for against in ("open", "guarded", "block" if skill == "shot" else "steal")
        }
        for skill in ("dribble", "pass", "shot")
    }


def ended(endings: Counter[Ending], kind: str) -> int:
    """How many possessions ended in a "basket", a "miss" or a "turnover"."""
    return sum(endings[ending] for ending in ENDINGS[kind])
