"""A room for a lesson: a script plays the dice and the other coach, and nothing is stored."""

from dataclasses import replace

from hexhoops.engine.actions import action_of
from hexhoops.engine.players import SIDES
from hexhoops.errors import HexHoopsError
from hexhoops.files.lessons import lessons
from hexhoops.files.notation import read_line
from hexhoops.files.records import Coaches
from hexhoops.match import opening
from hexhoops.server.messages import Choice, LessonStatus, Orders, Status
from hexhoops.server.room import Room, Services
from hexhoops.server.sideline import Sideline
from hexhoops.server.storage import Saved

_NO_ORDERS = Orders(grab=False, step_away=False, chase=False)


class Classroom(Room):
    def __init__(self, room_id: str, name: str, services: Services) -> None:
        self._name = name
        self._lesson = lessons()[name]
        self._step = 0
        match = opening(self._lesson.fixture, None)
        for line in self._lesson.opening:
            match.apply(action_of(line))
        coaches = Coaches(**{side: "lesson" for side in SIDES if side != self._lesson.side})
        sideline = Sideline(orders=dict.fromkeys(SIDES, _NO_ORDERS))
        super().__init__(Saved(room_id, 0, match, coaches, sideline), services)

    @property
    def asking(self) -> bool:
        return self._step < len(self._lesson.steps)

    async def play(self, choice: Choice) -> None:
        async with self._lock:
            self._check_turn(choice.revision)
            step, match = self._lesson.steps[self._step], self.saved.match.copy()
            if _gist(choice.lines, choice.then) != _gist(step.play, step.then):
                raise HexHoopsError(f"Not this time. {step.do}")
            for line in step.play + step.reply:
                match.apply(action_of(line))
            self._step += 1
            learner = {"last_person": self._lesson.side}
            await self._advance(match, self.saved.sideline.model_copy(update=learner))

    async def give_orders(self, side: object, orders: Orders) -> None:
        raise HexHoopsError("A lesson has no standing orders.")

    def status(self) -> Status:
        lesson, names = self._lesson, list(lessons())
        step = lesson.steps[self._step] if self.asking else None
        status = LessonStatus(
            self._name,
            lesson.title,
            lesson.rule,
            self._step,
            len(lesson.steps),
            step.say if step else lesson.moral,
            step.do if step else "",
            step.play if step else [],
            step.then if step else None,
            next(iter(names[names.index(self._name) + 1 :]), None),
        )
        return replace(super().status(), lesson=status)

    async def _write(self, saved: Saved, unchanged: int) -> None:
        """A lesson is short, and starts again after a reload."""

    def _go_on(self) -> None:
        if self.asking:
            super()._go_on()


def _gist(lines: list[str], then: str | None) -> list[object]:
    """What a choice does, whatever its facing, and for a Dribble whatever way it takes."""
    actions = [read_line(line) for line in lines]
    if then and read_line(then).hex:
        actions = [actions[-1], read_line(then)]
    return [(action.kind, action.player, action.hex, action.rating) for action in actions]
