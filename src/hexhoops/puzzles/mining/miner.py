"""Collects puzzles from games until every theme has its share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from math import ceil

from hexhoops.analysis.review.hints import evaluator_for
from hexhoops.coaches.legend.coach import evaluate_choice, options
from hexhoops.coaches.legend.search.endings import after, is_scramble
from hexhoops.coaches.legend.search.options import Budget
from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine.actions import Action
from hexhoops.engine.court import distance
from hexhoops.engine.odds import skill_odds
from hexhoops.engine.players import NOBODY
from hexhoops.engine.rules.skills import shot_range
from hexhoops.engine.state import State
from hexhoops.errors import TooLargeError
from hexhoops.formats.rulesets import RulesetFile
from hexhoops.puzzles.files import Puzzle, answers_of, joined
from hexhoops.puzzles.mining import standards
from hexhoops.puzzles.mining.copies import outline
from hexhoops.puzzles.mining.games import Decision, Game, whole_choice
from hexhoops.puzzles.solution import Solution
from hexhoops.puzzles.solver.search import Search, seconds_left
from hexhoops.puzzles.solver.solving import DEFAULT_LIMIT, Solver, horizon
from hexhoops.puzzles.themes import THEMES

_THEMES_BY_CLOCK = {
    1: {"guard", "block", "last-second"},
    2: {"guard", "steal", "grab", "rebound", "getting-open"},
}
_SCRAMBLE_LIMIT = 100  # it gets one part in so many of the limit; more is spent only on long chases
_MIXED = ("guard", "steal", "block", "grab", "rebound")  # themes with several kinds of answer
_ONE_KIND = 0.6  # the most of such a theme's share that one kind may take
_BUDGET = Budget(waves=(4, 4), margin=0.1, replies=6, rounds=3)
_TOLERATED = 0.08  # points, by legend's estimate of the whole possession


class Miner:
    """Adds to the `puzzles` that it is given. The same arguments give the same puzzles."""

    def __init__(
        self, rules: RulesetFile, seed: int, each: int, limit: int, puzzles: Iterable[Puzzle] = ()
    ) -> None:
        self._rules = rules
        self._seed = seed
        self._each = each
        self._limit = limit
        self.puzzles = list(puzzles)
        self._outlines = [outline(p.state(), p.solution.best.actions) for p in self.puzzles]
        self._kinds = Counter(_kind(p.theme, p.state(), p.solution) for p in self.puzzles)

    def wanted(self) -> set[str]:
        """The themes that are short of their share."""
        have = Counter[str](puzzle.theme for puzzle in self.puzzles)
        return {theme for theme in THEMES if have[theme] < self._each}

    def mine(self, number: int) -> Iterator[Puzzle]:
        """Plays one game, and keeps at most one puzzle from each possession."""
        wanted, used = self.wanted(), 0
        clocks = [clock for clock, themes in _THEMES_BY_CLOCK.items() if wanted & themes]
        tried: set[tuple[object, ...]] = set()
        for decision in Game(self._rules, self._seed, number).replays(clocks, "grab" in wanted):
            state = decision.state
            sight = (state.phase, state.shot_clock, state.holder, *state.at, state.ball_hex)
            if decision.possession == used or sight in tried:
                continue
            tried.add(sight)
            if _is_worth_solving(state, wanted) and (puzzle := self._puzzle(decision, wanted)):
                self.puzzles.append(puzzle)
                wanted, used = self.wanted(), decision.possession
                yield puzzle

    def _puzzle(self, decision: Decision, wanted: set[str]) -> Puzzle | None:
        state = decision.state
        solver = Solver(
            state, self._limit // _SCRAMBLE_LIMIT if is_scramble(state) else self._limit
        )
        try:
            values = solver.values()
            if standards.flaw(state, values):
                return None
            theme, heart = standards.theme_of(state, values), outline(state, values.best.actions)
            kind = _kind(theme, state, values)
            is_common = theme in _MIXED and self._kinds[kind] >= ceil(_ONE_KIND * self._each)
            if theme not in wanted or is_common:
                return None
            if any(map(heart.is_like, self._outlines)) or not _holds_later(state, values):
                return None
            solution = solver.solution()
        except TooLargeError:
            return None
        self._outlines.append(heart)
        self._kinds[kind] += 1
        board, play = decision.board(), joined(decision.lines)
        return Puzzle(
            id=blake2b(f"{board.model_dump_json()} {play}".encode(), digest_size=4).hexdigest(),
            theme=theme,
            difficulty=standards.difficulty(state, solution),
            config=board,
            play=play,
            seconds=solution.seconds,
            positions=solution.positions,
            answers=answers_of(solution),
        )


def _kind(theme: str, state: State, solution: Solution) -> tuple[object, ...]:
    """A theme whose puzzles all had one kind of answer would give that answer away."""
    return theme, state.phase, standards.idea(state, solution.best)[0]


def _is_worth_solving(state: State, wanted: set[str]) -> bool:
    """Leaves out the decisions whose proofs are long and seldom show a clear lead."""
    seconds = horizon(state)
    if not wanted.intersection(standards.themes_for(state, seconds)):
        return False
    if seconds == 1 and state.phase != "offense":
        return state.phase == "defense" and state.skill.kind == "shot"
    if state.phase == "offense":
        return seconds == 1 and _rookie_misses_last_shot(state)
    if state.phase != "defense":
        return True
    if state.skill.player == NOBODY:
        return True
    odds = skill_odds(state, state.skill, guarded=True)
    is_far = distance(state.at[state.holder], state.hoop) > shot_range(state.rules)
    if "steal" not in wanted or odds.loose or odds.rebound or is_far:
        return False
    rookie = whole_choice(built_in_coach("rookie", 0), state)
    return _behind_legend(state, rookie)[0] >= standards.LEAST_LEAD


def _rookie_misses_last_shot(state: State) -> bool:
    """The best Shot alone is far quicker to find than the value of every choice."""
    search = Search(state, DEFAULT_LIMIT)
    rookies = after(state, whole_choice(built_in_coach("rookie", 0), state))
    best = search.value(state, 1)
    return (
        best > 0 and best - search.value(rookies, seconds_left(rookies, 1)) >= standards.LEAST_LEAD
    )


def _holds_later(state: State, solution: Solution) -> bool:
    """An answer that is best only because of the horizon would teach the wrong lesson."""
    rookie = standards.played_by("rookie", state, solution)
    best, rookies = _behind_legend(state, solution.best.actions, rookie.actions)
    return best <= _TOLERATED and best < rookies


def _behind_legend(state: State, *choices: list[Action]) -> list[float]:
    """How far each choice is behind legend's own, by his estimate of the whole possession."""
    evaluator, sign = evaluator_for(state), 1 if state.deciding == state.offense else -1
    his = options(state, evaluator, _BUDGET)[0].worth
    return [sign * (his - evaluate_choice(state, evaluator, _BUDGET, c).worth) for c in choices]
