"""The solver's solutions as verdicts."""

from itertools import groupby, islice

from hexhoops.engine.actions import Action
from hexhoops.engine.state import State
from hexhoops.formats.free_boards import read_link
from hexhoops.puzzles import (
    Choice,
    Solution,
    TooLargeError,
    goal,
    reason,
    reply_to,
    solve,
    title,
    within_reach,
)
from hexhoops.server.protocol.puzzles import BestReply, SolvedBoard, Verdict, Weighed

_SHOWN = 5  # choices on the free board
_EQUALS = 2  # of one value among them, or they would often all be the same


def proven_verdict(
    state: State,
    solution: Solution,
    answer: list[Action] | None,
    played: list[Action] | None = None,
) -> Verdict:
    """`played` is the choice that a game made here."""
    yours, instead = (choice_of(solution, each) if each else None for each in (answer, played))
    is_right = yours is not None and solution.is_right(yours)
    explained = yours or instead or solution.best
    if solution.is_right(explained):
        instead = instead or solution.runner_up
    return Verdict(
        is_right=is_right,
        proven=True,
        goal=goal(state, solution.seconds),
        yours=weighed(state, yours) if yours else None,
        best=weighed(state, yours if yours and is_right else solution.best),
        instead=weighed(state, instead) if instead else None,
        reason=reason(state, solution, explained),
    )


def choice_of(solution: Solution, actions: list[Action]) -> Choice:
    return solution.choice([action.line for action in actions])


def solved_board(link: str, limit: int) -> SolvedBoard:
    """Raises TooLargeError past the limit. Of choices alike but for their facing, it has one."""
    board = read_link(link)
    state = board.start.to_state(board.terms)
    if not within_reach(state):  # rather than keep a worker busy up to the limit
        raise TooLargeError(
            f"This position is too large to prove: it has {state.shot_clock} seconds to go."
        )
    solution = solve(state, limit)
    unlike: dict[object, Choice] = {}
    for choice in solution.choices:
        unlike.setdefault(tuple((a.kind, a.who, a.to) for a in choice.actions), choice)
    by_value = groupby(unlike.values(), key=lambda choice: choice.value)
    shown = [choice for _, equals in by_value for choice in islice(equals, _EQUALS)][:_SHOWN]
    return SolvedBoard(
        goal(state, solution.seconds),
        [weighed(state, choice) for choice in shown],
        sum(map(solution.is_right, shown)),
        reason(state, solution, solution.best),
        solution.positions,
    )


def weighed(state: State, choice: Choice) -> Weighed:
    reply = reply_to(state, choice)
    return Weighed(
        [action.line for action in choice.actions],
        title(state, choice),
        choice.value,
        BestReply.of(reply.before, reply.actions, reply.text) if reply else None,
    )
