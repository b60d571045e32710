"""Why one choice beats another, in basketball words: the point, and then the figures of both."""

from collections.abc import Iterator

from hexhoops.analysis.prompts.shared import named, success
from hexhoops.analysis.words import basket, hexes, percent, tag
from hexhoops.coaches.legend.search.endings import is_scramble
from hexhoops.engine.court import DIRECTIONS, HEX_NAMES, distance, in_vision
from hexhoops.engine.odds import chance_to_react
from hexhoops.engine.players import NOBODY, SIDES
from hexhoops.engine.rules.defense import card_against, card_rating, guard_range
from hexhoops.engine.rules.grabbing import grab_bonus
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
    points = [next(_points(state, best, other), ""), _of_the_turn(state, solution, best)]
    sentences = [
        *dict.fromkeys(points),
        f"With the best choice, {_figures(state, best, solution.seconds)}.",
        f"{otherwise}, {_figures(state, other, solution.seconds)}.",
    ]
    return " ".join(filter(None, sentences))


def _points(state: State, best: Prospect, other: Prospect) -> Iterator[str]:
    """The causes of the difference, the most direct first."""
    attacking = state.deciding == state.offense
    if is_scramble(state):
        yield from _of_the_scramble(state, best, other)
    elif state.phase == "defense" and state.skill.modifiers:
        ours, theirs = (Attempt(state, each.choice.actions[0]) for each in (best, other))
        if ours.skill.kind != "shot" and _harder(ours, theirs) < _NOTABLE:
            yield _of_the_next_shot(best, other, ours)
        else:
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
        does = "gets a Shot away in time" if attacking else "leaves the offense no Shot"
        yield f"The best choice {does}."


def _of_the_scramble(state: State, best: Prospect, other: Prospect) -> Iterator[str]:
    ours, theirs = best.choice.actions[0], other.choice.actions[0]
    attacking, who = state.deciding == state.offense, named(ours.who)
    more = ((best.choice.keeps or 0) - (other.choice.keeps or 0)) * (1 if attacking else -1)
    if ours.kind == "leave":
        yield _of_leaving(state, best, more)
    elif ours.rating and theirs.rating:
        yield (
            f"{who} has one chance, and his {ours.rating.title()} is the better rating."
            if grab_bonus(state, ours) > grab_bonus(state, theirs)
            else f"{who}’s team gains if he loses this grab, so he declares his lower rating."
        )
    elif ours.rating and more >= _NOTABLE:
        yield f"{who} has one chance, and it is worth taking."
    elif more >= _NOTABLE:
        yield f"From {ours.hex}, {who} is better placed in the race for the ball."


def _of_leaving(state: State, best: Prospect, more: float) -> str:
    """`more` is what leaving the ball adds to his team's chance of it."""
    player = best.choice.actions[0].who
    who, end = named(player), HEX_NAMES[state.path[-1]]
    goes = "will go out of bounds" if state.leaves_court else f"will stop on {end}"
    if more >= _NOTABLE:
        gain = f"{who}’s team is likelier to get it if he lets it go"
        return f"The ball {goes}, and {gain}: a grab that fails makes him step away."
    if state.deciding != state.offense:
        return f"{who} keeps his hex for the Shot to come, while a failed grab moves him off it."
    if best.shot and best.shot.skill.player != player:
        return f"The ball {goes}, and {named(best.shot.skill.player)} can do more with it."
    return f"The ball {goes}, and {who} has a better Shot if he gets it later than if he grabs."


def _harder(ours: Attempt, theirs: Attempt) -> float:
    """How much more often one answer stops a Skill than another, a steal counting twice."""
    stopped = success(ours.skill, theirs.odds) - success(ours.skill, ours.odds)
    return stopped + ours.odds.stolen - theirs.odds.stolen


def _of_the_next_shot(best: Prospect, other: Prospect, answer: Attempt) -> str:
    """Of an answer to a Dribble or a Pass that is better only for what follows it."""
    point = f"What counts here is the Shot after the {answer.skill.kind.title()}."
    if not (best.shot and other.shot):
        return point
    is_no_harder = other.shot.odds.points - best.shot.odds.points < EQUAL
    if is_no_harder and best.grade and best.grade == other.grade:
        return f"{point} The best choice pays off when the roll is not {best.grade.title()}."
    return f"{point} {next(_of_the_shot(other.shot, best.shot, False), '')}".strip()


