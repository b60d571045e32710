"""A prompt that gives no answer away: the choices and their sums, but no odds and no advice."""

from dataclasses import replace

from hexhoops.analysis.prompts import Prompt, prompt_for
from hexhoops.analysis.prompts.ball import GrabPrompt
from hexhoops.analysis.prompts.defense import DefenderOffer, DefensePrompt, Forecast
from hexhoops.analysis.prompts.offense import OffensePrompt
from hexhoops.analysis.prompts.offers import SkillOffer, SkillPreview
from hexhoops.analysis.prompts.set_up import SetUpPrompt
from hexhoops.engine.court import DIRECTIONS, HEXES, distance, toward
from hexhoops.engine.players import PLAYERS
from hexhoops.engine.state import State


def prompt_without_odds(state: State) -> Prompt:
    """Every chance is 0, every list of them is empty, and nothing is suggested.

    The chance of a BBIQ test stays, since it follows from one rating and compares nothing.
    """
    prompt = prompt_for(state)
    if isinstance(prompt, OffensePrompt):
        return replace(
            prompt,
            offers=[_straight_first(state, offer) for offer in prompt.offers],
            previews=[_preview(preview) for preview in prompt.previews],
            drives={},  # each proposes the safest Half-Move and facing for its hex
        )
    if isinstance(prompt, SetUpPrompt):
        return replace(prompt, suggested=prompt.formations[0].name)
    if isinstance(prompt, DefensePrompt):
        # The first is in hand at the start, where a game has the suggested one.
        ball = state.at[state.skill.player]
        nearest = sorted(prompt.defenders, key=lambda p: distance(state.at[PLAYERS[p]], ball))
        defenders = {player: _defender(prompt.defenders[player]) for player in nearest}
        guard, hold = _forecast(prompt.guard), _forecast(prompt.hold)
        prompt = replace(prompt, defenders=defenders, guard=guard, hold=hold)
    elif isinstance(prompt, GrabPrompt):
        offers = [
            replace(offer, grabbers=[replace(each, together=0, alone=0) for each in offer.grabbers])
            for offer in prompt.offers
        ]
        prompt = replace(prompt, offers=offers)
    return replace(prompt, suggested="")


def _straight_first(state: State, offer: SkillOffer) -> SkillOffer:
    """In a game the best facing comes first. Here they go clockwise from the straight one."""
    aim = state.at[PLAYERS[offer.target]] if offer.target else state.hoop
    straight = toward(HEXES[offer.at], aim)
    around = [*DIRECTIONS[straight:], *DIRECTIONS[:straight]]
    return replace(
        offer, facings={way: offer.facings[way] for way in around if way in offer.facings}
    )


def _preview(preview: SkillPreview) -> SkillPreview:
    answers = [replace(answer, grades=[], success=0, lost=0) for answer in preview.answers]
    # A note's chances follow its colon, as in "… can try a Block: 55% to read it, 20% to Swat."
    notes = [
        replace(note, text=f"{note.text.partition(':')[0].removesuffix('.')}.")
        for note in preview.defenders
    ]
    return replace(preview, answers=answers, best=0, worth=0, defenders=notes)


def _defender(offer: DefenderOffer) -> DefenderOffer:
    reaction = offer.reaction
    if reaction:
        reaction = replace(reaction, forecast=_forecast(reaction.forecast), note="", warning="")
    return replace(offer, elsewhere=_forecast(offer.elsewhere), reaction=reaction)


def _forecast(forecast: Forecast) -> Forecast:
    return Forecast(forecast.needs, [], [])
