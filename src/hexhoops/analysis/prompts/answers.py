"""A Skill before it is declared: its odds against each answer that the defense really has."""

from dataclasses import dataclass
from typing import NamedTuple

from hexhoops.analysis.prompts.shared import Modifier, modifiers_of, named, success, worth
from hexhoops.analysis.words import percent
from hexhoops.engine.court import distance
from hexhoops.engine.events import Against
from hexhoops.engine.movement import full_move, half_move
from hexhoops.engine.odds import SkillOdds, chance_to_pass, skill_odds
from hexhoops.engine.players import NOBODY, PLAYER_IDS
from hexhoops.engine.rules.defense import card_against, card_rating, guards_handler, reaction_hexes
from hexhoops.engine.rules.outcomes import fixed_target
from hexhoops.engine.state import Skill, State


@dataclass(frozen=True)
class Answer:
    against: Against
    needs: str
    grades: list[float]
    success: float
    lost: float  # stolen or loose


@dataclass(frozen=True)
class DefenderNote:
    player: str
    guards: bool  # from where he stands
    text: str


@dataclass(frozen=True)
class SkillPreview:
    modifiers: list[Modifier]
    bonus: int
    points: int
    answers: list[Answer]
    best: int  # the index of the defense's best answer
    worth: float  # against that answer; it only orders previews of one Skill
    defenders: list[DefenderNote]


class Threat(NamedTuple):
    defender: int
    guards: bool
    can_guard: bool
    can_react: bool


class Cover:
    """What the defense could do about a Skill from the hex where the Ball Handler stands."""

    def __init__(self, state: State) -> None:
        self._state = state
        rules = state.rules
        self._range = max(rules.guard_range_in_vision, rules.guard_range_out_of_vision)
        self._defenders = state.standing(state.defense)
        self._half_moves = {d: half_move(state, d).hexes for d in self._defenders}
        self._closing_in = {
            d: self._near(full_move(state, d).hexes, state.holder) for d in self._defenders
        }
        self._reacting: dict[tuple[int, int], list[int]] = {}

    def _near(self, hexes: list[int], player: int) -> list[int]:
        """Most hexes are too far to Guard from, whatever the facing."""
        there = self._state.at[player]
        return [hex_ for hex_ in hexes if distance(hex_, there) <= self._range]

    def threats(self, skill: Skill) -> tuple[Threat, ...]:
        state, threats = self._state, []
        for defender in self._defenders:
            if (defender, skill.target) not in self._reacting:
                involved = [p for p in (skill.player, skill.target) if p != NOBODY]
                near = [h for p in involved for h in self._near(self._half_moves[defender], p)]
                self._reacting[defender, skill.target] = near
            guards = guards_handler(state, skill, state.at[defender])
            can_guard = any(guards_handler(state, skill, h) for h in self._closing_in[defender])
            reacts = reaction_hexes(state, skill, defender, self._reacting[defender, skill.target])
            if guards or can_guard or reacts:
                threats.append(Threat(defender, guards, guards or can_guard, bool(reacts)))
        return tuple(threats)

    def preview(self, skill: Skill, threats: tuple[Threat, ...]) -> SkillPreview:
        state = self._state
        guarded = any(threat.guards for threat in threats)
        rows: list[tuple[Against, str, SkillOdds]] = []
        if not guarded:
            needs = f"needs {fixed_target(state.rules, False)}"
            rows.append(("open", needs, skill_odds(state, skill, False)))
        if any(threat.can_guard for threat in threats):
            needs = f"needs {fixed_target(state.rules, True)}"
            rows.append(("guarded", needs, skill_odds(state, skill, True)))
        reactions = {
            threat.defender: skill_odds(state, skill, guarded, threat.defender)
            for threat in threats
            if threat.can_react
        }
        if reactions:
            card = card_against(skill)
            best = min(reactions, key=lambda defender: worth(skill, reactions[defender]))
            needs = f"by {named(best)}, d20 + {card_rating(state, card, best)}"
            rows.append((card, needs, reactions[best]))
        worths = [worth(skill, odds) for _, _, odds in rows]
        return SkillPreview(
            modifiers_of(skill),
            skill.bonus,
            skill.points,
            [
                Answer(against, needs, odds.grades, success(skill, odds), odds.stolen + odds.loose)
                for against, needs, odds in rows
            ],
            worths.index(min(worths)),
            min(worths),
            [self._note(skill, threat, reactions.get(threat.defender)) for threat in threats],
        )

    def _note(self, skill: Skill, threat: Threat, reaction: SkillOdds | None) -> DefenderNote:
        state, defender = self._state, threat.defender
        guard = "already Guards" if threat.guards else "can Guard" if threat.can_guard else ""
        text = f"{named(defender)} {guard}."
        if reaction:
            bbiq = chance_to_pass(state.ratings[defender].defensive_bbiq, state.rules.bbiq_target)
            card = card_against(skill).title()
            takes = (
                f"{percent(reaction.swatted)} to Swat"
                if skill.kind == "shot"
                else f"{percent(reaction.stolen)} to take the ball"
            )
            tries = f"{guard}, {'and can' if threat.guards else 'or'} try" if guard else "can try"
            text = f"{named(defender)} {tries} a {card}: {percent(bbiq)} to read it, {takes}."
        return DefenderNote(PLAYER_IDS[defender], threat.guards, text)
