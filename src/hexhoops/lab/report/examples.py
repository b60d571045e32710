"""Example possessions of each ending and each rule, with a free board for each of their seconds."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from hexhoops.analysis.broadcast.commentary import Call
from hexhoops.analysis.broadcast.moments import Broadcast, Moment
from hexhoops.analysis.free_board import board_at
from hexhoops.formats.player_labels import game_labels
from hexhoops.lab.report import occurrences
from hexhoops.lab.series import Series
from hexhoops.lab.tally import Result
from hexhoops.play.box_score import Scorebook, outcomes_of

_MOST_SECONDS = 8  # of one example, since each link holds a whole board
_ENDINGS = [ending for labels in occurrences.ENDINGS.values() for ending in labels]
_OUTCOMES = [outcome for rules in occurrences.RULES.values() for _, _, outcome in rules]


@dataclass(frozen=True)
class Second:
    """One second of a possession: the free board at its start, and its play-by-play."""

    shot_clock: int
    link: str
    calls: list[str]


@dataclass(frozen=True)
class Example:
    """A possession. `shown` is the index of the second that it is an example for."""

    series: Series
    game: int
    possession: int
    seconds: list[Second]
    shown: int


class Examples:
    """For each variant of a study, keeps the first few games that show each ending and each rule.

    A subject is an `Ending`, or the outcome of one of `occurrences.RULES`.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._games: dict[tuple[str, str], list[_Game]] = {}

    def add(self, series: Series, result: Result) -> None:
        """Keeps a game if it has something that is still short of examples."""
        game = _Game(series, result)
        for subject in _ENDINGS + _OUTCOMES:
            games = self._games.setdefault((series.variant, subject), [])
            if len(games) < self._most and game.has(subject):
                games.append(game)

    def of(self, series: Series, subject: str) -> list[Example]:
        """The examples from this series' variant, each from another game."""
        return [game.example(subject) for game in self._games[series.variant, subject]]


class _Game:
    """A game as its lines. It is replayed only if a report shows it."""

    def __init__(self, series: Series, result: Result) -> None:
        self._series = series
        self._result = result
        self._seconds: dict[int, Second] = {}

    def has(self, subject: str) -> bool:
        if subject in _ENDINGS:
            return subject in self._result.endings
        return occurrences.times(self._result.outcomes, subject) > 0

    def example(self, subject: str) -> Example:
        """The first possession that shows it."""
        spans = self._spans
        shown = next(self._seconds_with(subject))
        possession = self._possession_of(spans[shown])
        seconds = [n for n, span in enumerate(spans) if self._possession_of(span) == possession]
        skipped = max(seconds.index(shown) + 1 - _MOST_SECONDS, 0)
        seconds = seconds[skipped:][:_MOST_SECONDS]
        told = [self._second(index) for index in seconds]
        return Example(self._series, self._result.number, possession, told, seconds.index(shown))

    def _seconds_with(self, subject: str) -> Iterator[int]:
        """The indexes of the seconds that show it. An ending's is its possession's last."""
        if subject in _ENDINGS:
            last = {self._possession_of(span): index for index, span in enumerate(self._spans)}
            book = Scorebook(self._series.config, (moment.event for moment in self._moments))
            for index, (_, ending) in zip(last.values(), book.possessions, strict=True):
                if ending == subject:
                    yield index
        else:
            for index, span in enumerate(self._spans):
                outcomes = Counter(key for n in span for key in outcomes_of(self._moments[n].event))
                if occurrences.times(outcomes, subject):
                    yield index

    @cached_property
    def _moments(self) -> list[Moment]:
        match = self._series.replay(self._result.number, self._result.lines)
        return Broadcast(match.config).follow(match.turns())

    @cached_property
    def _spans(self) -> list[range]:
        """The moments of each second. A possession's first also has those that lead up to it."""
        starts, has_begun = [0], False
        for index, moment in enumerate(self._moments):
            if moment.event.type in ("possession_began", "second_began"):
                if has_begun:
                    starts.append(index)
                has_begun = moment.event.type == "second_began"
        return list(map(range, starts, [*starts[1:], len(self._moments)]))

    def _possession_of(self, span: range) -> int:
        return self._moments[span[-1]].board.possession

    def _second(self, index: int) -> Second:
        if index not in self._seconds:
            span = self._spans[index]
            board = board_at(self._series.config, self._moments[: span.stop])
            calls: dict[int | None, Call] = {}
            for call in filter(None, (self._moments[n].call for n in span)):
                calls.pop(call.replaces, None)
                calls[call.id] = call
            texts = [self._with_names(call.text) for call in calls.values()]
            self._seconds[index] = Second(board.start.shot_clock or 0, board.to_link(), texts)
        return self._seconds[index]

    def _with_names(self, text: str) -> str:
        """Fills in tokens such as {h1} and {home}."""
        return re.sub(r"\{(\w+)\}", lambda token: self._names[token[1]], text)

    @cached_property
    def _names(self) -> dict[str, str]:
        config = self._series.config
        labels = game_labels(config.home.players, config.away.players)
        teams = {"home": config.home.name, "away": config.away.name}
        if config.home.name == config.away.name:
            teams = {side: f"{name} ({side[0].upper()})" for side, name in teams.items()}
        return dict(zip(config.player_ids(), labels, strict=True)) | teams
