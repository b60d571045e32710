"""What each grade leads to (X11-X13, P3, P7, P8, R5). Both play and the odds read this."""

from typing import Literal

from hexhoops.engine.events import Against, Grade, SkillKind
from hexhoops.engine.ruleset import Ruleset

Outcome = Literal[
    "advance", "stall", "catch", "bobble", "basket", "rebound", "swat", "loose", "stolen"
]
Blunderer = Literal["handler", "defender"]


def outcome_of(skill: SkillKind, against: Against, grade: Grade) -> Outcome:
    if grade == "perfect" or grade == "successful":  # R5: the usual result, whatever the answer
        if skill == "shot":
            return "basket"
        return "catch" if skill == "pass" else "advance"
    if against == "steal":  # P7
        return "stolen"
    if skill == "shot":  # P8, P13
        return "swat" if against == "block" and grade == "fail" else "rebound"
    if grade == "fail":
        return "loose"
    return "bobble" if skill == "pass" else "stall"


def blunderer(rules: Ruleset, against: Against, grade: Grade) -> Blunderer | None:
    """Who makes a Mistake, if anybody."""
    if grade == "perfect" and (against == "steal" or against == "block"):  # P7, P8
        return "defender"
    if grade != "fail" or against == "open":
        return None
    if against == "block" and not rules.swat_causes_mistake:  # R5
        return None
    return "handler"  # P3, P7


def fixed_target(rules: Ruleset, guarded: bool) -> int:
    """P3: the Skill Target when no card is played."""
    return rules.guarded_target if guarded else rules.skill_target
