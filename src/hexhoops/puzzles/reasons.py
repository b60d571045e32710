"""Why one choice beats another, in basketball words: the point, and then the figures of both."""

from collections.abc import Iterator

from hexhoops.analysis.prompts.shared import named, success
from hexhoops.analysis.words import basket, hexes, percent, tag
from hexhoops.coaches.legend.search.endings import is_scramble
from hexhoops.engine.court import DIRECTIONS, HEX_NAMES, distance, in_vision
from hexhoops.engine.odds import chance_to_react
from hexhoops.engine.players import SIDES
from hexhoops.engine.rules.defense import card_against, card_rating, guard_range
from hexhoops.engine.rules.outcomes import fixed_target
from hexhoops.engine.state import State
from hexhoops.puzzles.prospects import Attempt, Prospect, prospect
from hexhoops.puzzles.solution import EQUAL, Choice, Solution
from hexhoops.puzzles.wording import title

_NOTABLE = 0.02  # a smaller difference between two chances is not given as the cause


def reason(state: State, solution: Solution, choice: Choice) -> str:
    """Why the best choice beats this one; or, if it is right, why it beats the best wrong one."""
    is_right = solution.is_right(choice)
    best = prospect(state, choice if is_right else solution.best)
    rival = solution.runner_up if is_right else choice
    if rival is None:
        return f"Every choice is worth the same: {_figures(state, best, solution.seconds)}."
    other = prospect(state, rival)
    otherwise = f"With the next best ({title(state, rival)})" if is_right else "With yours"
    sentences = [
        next(_points(state, best, other), ""),
        f"With the best choice, {_figures(state, best, solution.seconds)}.",
        f"{otherwise}, {_figures(state, other, solution.seconds)}.",
    ]
    return " ".join(filter(None, sentences))


def _points(state: State, best: Prospect, other: Prospect) -> Iterator[str]:
    """The causes of the difference, the most direct first."""
    attacking = state.deciding == state.offense
    if is_scramble(state):
        yield from _of_the_scramble(state, best.choice, other.choice)
    elif state.phase == "defense" and state.skill.modifiers:
        ours, theirs = (Attempt(state, each.choice.actions[0]) for each in (best, other))
        yield from _of_the_answer(ours, theirs)
    elif attacking and best.lead_up and other.shot and not other.lead_up:
        does = f"a {best.lead_up.skill.kind.title()}"
        yield f"There is time for {does} first, and it leads to a better Shot."
    elif attacking and best.shot and not best.lead_up and other.lead_up and other.shot:
        yield f"The {other.lead_up.skill.kind.title()} costs more than it gains."
    if best.shot and other.shot:
        good, poor = (best.shot, other.shot) if attacking else (other.shot, best.shot)
        yield from _of_the_shot(good, poor, attacking)
    elif best.shot or other.shot:
        yield "It gets a Shot away in time." if attacking else "It leaves the offense no Shot."


def _of_the_scramble(state: State, best: Choice, other: Choice) -> Iterator[str]:
    ours, theirs = best.actions[0], other.actions[0]
    more = ((best.keeps or 0) - (other.keeps or 0)) * (1 if state.deciding == state.offense else -1)
    who = named(ours.who)
    if ours.kind == "leave" and more >= _NOTABLE:
        yield (
            f"{who} does more for his team by letting the ball go by: "
            "a grab that fails makes him step away."
        )
    elif ours.kind == "leave" and state.deciding == state.offense:
        yield f"With one second to follow, it matters who gets the ball and where: not {who} here."
    elif ours.kind == "leave":
        yield f"{who} keeps his hex for the Shot to come, while a failed grab moves him off it."
    elif ours.kind == "grab" and more >= _NOTABLE:
        better = f"his {(ours.rating or '').title()} is the better rating"
        yield f"{who} has one chance, and {'it is worth taking' if not theirs.rating else better}."
    elif more >= _NOTABLE:
        yield f"From {ours.hex}, {who} is better placed in the race for the ball."


def _of_the_answer(ours: Attempt, theirs: Attempt) -> Iterator[str]:
    """Of two answers to one Skill, where the better one makes its roll harder."""
    state, skill = ours.state, ours.skill
    card, handler = card_against(skill).title(), named(skill.player)
    harder = success(skill, theirs.odds) - success(skill, ours.odds)
    harder += ours.odds.stolen - theirs.odds.stolen
    if harder < _NOTABLE and skill.kind != "shot":
        if ours.answer.hex:
            where = f"{named(ours.answer.who)} on {ours.answer.hex}"
            yield f"What counts is the Shot that comes next, and {where} takes most from it."
    elif ours.against == card.lower():
        instead = "the other defender’s" if theirs.against == ours.against else "a Guard’s"
        beats = "" if theirs.against == "open" else f", which does more than {instead}"
        yield f"This is the time to {card}. {_card(ours)}{beats}."
    elif theirs.against == card.lower():
        guarded = fixed_target(state.rules, True)
        sure = f", while a Guard makes it {guarded} for certain" * (ours.against == "guarded")
        yield f"The {card} is the worse bet. {_card(theirs)}{sure}."
    elif ours.against == "guarded" and theirs.against == "open":
        rises = f"from {fixed_target(state.rules, False)} to {fixed_target(state.rules, True)}"
        yield f"{named(ours.defender)} Guards {handler}, which takes the Skill Target {rises}."


