"""What puzzles are about. No wording here may hint at an answer."""

from dataclasses import dataclass
from typing import Literal

ThemeName = Literal["guard", "steal", "block", "grab", "rebound", "last-second", "getting-open"]


@dataclass(frozen=True)
class Theme:
    """A theme as players see it."""

    title: str
    about: str


THEMES: dict[str, Theme] = {
    "guard": Theme(
        "Guard and Field of Vision", "Where a player stands and faces decides who Guards him."
    ),
    "steal": Theme("Steal or Guard", "The Dribble is declared, with one second to follow."),
    "block": Theme("Block or Guard", "The Shot is declared, and you have one answer."),
    "grab": Theme("The grab", "The ball is loose, and the shot clock is running out."),
    "rebound": Theme("The Rebound", "The Shot has missed, and a put-back is at stake."),
    "last-second": Theme("The last second", "There is time for one Shot."),
    "getting-open": Theme("Getting open", "Use this second to make the last Shot a good one."),
}
