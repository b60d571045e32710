"""What a choice leads to, read off its main line with the engine's odds. Nothing is solved."""

from dataclasses import dataclass

from hexhoops.coaches.legend.search.endings import after
from hexhoops.engine.actions import HOLD, Action
from hexhoops.engine.events import Against, Grade, SkillRolled
from hexhoops.engine.machine import apply
from hexhoops.engine.odds import SkillOdds, answer_odds
from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.defense import card_against, guards_handler, guards_of
from hexhoops.engine.rules.offense import attack
from hexhoops.engine.state import Skill, State
from hexhoops.puzzles.solution import Choice
from hexhoops.puzzles.wording import main_line


@dataclass(frozen=True)
class Attempt:
    """A declared Skill, and the answer that it meets."""

    state: State  # in which the defense answers
    answer: Action

    @property
    def skill(self) -> Skill:
        return self.state.skill

    @property
    def hex(self) -> int:
        """From which it is attempted."""
        return self.state.at[self.skill.player]

    @property
    def odds(self) -> SkillOdds:
        return answer_odds(self.state, self.answer)

    @property
    def defender(self) -> int:
        """Who reacts, or else Guards; or NOBODY."""
        state, answer = self.state, self.answer
        if answer.kind in ("steal", "block"):
            return answer.who
        if answer.kind == "move" and guards_handler(state, self.skill, answer.to):
            return answer.who
        return next((p for p in guards_of(state, self.skill) if p != answer.who), NOBODY)

    @property
    def against(self) -> Against:
        if self.answer.kind in ("steal", "block"):
            return card_against(self.skill)
        return "open" if self.defender == NOBODY else "guarded"


@dataclass(frozen=True)
class Prospect:
    """The Skills on a choice's main line."""

    choice: Choice
    lead_up: Attempt | None  # a Dribble or Pass that is still to be rolled
    grade: Grade | None  # of that Dribble or Pass, on the main line
    shot: Attempt | None


def prospect(state: State, choice: Choice) -> Prospect:
    """Of one choice of a state's decision."""
    attempts, grade = [], None
    for before, action in main_line(state, choice):
        if before.phase == "skill_roll":
            grade = _grade(before, action)
        if before.phase == "defense" and before.skill.player != NOBODY:
            attempts.append(Attempt(before, action))
        elif action.facing and after(before, [action]).phase != "defense":
            # Every defender is Off Balance, so the engine holds for them.
            declared = before.copy()
            attack(declared, action)
            attempts.append(Attempt(declared, HOLD))
    lead_up = next((each for each in attempts if each.skill.kind != "shot"), None)
    shot = next((each for each in attempts if each.skill.kind == "shot"), None)
    return Prospect(choice, lead_up, grade, shot)


def _grade(state: State, die: Action) -> Grade:
    """It is read off the events, since the state forgets it if the second ends."""
    events = apply(state.copy(), die)
    return next(event.grade for event in events if isinstance(event, SkillRolled))