def _card(reaction: Attempt) -> str:
    state, defender = reaction.state, reaction.defender
    rating = card_rating(state, card_against(reaction.skill), defender)
    return (
        f"{named(defender)} passes his BBIQ test {percent(chance_to_react(state, defender))} "
        f"of the time, and then sets a Skill Target of d20 + {rating}"
    )


def _of_the_shot(good: Attempt, poor: Attempt, attacking: bool) -> Iterator[str]:
    """Of two Shots, the one that the offense prefers first."""
    shooter, ours, theirs = named(good.skill.player), good.skill.modifiers, poor.skill.modifiers
    if good.odds.points - poor.odds.points < EQUAL:
        return
    if good.against == "open" and poor.against == "guarded":
        if not attacking:
            yield f"It keeps {named(poor.defender)} near enough to Guard the last Shot."
        elif good.hex == poor.hex and _only_facing_differs(good, poor):
            yield _of_the_facing(good, poor)
        else:
            yield f"No defender can get near enough to Guard {shooter} on {HEX_NAMES[good.hex]}."
    elif poor.against == "block" and good.against != "block":
        blocker = named(poor.defender)
        yield (
            f"It takes the Shot away from {blocker}’s Block."
            if attacking
            else f"It keeps {blocker} near enough to Block the last Shot."
        )
    elif good.skill.points != poor.skill.points:
        better, worse = basket(good.skill.points), basket(poor.skill.points)
        yield (
            f"Here {better} is worth more than {worse}."
            if attacking
            else f"It takes away {better}, and leaves only {worse}."
        )
    elif good.skill.player != poor.skill.player:
        yield f"It {'gets the ball to' if attacking else 'keeps the Shot from'} {shooter}."
    elif ours["space"] - theirs["space"] > max(ours["distance"] - theirs["distance"], 0):
        yield (
            f"It gets {shooter} more space, and each hex of it adds 1 to his die."
            if attacking
            else f"It takes {shooter}’s space away, and each hex of it is 1 off his die."
        )
    elif (nearer := _from_hoop(poor) - _from_hoop(good)) > 0:
        yield (
            f"It gets {shooter} {hexes(nearer)} nearer the hoop."
            if attacking
            else f"It keeps {shooter} {hexes(nearer)} further from the hoop."
        )
    elif nearer < 0 and "shoot" in ours and "finish" in theirs:
        yield f"{shooter} has a better Shoot than Finish, so he is more dangerous further out."


def _only_facing_differs(good: Attempt, poor: Attempt) -> bool:
    seen = poor.answer.to if poor.answer.who == poor.defender else poor.state.at[poor.defender]
    return good.state.at == poor.state.at and in_vision(poor.hex, poor.skill.facing, seen)


def _of_the_facing(good: Attempt, poor: Attempt) -> str:
    rules = good.state.rules
    return (
        f"A defender Guards from {hexes(guard_range(rules, True))} inside the Field of Vision, "
        f"but only from {guard_range(rules, False)} outside it. Facing "
        f"{DIRECTIONS[good.skill.facing]} turns it away from {named(poor.defender)}."
    )


def _from_hoop(shot: Attempt) -> int:
    return distance(shot.hex, shot.state.hoop)


def _figures(state: State, ahead: Prospect, seconds: int) -> str:
    """What comes of one choice, as the end of a sentence."""
    choice, lead_up, shot = ahead.choice, ahead.lead_up, ahead.shot
    offense = tag(SIDES[state.offense])
    if shot is None and choice.keeps == 0:
        return f"{offense} do not get the ball back"
    if shot is None:
        return f"{offense} get no Shot away in time"
    in_all = f"{choice.value:.2f} points in all"
    if lead_up and ahead.grade:
        then = f"after a {ahead.grade.title()} roll, {_shot(shot)}"
        return f"{_lead_up(lead_up)}, for {in_all}; {then}"
    if choice.keeps is not None and any(action.die for action in choice.then):
        gets = f"{offense} get the ball {percent(choice.keeps)} of the time"
        return f"{gets}, for {in_all}; their main hope is that {_shot(shot)}"
    put_backs = choice.value - shot.odds.points
    if seconds > 1 and put_backs >= EQUAL:
        return f"{_shot(shot)}, and second chances add {put_backs:.2f} points"
    return _shot(shot)


def _lead_up(attempt: Attempt) -> str:
    skill, odds = attempt.skill, attempt.odds
    works = f"{named(skill.player)} gets by" if skill.kind == "dribble" else "the Pass is caught"
    text = f"{works} {percent(success(skill, odds))} of the time"
    if odds.stolen >= EQUAL:
        text += f" ({percent(odds.stolen)} stolen)"
    return text


def _shot(shot: Attempt) -> str:
    skill = shot.skill
    match shot.against:
        case "open":
            meets = "unguarded"
        case "guarded":
            meets = f"Guarded by {named(shot.defender)}"
        case _:
            meets = f"against {named(shot.defender)}’s Block"
    return (
        f"{named(skill.player)} shoots {basket(skill.points)} from {HEX_NAMES[shot.hex]}, "
        f"{meets}, which scores {percent(shot.odds.scores)}"
    )
