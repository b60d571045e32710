"""The position of a puzzle, whether it is shipped or comes from a game."""

from dataclasses import dataclass

from hexhoops.analysis.broadcast.moments import Broadcast, Moment
from hexhoops.engine import machine
from hexhoops.engine.actions import Action
from hexhoops.engine.players import SIDES, Side
from hexhoops.engine.state import State
from hexhoops.errors import HexHoopsError
from hexhoops.formats.notation import read_line
from hexhoops.formats.records import Coaches, GameConfig
from hexhoops.play.match import Match, opening
from hexhoops.server.protocol.messages import game_info
from hexhoops.server.protocol.puzzles import Posed
from hexhoops.server.puzzles.no_odds import prompt_without_odds


@dataclass(frozen=True)
class PuzzlePosition:
    """A start, and the lines that lead from it to a coach's decision, dice included."""

    config: GameConfig
    lead_in: list[Action]

    def match(self) -> Match:
        match = opening(self.config, None)
        for action in self.lead_in:
            match.apply(action)
        return match

    def side(self) -> Side:
        return SIDES[self.match().state.deciding]

    def moments(self) -> list[Moment]:
        return Broadcast(self.config).follow(self.match().turns())

    def posed(self, game_id: str = "") -> Posed:
        state, game = self.match().state, game_info(game_id, self.config, Coaches())
        return Posed(game, self.moments(), self.side(), prompt_without_odds(state))


def is_unfinished(before: State, state: State) -> bool:
    """Whether the choice that began at `before` needs more lines: a Skill, or placements."""
    if before.phase == "place":
        return state.phase == "place" and state.deciding == before.deciding
    return state.phase == "skill"


def whole_choice(before: State, lines: list[str]) -> list[Action]:
    """Raises HexHoopsError unless the lines are one whole and legal choice."""
    state, actions = before.copy(), list[Action]()
    for action in map(read_line, lines):
        if action.kind == "place" and state.at[action.who] == action.to:
            continue  # his only free hex, so the engine has placed him itself
        if actions and not is_unfinished(before, state):
            raise HexHoopsError(f'"{action}" comes after the choice, which is one decision.')
        machine.apply(state, action)
        actions.append(action)
    if not actions or is_unfinished(before, state):
        raise HexHoopsError("That is only a part of a choice.")
    return actions
