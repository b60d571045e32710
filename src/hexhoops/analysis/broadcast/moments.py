"""A game as it is shown: each event with the scene after it, its dice and its commentary."""

from collections.abc import Iterable
from dataclasses import dataclass

from hexhoops.analysis.broadcast.commentary import Call, Commentator
from hexhoops.analysis.broadcast.dice_cards import DieCard, dice_of
from hexhoops.engine.events import Event
from hexhoops.formats.records import GameConfig
from hexhoops.play.match import Turn
from hexhoops.play.scene import Scene, first_scene, scene_after


@dataclass(frozen=True)
class Moment:
    """One event with all that is needed to show it. `board` is the scene after it."""

    event: Event
    after: int  # how many lines have been played, its own included
    board: Scene
    dice: list[DieCard]
    call: Call | None


class Broadcast:
    """Turns a game's turns into moments, and keeps the latest scene, commentary and dice."""

    def __init__(self, config: GameConfig) -> None:
        self.scene = first_scene(config)
        self.calls: dict[int, Call] = {}
        self.dice: list[DieCard] = []  # those rolled since the second or the set-up began
        self._commentator = Commentator()
        self._lines = 0

    def follow(self, turns: Iterable[Turn]) -> list[Moment]:
        """The moments of these turns, which must come right after those followed so far."""
        moments = []
        for turn in turns:
            self._lines += 1
            moments += [self._moment(event) for event in turn.events]
        return moments

    def _moment(self, event: Event) -> Moment:
        self._commentator, call = self._commentator.after(event, self.scene)
        self.scene = scene_after(self.scene, event)
        if call:
            self.calls.pop(-1 if call.replaces is None else call.replaces, None)
            self.calls[call.id] = call
        dice = dice_of(event)
        self.dice = self.dice + dice if event.type not in ("second_began", "placed") else []
        return Moment(event, self._lines, self.scene, dice, call)
