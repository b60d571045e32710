"""Collects puzzles from games until every theme has its share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from hexhoops.analysis.review.hints import evaluator_for
from hexhoops.coaches.legend.coach import evaluate_choice, options
from hexhoops.coaches.legend.search.endings import after, is_scramble
from hexhoops.coaches.legend.search.options import Budget
from hexhoops.coaches.levels import built_in_coach
from hexhoops.engine.actions import HOLD, Action
from hexhoops.engine.court import distance
from hexhoops.engine.machine import legal_actions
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
from hexhoops.puzzles.solver.solving import DEFAULT_LIMIT, Solver, horizon, solve

_THEMES_BY_CLOCK = {
    1: {"guard", "block", "last-second"},
    2: {"guard", "steal", "grab", "rebound", "getting-open"},
}
_SCRAMBLE_LIMIT = 100  # it gets one part in so many of the limit; more is spent only on long chases
# The most of a theme's share that one kind of answer may take, so that the theme gives none away.
_ONE_KIND = {"guard": 0.6, "steal": 0.6, "block": 0.6, "grab": 0.4, "rebound": 0.4}
_BUDGET = Budget(waves=(4, 4), margin=0.1, replies=6, rounds=3)
_LONGEST_DRIVE = 3  # hexes beyond shooting range; from further, only a heave is at stake
_TOLERATED = 0.08  # points, by legend's estimate of the whole possession


class Miner:
    """Adds to the `puzzles` that it is given. The same arguments give the same puzzles."""

    def __init__(
        self,
        rules: RulesetFile,
        seed: int,
        shares: dict[str, int],
        limit: int,
        puzzles: Iterable[Puzzle] = (),
    ) -> None:
        self._rules = rules
        self._seed = seed
        self._shares = shares  # how many puzzles of each theme are wanted
        self._limit = limit
        self.puzzles = list(puzzles)
        self._outlines = [outline(p.state(), p.solution.best.actions) for p in self.puzzles]
        self._kinds = Counter(
            _kind(p.theme, p.state(), p.solution.best.actions) for p in self.puzzles
        )

    def wanted(self) -> set[str]:
        """The themes that are short of their share."""
        have = Counter[str](puzzle.theme for puzzle in self.puzzles)
        return {theme for theme, share in self._shares.items() if have[theme] < share}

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
            if self._is_worth_solving(state) and (puzzle := self._puzzle(decision)):
                self.puzzles.append(puzzle)
                used = decision.possession
                yield puzzle

    def _puzzle(self, decision: Decision) -> Puzzle | None:
        state = decision.state
        solver = Solver(
            state, self._limit // _SCRAMBLE_LIMIT if is_scramble(state) else self._limit
        )
        try:
            values = solver.values()
            if standards.flaw(state, values):
                return None
            theme, best = standards.theme_of(state, values), values.best.actions
            if not self._has_room(theme, state, best):
                return None
            heart = outline(state, best)
            if any(map(heart.is_like, self._outlines)) or not _holds_later(state, values):
                return None
            solution = solve(state, max(self._limit, DEFAULT_LIMIT))
        except TooLargeError:
            return None
        self._outlines.append(heart)
        self._kinds[_kind(theme, state, best)] += 1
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

    def _has_room(self, theme: str, state: State, answer: list[Action]) -> bool:
        if theme not in self.wanted():
            return False
        most = _ONE_KIND.get(theme, 1) * self._shares[theme]
        return self._kinds[_kind(theme, state, answer)] < most

    def _is_worth_solving(self, state: State) -> bool:
        """Leaves out the decisions whose proofs are long and seldom show a clear lead."""
        seconds = horizon(state)
        themes = standards.themes_for(state, seconds)
        if state.phase == "defense" and state.skill.player != NOBODY:
            if seconds > 1:
                return self._is_worth_stopping(state)
            return state.skill.kind == "shot" and not self.wanted().isdisjoint(themes)
        if not any(self._has_room(theme, state, [HOLD]) for theme in themes):
            return False
        if state.phase == "offense":
            return seconds == 1 and _rookie_misses_last_shot(state)
        return seconds > 1

    def _is_worth_stopping(self, state: State) -> bool:
        """Of a Skill with a second to follow. A ball that can come loose makes a proof long."""
        odds = skill_odds(state, state.skill, guarded=True)
        beyond = distance(state.at[state.holder], state.hoop) - shot_range(state.rules)
        if odds.loose or odds.rebound or beyond > _LONGEST_DRIVE:
            return False
        steals = [line for line in legal_actions(state) if line.kind == "steal"]
        theme = "steal" if steals else "guard"
        if not any(self._has_room(theme, state, [line]) for line in (HOLD, *steals[:1])):
            return False
        [his, *_] = options(state, evaluator_for(state), _BUDGET)
        if not self._has_room(theme, state, his.actions):
            return False
        rookie = whole_choice(built_in_coach("rookie", 0), state)
        return _behind_legend(state, rookie)[0] >= standards.LEAST_LEAD


def _kind(theme: str, state: State, answer: list[Action]) -> tuple[str, str, bool]:
    """Of a puzzle: its decision, and whether its answer is a Reaction."""
    return theme, state.phase, answer[0].kind in ("steal", "block")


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
