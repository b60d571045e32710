"""What the solver proves of one decision, and what a shipped puzzle keeps of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexhoops.engine.actions import Action
from hexhoops.errors import IllegalActionError
from hexhoops.formats.notation import read_line

EQUAL = 0.005  # points; values are shown to the hundredth, so closer ones count as equal


@dataclass(frozen=True)
class Choice:
    """A whole choice, such as a Half-Move with its Skill, and what best play makes of it."""

    actions: list[Action]
    value: float  # the offense's expected points up to the horizon, whoever chooses
    # Best play up to the answer to a Shot, with the dice that bring the offense most of its points.
    then: list[Action]
    keeps: float | None = None  # for a ball that is loose, the chance that the offense gets it

    @property
    def lines(self) -> list[str]:
        """In notation."""
        return [action.line for action in self.actions]


@dataclass(frozen=True)
class Solution:
    """Every legal choice, the best first. While a die is due there is only a `value`."""

    seconds: int  # to the horizon, the present one included
    value: float
    positions: int  # that the proof took
    choices: list[Choice]

    @property
    def best(self) -> Choice:
        """The first of the best."""
        return self.choices[0]

    @property
    def right(self) -> list[Choice]:
        """The best choice and its equals."""
        return [choice for choice in self.choices if self.is_right(choice)]

    @property
    def runner_up(self) -> Choice | None:
        """The best of the choices that are not right."""
        return next((choice for choice in self.choices if not self.is_right(choice)), None)

    def loss(self, choice: Choice) -> float:
        """The points that a choice costs the coach who makes it."""
        return abs(choice.value - self.value)

    def is_right(self, choice: Choice) -> bool:
        """Whether it is as good as the best."""
        return self.loss(choice) < EQUAL

    def choice(self, lines: Sequence[str]) -> Choice:
        """The choice that these lines make. Raises NotationError or IllegalActionError."""
        actions = [read_line(line) for line in lines]
        for choice in self.choices:
            if choice.actions == actions:
                return choice
        spelled = ", ".join(action.line for action in actions[:3])
        if [action.kind for action in actions] == ["step"]:
            raise IllegalActionError(f'"{spelled}" must be followed by a Skill (rule X9)')
        raise IllegalActionError(f'"{spelled}" is not one of the choices in this position')
