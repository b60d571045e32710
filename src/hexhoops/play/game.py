"""The public Game."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from hexhoops.engine.actions import Action
from hexhoops.engine.events import Event
from hexhoops.engine.players import NOBODY, SIDES
from hexhoops.engine.rules.possession import leader
from hexhoops.engine.state import State
from hexhoops.errors import FileError, NotationError
from hexhoops.formats.free_boards import starting_board
from hexhoops.formats.notation import read_line
from hexhoops.formats.parsing.source import Source
from hexhoops.formats.records import stored_record
from hexhoops.formats.scenarios import play_lines, read_scenario, rules_of
from hexhoops.play import dice
from hexhoops.play.arguments import AnyPath, Rules, Seed, path_of, seed_of
from hexhoops.play.arranging import arrange
from hexhoops.play.box_score import box_score
from hexhoops.play.match import Match, opening
from hexhoops.play.saving import import_game, record_of, restore
from hexhoops.play.unrecorded import UnrecordedMatch


class Game:
    """A game of Hex Hoops that rolls its own dice, so it always waits for a coach or is over.

    `format` is "duel", "street" or "pro". One `seed` gives one game, in any process. `home` and
    `away` each name a built-in team or a team file. `rules` names a ruleset file, or holds its
    tables, as in {"clock": {"half_court": 9}}.
    """

    def __init__(
        self,
        format: str = "street",
        seed: Seed | None = None,
        *,
        home: AnyPath | None = None,
        away: AnyPath | None = None,
        rules: Rules | None = None,
    ) -> None:
        match = opening(arrange(format, home, away, rules), _secret(seed))
        match.roll_dice()
        self._match = UnrecordedMatch(match, match.state.copy())

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._match.state.phase == "over"

    @property
    def score(self) -> tuple[int, int]:
        """Home's points, then Away's."""
        score = self._match.state.score
        return score[0], score[1]

    @property
    def turn(self) -> Literal["home", "away"] | None:
        """Whose coach decides next, or None once the game is over."""
        return None if self.is_over else SIDES[self._match.state.deciding]

    @property
    def winner(self) -> Literal["home", "away"] | None:
        """None until the game is over, and after a draw."""
        if forfeit := self._match.start.forfeit:
            return forfeit.winner
        ahead = leader(self._match.state)
        return SIDES[ahead] if self.is_over and ahead != NOBODY else None

    def legal_actions(self) -> list[Action]:
        """The choices of the coach whose turn it is, always in the same order."""
        return self._match.choices()

    def play(self, action: Action | str) -> None:
        """Plays an action or its line of notation, and rolls the dice that follow.

        Raises NotationError or IllegalActionError, and then nothing has changed.
        """
        self._match.play(action if type(action) is Action else read_action(action))

    def lines(self) -> list[str]:
        """Every decision and die so far, in notation."""
        earlier = [turn.action for turn in self._match.start.turns()]
        return [action.line for action in earlier + self._match.actions()]

    def events(self) -> list[dict[str, Any]]:
        """All that has happened so far, each event with the keys that it has in a game file."""
        return [asdict(event) for event in self._events()]

    def box_score(self) -> dict[str, Any]:
        """The statistics so far of the "players" and the "teams", and a list of the "shots"."""
        return asdict(box_score(self._match.start.config, self._events()))

    def _events(self) -> list[Event]:
        return [event for turn in self._match.recorded().turns() for event in turn.events]

    def copy(self) -> "Game":
        """A game that goes on apart from this one, with the same dice to come."""
        other = Game.__new__(Game)
        other._match = self._match.copy()
        return other

    def save(self, path: AnyPath) -> None:
        """Writes a game file. Unless the game is over, the file does not tell its future dice."""
        record = record_of(self._match.recorded())
        try:
            Path(path_of(path, "path")).write_text(record.to_json(), encoding="utf-8")
        except OSError as error:
            raise FileError(f"{path}: cannot be written: {error.strerror}") from None

    @staticmethod
    def load(path: AnyPath) -> "Game":
        """Reads a game file, or raises FileError. An unfinished game goes on with new dice."""
        match, _ = import_game(Source.read(path_of(path, "path")))
        if match.state.phase != "over":  # people may have rolled its dice so far
            match.secret = match.secret or dice.new_secret()
        match.roll_dice()
        return game_of(match)

    @staticmethod
    def from_scenario(path: AnyPath, seed: Seed | None = None) -> "Game":
        """The game after a scenario file's lines, or FileError. `seed` rolls the dice to come."""
        file = Path(path_of(path, "path"))
        source = Source.read(file)
        scenario = read_scenario(source)
        board = starting_board(scenario, rules_of(source, scenario, file.parent))
        match = opening(board, _secret(seed))
        play_lines(source, scenario, match.apply)
        match.first_roll = match.rolled  # the file's dice did not come from the secret
        match.roll_dice()
        return game_of(match)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str, bytes | None], "Game"], tuple[str, bytes | None]]:
        match = self._match.recorded()
        return _unpickled, (record_of(match).model_dump_json(), match.secret)


def state_of(game: Game) -> State:
    """For the rest of the package: a game's state, which holds none of its dice."""
    return game._match.state


def read_action(action: object) -> Action:
    """Whatever a caller gave as an action: one, or its line of notation."""
    if isinstance(action, Action):
        return action
    if isinstance(action, str):
        return read_line(action)
    raise NotationError(f"{action!r:.60} is neither an action nor a line of notation")


def game_of(match: Match) -> Game:
    """For the rest of the package: a Game that takes over a match which rolls its own dice."""
    game = Game.__new__(Game)
    game._match = UnrecordedMatch(match, match.state.copy())
    return game


def _secret(seed: Seed | None) -> bytes:
    return dice.new_secret(None if seed is None else seed_of(seed))


def _unpickled(record: str, secret: bytes | None) -> Game:
    match = restore(stored_record(record))
    match.secret = secret
    return game_of(match)
