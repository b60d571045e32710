"""What the veteran's searches return."""

from typing import Final

from hexhoops.engine.actions import Action


class Plan:
    """A choice, with any step before it, and the offense's expected points after it."""

    def __init__(self, actions: list[Action], worth: float) -> None:
        self.actions: Final = actions
        self.worth: Final = worth
