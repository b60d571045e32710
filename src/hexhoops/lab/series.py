"""A series of games between two coaches. Each game depends only on the seed and its number."""

from dataclasses import dataclass
from hashlib import blake2b

from hexhoops.coaches.interface import StateCoach
from hexhoops.coaches.loading import coach_named, short_name
from hexhoops.coaches.playout import play_out
from hexhoops.engine.actions import action_of
from hexhoops.errors import CoachError
from hexhoops.formats.records import Coaches, GameConfig, Record
from hexhoops.play import dice
from hexhoops.play.match import Match, opening
from hexhoops.play.saving import record_of


class AbandonedGameError(CoachError):
    """A coach failed. `record` is the game up to that decision; `view_seed` seeded its views."""

    def __init__(
        self, message: str, seed: int, number: int, record: Record, view_seed: int
    ) -> None:
        super().__init__(message, seed, number, record, view_seed)  # all of them, to pickle
        self.message = message
        self.seed = seed
        self.number = number
        self.record = record
        self.view_seed = view_seed

    def __str__(self) -> str:
        return f"game {self.number}: {self.message}"


@dataclass(frozen=True)
class Series:
    """Any number of games with the same teams, rules and coaches.

    It is plain data, so that any process can play any of its games.
    """

    config: GameConfig
    home: str  # a coach, as `coach_named` takes it
    away: str
    seed: int
    variant: str = ""  # its name beside series that play the same games under other rules

    def coaches(self, number: int, seconds: float = 0) -> list[StateCoach]:
        """New coaches for one game, Home's first, or CoachError. See `coach_named`."""
        specs = enumerate((self.home, self.away))
        return [coach_named(spec, self._coach_seed(number, side), seconds) for side, spec in specs]

    def play(self, number: int, seconds: float = 0) -> Match:
        """Plays one game to its end, with new coaches and dice that no other game shares."""
        coaches = self.coaches(number, seconds)
        match = self._opening(number)
        try:
            return play_out(match, coaches)
        except CoachError as error:
            record = self.record(match)
            seed = self._coach_seed(number, match.state.deciding)
            raise AbandonedGameError(str(error), self.seed, number, record, seed) from error

    def replay(self, number: int, lines: str) -> Match:
        """A game that was played, from its `Result.lines`. No coach is asked again."""
        match = self._opening(number)
        for line in lines.splitlines():
            match.apply(action_of(line))
        return match

    def record(self, match: Match) -> Record:
        """What a game file holds of one of its games."""
        return record_of(match, Coaches(home=short_name(self.home), away=short_name(self.away)))

    def _opening(self, number: int) -> Match:
        return opening(self.config, dice.new_secret(f"{self.seed} game {number}"))

    def _coach_seed(self, number: int, side: int) -> int:
        """Hashed apart from the dice, so that it tells a coach nothing about them."""
        text = f"{self.seed} game {number} coach {side}"
        return int.from_bytes(blake2b(text.encode(), digest_size=6).digest(), "big")
