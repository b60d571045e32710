"""What makes a solved decision a puzzle, and which theme and difficulty it has."""

from hexhoops.coaches.legend.search.endings import after, is_scramble
from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine.players import NOBODY
from hexhoops.engine.state import State
from hexhoops.puzzles.mining.games import whole_choice
from hexhoops.puzzles.prospects import Attempt
from hexhoops.puzzles.solution import Choice, Solution
from hexhoops.puzzles.themes import ThemeName

# Just under what one face of the d20 is worth to a two that could still bounce in.
LEAST_LEAD = 0.08
_MOST_RIGHT = 0.5  # the share of the choices that may be right
_FEW_RIGHT = 0.02


def flaw(state: State, solution: Solution) -> str | None:
    """Why a solved decision is no puzzle, or None if it is one."""
    right, runner_up = solution.right, solution.runner_up
    if runner_up is None or solution.loss(runner_up) < LEAST_LEAD:
        return "its best choice is not clearly ahead"
    if len({idea(state, choice) for choice in right}) > 1:
        return "it has more than one best idea"
    if len(right) > _MOST_RIGHT * len(solution.choices):
        return "most of its choices are right"
    if finds("rookie", state, solution):
        return "rookie finds its best choice"
    return None


def idea(state: State, choice: Choice) -> tuple[object, ...]:
    """What a choice does, whatever its hex and facing."""
    last = choice.actions[-1]
    if last.kind == "shot":
        return "shot", after(state, choice.actions).skill.points
    if state.phase == "defense" and state.skill.player != NOBODY:
        against = Attempt(state, last).against
        return (against,) if against == "guarded" else (against, last.who)
    if state.phase == "follow_up":
        return ("move",)
    return last.kind, last.who


def finds(coach: str, state: State, solution: Solution) -> bool:
    """Whether a built-in coach makes a right choice."""
    return solution.is_right(played_by(coach, state, solution))


def played_by(coach: str, state: State, solution: Solution) -> Choice:
    """The choice of a built-in coach."""
    return solution.choice([line.line for line in whole_choice(built_in_coach(coach, 0), state)])


def themes_for(state: State, seconds: int) -> list[ThemeName]:
    """Those that a decision could have, before it is solved."""
    if is_scramble(state):
        return ["rebound" if state.ball == "rebound" else "grab"]
    if state.phase != "defense":
        return ["last-second", "guard"] if seconds == 1 else ["getting-open"]
    if state.skill.player == NOBODY:
        return ["guard"]
    return ["block" if state.skill.kind == "shot" else "steal", "guard"]


def theme_of(state: State, solution: Solution) -> ThemeName:
    """A Reaction's theme where one can be played, and Guarding's where a facing decides."""
    usual, *others = themes_for(state, solution.seconds)
    if not others:
        return usual
    if state.phase == "defense":
        reacts = any(choice.actions[0].kind == usual for choice in solution.choices)
        return usual if reacts else others[0]
    *step, skill = solution.best.actions
    facings = [
        choice
        for choice in solution.choices
        if choice.actions[:-1] == step and choice.actions[-1].kind == skill.kind
    ]
    return usual if all(map(solution.is_right, facings)) else others[0]


def difficulty(state: State, solution: Solution) -> int:
    """From 1 to 5: one more for each thing that makes the answer harder to find."""
    return 1 + sum(
        (
            solution.seconds > 1,
            len(solution.right) <= _FEW_RIGHT * len(solution.choices),
            not finds("veteran", state, solution),
            not finds("legend", state, solution),
        )
    )