def _of_the_answer(ours: Attempt, theirs: Attempt) -> Iterator[str]:
    """Of two answers to one Skill, where the better one makes its roll harder."""
    state, skill = ours.state, ours.skill
    card, handler = card_against(skill).title(), named(skill.player)
    guarded = fixed_target(state.rules, True)
    if ours.against == theirs.against == card.lower():
        if ours.defender != theirs.defender:
            rival = named(theirs.defender)
            yield f"{named(ours.defender)}’s {card} is a better bet than {rival}’s. {_card(ours)}."
    elif ours.against == card.lower():
        beats = f", which does more than a Guard’s {guarded}" * (theirs.against == "guarded")
        yield f"This is the time to {card}. {_card(ours)}{beats}."
    elif theirs.against == card.lower():
        sure = f", while a Guard makes it {guarded} for certain" * (ours.against == "guarded")
        yield f"The {card} is the worse bet. {_card(theirs)}{sure}."
    elif ours.against == "guarded" and theirs.against == "open":
        rises = f"from {fixed_target(state.rules, False)} to {guarded}"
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
            yield f"The best choice lets {named(poor.defender)} Guard the last Shot."
        elif good.hex == poor.hex and _only_facing_differs(good, poor):
            yield _of_the_facing(good, poor)
        else:
            yield f"No defender can get near enough to Guard {shooter} on {HEX_NAMES[good.hex]}."
    elif poor.against == "block" and (good.against != "block" or good.defender != poor.defender):
        blocker = named(poor.defender)
        yield (
            f"The best choice takes the Shot away from {blocker}’s Block."
            if attacking
            else f"The best choice leaves the last Shot within reach of {blocker}’s Block."
        )
    elif good.skill.points != poor.skill.points:
        better, worse = basket(good.skill.points), basket(poor.skill.points)
        yield (
            f"Here {better} is worth more than {worse}."
            if attacking
            else f"The best choice takes away {better}, and leaves only {worse}."
        )
    elif good.skill.player != poor.skill.player:
        does = "gets the ball to" if attacking else "keeps the Shot from"
        yield f"The best choice {does} {shooter}."
    elif ours["space"] - theirs["space"] > max(ours["distance"] - theirs["distance"], 0):
        yield (
            f"The best choice gets {shooter} more space, which adds to his roll."
            if attacking
            else f"The best choice takes {shooter}’s space away, which lowers his roll."
        )
    elif (nearer := _from_hoop(poor) - _from_hoop(good)) > 0:
        yield (
            f"The best choice lets {shooter} shoot from {hexes(nearer)} nearer the hoop."
            if attacking
            else f"The best choice makes {shooter} shoot from {hexes(nearer)} further out."
        )
    elif nearer < 0 and "shoot" in ours and "finish" in theirs:
        yield f"{shooter} has a better Shoot than Finish, so he is more dangerous further out."


def _of_the_turn(state: State, solution: Solution, best: Prospect) -> str:
    """Why the best Shot has its facing, if another would let a defender Guard it."""
    *step, last = best.choice.actions
    if last.kind == "shot" and best.shot and best.shot.against == "open":
        for choice in solution.choices:
            is_turned = choice.actions[:-1] == step and choice.actions[-1].kind == "shot"
            if is_turned and not solution.is_right(choice):
                poor = prospect(state, choice).shot
                if poor and poor.against == "guarded" and _only_facing_differs(best.shot, poor):
                    return _of_the_facing(best.shot, poor)
    return ""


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
    in_all = f"({choice.value:.2f} points in all)"
    if lead_up and ahead.grade:
        then = f"after a {ahead.grade.title()} roll, {_shot(shot)}"
        return f"{_lead_up(lead_up)}; {then} {in_all}"
    if choice.keeps is not None and any(action.die for action in choice.then):
        gets = f"{offense} get the ball {percent(choice.keeps)} of the time"
        return f"{gets}; their best hope is that {_shot(shot)} {in_all}"
    if choice.keeps == 1 and state.holder == NOBODY:
        return f"{offense} are sure of the ball, and {_shot(shot)}"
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
        f"{meets}, and hits {percent(shot.odds.scores)}"
    )
