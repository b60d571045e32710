"""A coach who plays some part of an environment's games: the opponent, or the set-ups."""

from hexhoops.coaches.baseline import RandomCoach
from hexhoops.coaches.built_in import built_in_coach
from hexhoops.coaches.interface import Coach
from hexhoops.coaches.view import View
from hexhoops.errors import HexHoopsError, IllegalActionError, NotationError
from hexhoops.play.game import Game, state_of


class EnvironmentCoach:
    """A built-in coach by name, or any Coach. `role` is the argument that gave him."""

    def __init__(self, given: Coach | str, role: str) -> None:
        if isinstance(given, type):
            raise HexHoopsError(f"{role} must be a coach, not its class: pass {given.__name__}()")
        if not isinstance(given, str) and not hasattr(given, "choose"):
            raise HexHoopsError(
                f"{role} must be a built-in coach's name, or an object with a method "
                f"choose(self, view), not {given!r:.60}"
            )
        self._coach = built_in_coach(given) if isinstance(given, str) else given
        self._is_random = given == "random"
        self._role = role
        self.begin(0)

    def begin(self, seed: int) -> None:
        """Takes the seed for a new game."""
        self._seed = seed
        # One stream of numbers for a whole game, as in `sim`.
        self._random = RandomCoach(seed) if self._is_random else None

    def play(self, game: Game) -> None:
        """Makes the next decision of a game."""
        if self._random:
            game.play(self._random.choose(state_of(game)))
            return
        answer = self._coach.choose(View(game, self._seed))
        try:
            game.play(answer)
        except (IllegalActionError, NotationError) as error:
            raise type(error)(f"{self._role} gave an illegal answer: {error}") from None
