"""The built-in coaches as bot authors get them: ordinary coaches, which are shown a view."""

from dataclasses import dataclass
from typing import SupportsIndex

from hexhoops.coaches import levels
from hexhoops.coaches.view import View, seed_of_view, state_of_view, view_of
from hexhoops.engine.actions import Action
from hexhoops.errors import HexHoopsError
from hexhoops.play.arguments import integer, text


@dataclass(frozen=True)
class BuiltInCoach:
    """It holds only a name and a seed, so it can be copied and pickled, and play any game."""

    name: str
    seed: int | None

    def choose(self, view: View) -> Action:
        """One of `view.legal_actions()`."""
        if not isinstance(view, View):
            raise HexHoopsError(f"a coach is shown a view, such as View(game), not {view!r:.60}")
        state = state_of_view(view)
        if state.phase == "over":
            raise HexHoopsError("the game is over, so there is nothing to choose")
        seed = seed_of_view(view) if self.seed is None else self.seed
        if self.name == "random":  # a new RandomCoach would draw the same number every time
            return view_of(state, seed).random.choice(view.legal_actions())
        return levels.built_in_coach(self.name, seed).choose(state)


def built_in_coach(name: str, seed: SupportsIndex | None = None) -> BuiltInCoach:
    """The coach "random", "rookie", "veteran" or "legend", to spar with, wrap or imitate.

    `seed` picks among choices that he finds equal. Without one he takes the seed of each view.
    """
    name = text(name, "a coach's name").lower()
    levels.built_in_coach(name, 0)  # a wrong name fails here, and not in a game
    return BuiltInCoach(name, None if seed is None else integer(seed, "a seed"))
