"""The offense's second: every Move, and every Skill from every hex of the Half-Move."""

from dataclasses import dataclass
from typing import Literal

from hexhoops.analysis.prompts.answers import Cover, SkillPreview
from hexhoops.analysis.prompts.shared import Routes, destinations, hex_names, routes
from hexhoops.engine.court import DIRECTIONS, HEX_NAMES, distance, in_vision, lane, span, toward
from hexhoops.engine.events import SkillKind
from hexhoops.engine.machine import legal_actions
from hexhoops.engine.movement import full_move, half_move
from hexhoops.engine.players import NOBODY, PLAYER_IDS
from hexhoops.engine.rules.skills import skill_choices, skill_of
from hexhoops.engine.state import Skill, State


@dataclass(frozen=True)
class Facing:
    facing: str
    preview: int  # an index into the prompt's previews


@dataclass(frozen=True)
class SkillOffer:
    """One Skill from one hex, with its facings, the best first."""

    skill: SkillKind
    at: str
    target: str | None
    distance: int
    lane: list[str]
    facings: list[Facing]


@dataclass(frozen=True)
class Drive:
    """The proposed way to end a Dribble on a hex: from the path's first hex, with these facings."""

    path: list[str]
    facings: list[str]


@dataclass(frozen=True)
class OffensePrompt:
    handler: str
    can_hold: bool
    moves: dict[str, Routes]
    half_move: Routes
    offers: list[SkillOffer]
    previews: list[SkillPreview]
    drives: dict[str, Drive]
    last_second: bool
    shot_range: int
    to_win: int  # points
    kind: Literal["offense"] = "offense"


def offense_prompt(state: State) -> OffensePrompt:
    legal, handler = legal_actions(state), state.holder
    steps = destinations(legal, "step").get(NOBODY, [])
    survey = _Survey()
    for hex_ in [state.at[handler], *steps]:
        there = state.copy()
        there.at[handler] = hex_
        survey.add_skills(there)
    return OffensePrompt(
        PLAYER_IDS[handler],
        state.phase == "offense",
        {
            PLAYER_IDS[player]: routes(full_move(state, player), ends)
            for player, ends in destinations(legal, "move").items()
        },
        routes(half_move(state, handler), steps) if steps else Routes([], {}),
        survey.offers,
        survey.previews,
        {HEX_NAMES[hex_]: drive for hex_, (_, drive) in survey.drives.items()},
        state.shot_clock == 1,
        len(state.rules.by_distance),
        state.terms.target - state.score[state.offense],
    )


class _Survey:
    """Collects the Skills from one hex after another. Many share a preview, which is sent once."""

    def __init__(self) -> None:
        self.offers: list[SkillOffer] = []
        self.previews: list[SkillPreview] = []
        self.drives: dict[int, tuple[tuple[float, ...], Drive]] = {}
        self._known: dict[object, int] = {}

    def add_skills(self, state: State) -> None:
        cover = Cover(state)
        grouped: dict[tuple[SkillKind, int], list[tuple[Skill, int]]] = {}
        for action in skill_choices(state):
            skill = skill_of(state, action)
            grouped.setdefault((skill.kind, skill.target), []).append(
                (skill, self._preview(cover, skill))
            )
        here = state.at[state.holder]
        for (kind, target), facings in grouped.items():
            aim = state.hoop if target == NOBODY else state.at[target]
            straight = toward(here, aim)
            facings.sort(key=lambda f: (-self.previews[f[1]].worth, f[0].facing != straight))
            self.offers.append(
                SkillOffer(
                    kind,
                    HEX_NAMES[here],
                    None if target == NOBODY else PLAYER_IDS[target],
                    distance(here, aim),
                    hex_names(lane(here, aim)) if kind == "pass" else [],
                    [Facing(DIRECTIONS[skill.facing], preview) for skill, preview in facings],
                )
            )
        self._add_drives(state, grouped["dribble", NOBODY])

    def _preview(self, cover: Cover, skill: Skill) -> int:
        threats = cover.threats(skill)
        key = (tuple(skill.modifiers.items()), skill.target, skill.points, threats)
        if key not in self._known:
            self._known[key] = len(self.previews)
            self.previews.append(cover.preview(skill, threats))
        return self._known[key]

    def _add_drives(self, state: State, dribbles: list[tuple[Skill, int]]) -> None:
        """Proposes the safest way to each hex and, of equals, the one that starts nearest to it."""
        here, reach = state.at[state.holder], full_move(state, state.holder)
        for end in [here, *reach.hexes]:
            usable = [d for d in dribbles if end == here or in_vision(here, d[0].facing, end)]
            if end != here:
                straight = toward(here, end)
                usable.sort(key=lambda d: (-self.previews[d[1]].worth, d[0].facing != straight))
            # A Half-Move needs no roll, so a hex within it is best reached by it.
            rank = (end == here, self.previews[usable[0][1]].worth, -span(here, end))
            if end not in self.drives or rank > self.drives[end][0]:
                facings = [DIRECTIONS[skill.facing] for skill, _ in usable]
                self.drives[end] = rank, Drive(hex_names(reach.path_to(end)), facings)
