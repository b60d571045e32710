"""All that a bot may know of a game: everything on the table, and none of the dice to come."""

from dataclasses import asdict, dataclass, fields
from functools import cached_property
from random import Random
from typing import Any, cast

from hexhoops.coaches.outcomes import outcomes
from hexhoops.engine import machine
from hexhoops.engine.actions import DRIBBLE, PASS, SHOT, Action
from hexhoops.engine.court import HEX_NAMES, HEXES, NOWHERE, distance
from hexhoops.engine.odds import answer_odds, skill_odds
from hexhoops.engine.players import NOBODY, PLAYER_IDS, PLAYERS, SIDES, Side
from hexhoops.engine.refusals import refusal
from hexhoops.engine.rules.defense import guards_of
from hexhoops.engine.rules.skills import skill_of
from hexhoops.engine.state import Decision, State
from hexhoops.errors import HexHoopsError
from hexhoops.formats.notation import read_word
from hexhoops.formats.positions import hexes_by_player
from hexhoops.formats.rulesets import tables_of
from hexhoops.play.arguments import Seed, seed_of, spelled
from hexhoops.play.game import Game, read_action, state_of


@dataclass(frozen=True)
class Odds:
    """The exact chances of a Skill. All but `points` add up to 1."""

    points: float  # expected from a Shot, with its free throw
    scores: float  # a basket, the Lucky Bounce included
    kept: float  # a Dribble that may go on, or a Pass that is caught
    stalled: float  # a Sloppy Dribble
    stolen: float
    loose: float
    swatted: float
    rebound: float


class View:
    """A game as it stood at one decision. Nothing done with a view changes the game.

    Players are named "h1" to "a5", and hexes "A1" to "O24". `seed` seeds `random`.
    """

    def __init__(self, game: Game, seed: Seed = 0) -> None:
        if not isinstance(game, Game):
            raise HexHoopsError(f"a view is of a Game, not of {game!r:.60}")
        self._state = state_of(game).copy()
        self._seed = seed_of(seed)

    @property
    def turn(self) -> Side | None:
        """Whose coach decides, which in `choose` is you. None once the game is over."""
        return None if self.decision is None else SIDES[self._state.deciding]

    @property
    def decision(self) -> Decision | None:
        """What that coach decides. None once the game is over."""
        phase = self._state.phase
        return None if phase == "over" else cast(Decision, phase)

    @property
    def score(self) -> tuple[int, int]:
        """Home's points, then Away's."""
        home, away = self._state.score
        return home, away

    @property
    def target(self) -> int:
        """The score that wins."""
        return self._state.terms.target

    @property
    def rules(self) -> dict[str, dict[str, Any]]:
        """Every table of the ruleset as a file has it, as in rules["clock"]["half_court"]."""
        return tables_of(self._state.rules)

    @property
    def shot_clock(self) -> int:
        return self._state.shot_clock

    @property
    def offense(self) -> Side:
        return SIDES[self._state.offense]

    @property
    def hoop(self) -> str:
        """The hex of the hoop that the offense attacks."""
        return HEX_NAMES[self._state.hoop]

    @property
    def ball_handler(self) -> str | None:
        """The player who holds the ball, if anybody does."""
        holder = self._state.holder
        return None if holder == NOBODY else PLAYER_IDS[holder]

    @property
    def ball(self) -> str | None:
        """The ball's hex, held or loose. None when it is not on the court."""
        state = self._state
        hex_ = state.ball_hex if state.holder == NOBODY else state.at[state.holder]
        return None if hex_ == NOWHERE else HEX_NAMES[hex_]

    @property
    def skill(self) -> Action | None:
        """The Skill that the offense has declared in this second, if any."""
        skill = self._state.skill
        if skill.player == NOBODY:
            return None
        if skill.kind == "pass":
            return PASS[skill.target][skill.facing]
        return (SHOT if skill.kind == "shot" else DRIBBLE)[skill.facing]

    @property
    def positions(self) -> dict[str, str]:
        """The hex of each player on the court."""
        return hexes_by_player(self._state)

    @property
    def off_balance(self) -> dict[str, int]:
        """The players who are Off Balance and their seconds left, this one included."""
        return {PLAYER_IDS[p]: left for p, left in enumerate(self._state.off_balance) if left}

    @cached_property
    def random(self) -> Random:
        """A bot's own random numbers, unrelated to the dice and fixed by the seed and position."""
        state = self._state
        moment = (state.phase, state.possession, state.shot_clock, state.at, state.queue)
        return Random(f"{self._seed} {moment}")

    def legal_actions(self) -> list[Action]:
        """The choices of the coach whose turn it is, always in the same order."""
        return machine.legal_actions(self._state).copy()

    def ratings(self, player: str) -> dict[str, int]:
        """A player's speed and nine ratings, by their names in a team file."""
        index = PLAYERS[read_word("player", spelled(player))]
        if not any(index in team for team in self._state.terms.teams):
            raise HexHoopsError(f"there is no {PLAYER_IDS[index]} in this game")
        ratings = asdict(self._state.ratings[index])
        return {"pass" if name == "passing" else name: value for name, value in ratings.items()}

    def distance(self, a: str, b: str) -> int:
        """The steps between two hexes, whatever stands between them."""
        return distance(_hex_named(a), _hex_named(b))

    def odds(self, action: Action | str) -> Odds:
        """The odds of a legal Skill if the defense holds, or of `skill` against this answer."""
        state, action = self._state, self._legal(action)
        if action.kind in ("dribble", "pass", "shot"):
            skill = skill_of(state, action)
            odds = skill_odds(state, skill, guarded=bool(guards_of(state, skill)))
        elif state.phase == "defense" and state.skill.player != NOBODY:
            odds = answer_odds(state, action)
        else:
            raise HexHoopsError(f'"{action}" has no odds: it is no Skill, nor an answer to one')
        return Odds(*[getattr(odds, field.name) for field in fields(Odds)])

    def after(self, action: Action | str) -> "View":
        """The next decision, if this were played. Each call imagines new dice from `random`."""
        state = self._state.copy()
        machine.apply_legal(state, self._legal(action))
        while machine.die_due(state):
            machine.apply_legal(state, self.random.choice(machine.legal_actions(state)))
        return view_of(state, self.random.getrandbits(64))

    def outcomes(self, action: Action | str) -> list[tuple["View", float]]:
        """Every view that `after` could give, with its exact probability. The likeliest first."""
        found = outcomes(self._state, self._legal(action))
        return [(view_of(state, self._seed), chance) for state, chance in found]

    def _legal(self, action: Action | str) -> Action:
        action, legal = read_action(action), machine.legal_actions(self._state)
        if action not in legal:
            raise refusal(self._state, action, legal)
        return action


def view_of(state: State, seed: int | str) -> View:
    """The view of a state that nobody will change."""
    view = View.__new__(View)
    view._state = state
    view._seed = seed
    return view


def state_of_view(view: View) -> State:
    """For the rest of the package: a view's state, which nobody may change."""
    return view._state


def seed_of_view(view: View) -> int:
    """For the rest of the package: the seed of a view's `random`, as a number."""
    return view._seed if isinstance(view._seed, int) else Random(view._seed).getrandbits(48)


def _hex_named(name: str) -> int:
    """The hex of this name. Case matters, since h2 is a player and H2 a hex."""
    if name not in HEXES:
        hint = "it is a player, whose hex is in positions" if name in PLAYERS else 'one is "H5"'
        raise HexHoopsError(f"{name!r} is no hex; {hint}")
    return HEXES[name]
