"""A decision of a finished game as a puzzle. These jobs run in worker processes."""

from dataclasses import dataclass

from cachetools import LRUCache, cached

from hexhoops.analysis.review.hints import evaluator_for
from hexhoops.analysis.review.segments import segments
from hexhoops.coaches.shared.stakes import POINTS
from hexhoops.engine import machine
from hexhoops.engine.actions import Action, action_of
from hexhoops.engine.state import State
from hexhoops.formats.positions import Position
from hexhoops.formats.records import stored_record
from hexhoops.puzzles import Choice, Solution, TooLargeError, solve, title, within_reach
from hexhoops.server.errors import NotFoundError
from hexhoops.server.protocol.puzzles import PosedTry, Verdict
from hexhoops.server.puzzles.estimates import estimated_verdict
from hexhoops.server.puzzles.positions import PuzzlePosition, whole_choice
from hexhoops.server.puzzles.proofs import choice_of, proven_verdict
from hexhoops.server.storage.rows import StoredGame


@dataclass(frozen=True)
class OwnDecision:
    """A position of a game, and what was played in it."""

    game_id: str
    position: PuzzlePosition
    played: list[Action]

    def posed(self) -> PosedTry:
        played = title(self.position.match().state, Choice(self.played, 0, []))
        return PosedTry(self.position.posed(self.game_id), played)

    def judged(self, lines: list[str] | None, limit: int) -> Verdict:
        """Proven where the solver reaches, and counts what the review found fault with."""
        state = self.position.match().state
        answer = whole_choice(state, lines) if lines else None
        # The solver counts points, which near the end of a game are not what matters.
        if within_reach(state) and evaluator_for(state).stakes == POINTS:
            solution = _solution(self.position, limit)
            if solution and _sees_far_enough(state, solution, self.played):
                return proven_verdict(state, solution, answer, self.played)
        return estimated_verdict(state, answer, self.played)


def own_decision(game: StoredGame, after: int) -> OwnDecision:
    """The decision `after` so many lines. Its lead-in starts with the latest second."""
    record = stored_record(game.to_json())
    so_far = [segment for segment in segments(record) if segment.after <= after]
    if not so_far or so_far[-1].after != after or machine.die_due(so_far[-1].before):
        raise NotFoundError("No decision begins at that point of the game.")
    config, start = record.fixture, 0
    if seconds := [segment for segment in so_far if segment.before.phase == "offense"]:
        config = config.model_copy(update={"start": Position.of(seconds[-1].before)})
        start = seconds[-1].after
    lead_in = [action_of(play.line) for play in record.plays[start:after]]
    return OwnDecision(game.id, PuzzlePosition(config, lead_in), so_far[-1].actions)


def _sees_far_enough(state: State, solution: Solution, played: list[Action]) -> bool:
    """Not if it has no fault to find, or if its answer is an accident of its horizon.

    It would then contradict the review, which weighs the whole possession.
    """
    if solution.is_right(choice_of(solution, played)):
        return False
    estimate = estimated_verdict(state, solution.best.actions, played)
    return estimate.is_right or solution.is_right(solution.choice(estimate.best.lines))


def _key(position: PuzzlePosition, limit: int) -> object:
    return position.config.model_dump_json(), tuple(position.lead_in), limit


@cached(LRUCache(16), key=_key)  # since a coach who misses tries again
def _solution(position: PuzzlePosition, limit: int) -> Solution | None:
    try:
        return solve(position.match().state, limit)
    except TooLargeError:
        return None
