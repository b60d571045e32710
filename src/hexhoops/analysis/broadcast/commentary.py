"""The play-by-play: commentary for each event, with its arithmetic and its rule."""

from dataclasses import dataclass, replace

from hexhoops.analysis.broadcast.dice_cards import TEST_NAMES, direction, path_in_words
from hexhoops.analysis.words import (
    MODIFIER_NAMES,
    SLOPPY_READINGS,
    added_up,
    counted,
    hexes,
    listed,
    mistake_name,
    plus,
    tag,
)
from hexhoops.engine import events as ev
from hexhoops.engine.court import HEXES, HOOPS, distance
from hexhoops.engine.players import SIDES, Side
from hexhoops.play.scene import Scene, other_side, side_of


@dataclass(frozen=True)
class Call:
    """One line of play-by-play. As a play goes on, a later call `replaces` the earlier one."""

    id: int
    shot_clock: int
    side: Side | None
    text: str
    details: list[str]
    rule: str
    replaces: int | None = None


@dataclass(frozen=True)
class Commentator:
    """What the commentary remembers of earlier events. It is immutable."""

    count: int = 0  # events so far: a call's id, and what varies the wording
    play: Call | None = None  # the call of the play that is going on
    notes: tuple[str, ...] = ()  # the defense's dice, told with the Skill's result
    late: str | None = None  # a defender who failed his BBIQ test

    def after(self, event: ev.Event, scene: Scene) -> tuple["Commentator", Call | None]:
        """The next commentator and the event's call, if any. `scene` is the one before it."""
        writer = _CallWriter(self, scene)
        writer.call_event(event)
        return replace(writer.memory, count=self.count + 1), writer.call


class _CallWriter:
    """Words the call of one event, and updates what the commentator remembers."""

    def __init__(self, memory: Commentator, scene: Scene) -> None:
        self.memory = memory
        self.scene = scene
        self.call: Call | None = None

    def pick(self, *phrases: str) -> str:
        return phrases[self.memory.count % len(phrases)]

    def say(self, side: Side | None, text: str, rule: str, *details: str) -> Call:
        self.call = Call(self.memory.count, self.scene.shot_clock, side, text, list(details), rule)
        return self.call

    def go_on(self, more: str, rule: str, *details: str, anew: bool = False) -> None:
        """Adds to the call of the current play or, `anew`, words it afresh."""
        play = self.memory.play
        if play is None:
            self.say(self.scene.offense, more, rule, *details)
            return
        text = more if anew else f"{play.text} {more}".strip()
        call = self.say(play.side, text, rule, *play.details, *details)
        self.call = replace(call, replaces=play.id)
        self.memory = replace(self.memory, play=self.call)

    def begin_play(self, side: Side | None, text: str, rule: str, *details: str) -> None:
        self.memory = Commentator(self.memory.count, self.say(side, text, rule, *details))

    def note(self, detail: str) -> None:
        self.memory = replace(self.memory, notes=(*self.memory.notes, detail))

    def call_event(self, event: ev.Event) -> None:
        match event:
            case ev.Contested():
                self.contest(event)
            case ev.SetUpBegan():
                self.say(event.team, f"{tag(event.team)} set up.", event.rule)
            case ev.Held() if event.team == self.scene.offense:
                self.say(event.team, f"{tag(event.team)} let a second run.", event.rule)
            case ev.Moved():
                self.move(event)
            case ev.SkillDeclared():
                self.declaration(event)
            case ev.Tested():
                self.test(event)
            case ev.Challenged():
                sum_ = added_up(event.die, event.bonus)
                self.note(f"{tag(event.player)}’s {event.card.title()}: {sum_}, the Skill Target.")
            case ev.SkillRolled():
                self.skill(event)
            case ev.Scored():
                self.basket(event)
            case ev.MistakeMade():
                self.mistake(event)
            case ev.DirectionRolled():
                self.go_on("", event.rule, f"Direction {event.die}: {direction(event)}.")
            case ev.DistanceRolled():
                self.go_on("", event.rule, f"Distance {event.die}: {path_in_words(event)}.")
            case ev.GrabDeclared() if event.rating is None:
                self.say(side_of(event.player), f"{tag(event.player)} lets it go by.", event.rule)
            case ev.BallGained() if event.how in ("chase", "landed"):
                how = "runs down" if event.how == "chase" else "is standing right under"
                text = f"{tag(event.player)} {how} {_BALLS[event.ball or 'loose']}."
                self.say(side_of(event.player), text, event.rule)
            case ev.Whistled():
                self.say(self.scene.offense, _WHISTLES[event.call], event.rule)
            case ev.BreakChosen() if event.fast:
                self.say(event.team, f"{tag(event.team)} are off and running!", event.rule)
            case ev.GameEnded():
                self.ending(event)

    def move(self, event: ev.Moved) -> None:
        side, to = side_of(event.player), event.path[-1]
        if event.reason == "dribble":
            self.go_on(f"He takes it to {to}.", event.rule)
        elif event.reason == "catch":
            self.go_on(f"{tag(event.player)} goes on to {to}.", event.rule)
        elif event.reason in _MOVES:
            self.say(side, f"{tag(event.player)} {_MOVES[event.reason]} to {to}.", event.rule)
        elif event.reason == "move":
            hoop = HOOPS[SIDES.index(self.scene.offense or side)]
            inward = distance(HEXES[to], hoop) < distance(HEXES[event.path[0]], hoop)
            if side == self.scene.offense:
                verb = self.pick("cuts", "slips in") if inward else self.pick("pops out", "drifts")
            else:
                verb = (
                    self.pick("drops", "falls back") if inward else self.pick("steps up", "slides")
                )
            route = f"A Move of {hexes(len(event.path) - 1)} from {event.path[0]}."
            self.say(side, f"{tag(event.player)} {verb} to {to}.", "X5", route)

    def declaration(self, event: ev.SkillDeclared) -> None:
        player, here = tag(event.player), self.scene.at.get(event.player)
        if event.skill == "shot":
            text = f"{player} {'lines up a three' if event.points == 3 else 'rises'} from {here}."
        elif event.target:
            text = f"{player} looks {self.pick('for', 'across to')} {tag(event.target)}."
        else:
            text = f"{player} puts it on the floor at {here}."
        terms = [f"{plus(n)} {MODIFIER_NAMES.get(k, k)}" for k, n in event.modifiers.items() if n]
        length = "" if event.skill == "dribble" else f" of {hexes(event.distance)}"
        detail = f"{event.skill.title()}{length}, facing {event.facing}: d20 {' '.join(terms)}."
        self.begin_play(side_of(event.player), text, event.rule, detail)

    def test(self, event: ev.Tested) -> None:
        player = tag(event.player)
        sum_ = f"{added_up(event.die, event.bonus)} vs {event.target}"
        detail = f"{player}’s {TEST_NAMES[event.test]} test: {sum_}, "
        if event.test == "reaction":
            self.note(detail + ("passed." if event.passed else "so he does not move or react."))
            self.memory = replace(self.memory, late=None if event.passed else event.player)
        elif event.test == "target":
            self.go_on("", "X11", detail + ("so he may Half-Move." if event.passed else "no step."))
        elif event.test == "catch":
            text = f"{player} reels it in." if event.passed else f"{player} drops it!"
            self.go_on(text, event.rule, detail + ("caught." if event.passed else "a Loose Ball."))
        else:
            text = f"{player} {'sinks' if event.passed else 'misses'} the free throw."
            detail += "1 point." if event.passed else "no point."
            self.begin_play(side_of(event.player), text, event.rule, detail)

    def skill(self, event: ev.SkillRolled) -> None:
        declared, late = self.scene.skill, self.memory.late
        if declared is None:
            return
        text = {"dribble": self.dribble, "pass": self.pass_, "shot": self.shot}[event.skill](
            event, declared, tag(event.defenders[0]) if event.defenders else ""
        )
        against = event.against.title() if event.against in ("open", "guarded") else ""
        target = f"{event.target} ({against})" if against else event.target
        detail = f"{added_up(event.die, event.bonus)} vs {target}: {event.grade.title()}."
        made_it, reached = event.grade in _GOOD, event.die + event.bonus >= event.target
        if made_it != reached:
            limit = "Sloppy" if event.rule == "R3" else "that"
            detail += f" A {event.die} is never {'worse' if made_it else 'better'} than {limit}."
        text = f"{tag(late)} reacts too late. {text}" if late else text
        rule = declared.rule if event.against == "open" else event.rule
        if event.rule in SLOPPY_READINGS:
            rule, detail = event.rule, f"{detail} {SLOPPY_READINGS[event.rule]}"
        self.go_on(text, rule, *self.memory.notes, detail, anew=True)

    def dribble(self, event: ev.SkillRolled, declared: ev.SkillDeclared, defender: str) -> str:
        player = tag(event.player)
        if event.grade == "perfect":
            return f"{player} {f'blows by {defender}' if defender else 'bursts into space'}!"
        if event.grade == "successful":
            if defender:
                return f"{player} {self.pick('gets a step on', 'shakes off')} {defender}."
            return f"{player} {self.pick('dribbles with room', 'attacks the open floor')}."
        if event.against == "steal":
            return f"{defender} {self.pick('strips', 'picks the pocket of')} {player}!"
        if event.grade == "fail" or event.rule == "R13":
            return f"{player} {self.pick('loses the handle', 'dribbles it off his foot')}!"
        return f"{defender} walls off {player}." if defender else f"{player} stutters and stays."

    def pass_(self, event: ev.SkillRolled, declared: ev.SkillDeclared, defender: str) -> str:
        player, target = tag(event.player), tag(declared.target or "")
        past = f", past {defender}" if defender else ""
        if event.grade == "perfect":
            return f"{player} hits {target} in stride{past}."
        if event.grade == "successful":
            return f"{player} {self.pick('finds', 'swings it to', 'feeds')} {target}{past}."
        if event.against == "steal":
            return f"{defender} {self.pick('picks off', 'jumps')} {player}’s pass!"
        if event.grade == "fail":
            return f"The pass slips out of {player}’s hands!"
        return f"{player}’s pass is off the mark."

    def shot(self, event: ev.SkillRolled, declared: ev.SkillDeclared, defender: str) -> str:
        player = tag(event.player)
        if event.against == "block" and event.grade == "fail":
            return f"{defender} swats {player}’s shot away!"
        if "finish" in declared.modifiers:
            attempt = self.pick("goes up at the rim", "lays it up")
        else:
            attempt = "fires a three" if declared.points == 3 else "pulls up"
        text = f"{player} {attempt}{f' over {defender}' if defender else ', wide open'}."
        if event.grade in _GOOD:
            return text
        return f"{text} {'Way off.' if event.grade == 'fail' else 'Off the rim.'}"

    def basket(self, event: ev.Scored) -> None:
        side = side_of(event.player)
        ours = self.scene.score[SIDES.index(side)] + event.points
        theirs = self.scene.score[SIDES.index(other_side(side))]
        stands = "lead" if ours > theirs else "trail" if ours < theirs else "tie it at"
        score = f"{tag(side)} {stands} {ours}–{theirs}."
        if event.how == "lucky_bounce":
            self.go_on(f"But it drops: a Lucky Bounce! {score}", event.rule)
        elif event.how == "shot":
            assist = [f"Assisted by {tag(event.assist)}."] if event.assist else []
            cheer = self.pick("It’s good!", "Count it!", "Bucket!")
            rule = self.memory.play.rule if self.memory.play else event.rule
            self.go_on(f"{cheer} {score}", rule, *assist)
        else:
            self.go_on(score, event.rule)

    def mistake(self, event: ev.MistakeMade) -> None:
        name = mistake_name(event.seconds)
        what = "is called for the foul" if event.foul else _MISTAKES[name]
        more = f" and {counted(event.seconds, 'more', 'more')}" if event.seconds else ""
        detail = f"Mistake {event.die}: {name}, Off Balance for this second{more}."
        self.say(side_of(event.player), f"{tag(event.player)} {what}.", event.rule, detail)

    def contest(self, event: ev.Contested) -> None:
        needs = "" if event.target is None else f" vs {event.target}"
        details = [f"{tag(r.player)}: {added_up(r.die, r.bonus)}{needs}." for r in event.rolls]
        players = [tag(roll.player) for roll in event.rolls if roll.player != event.winner]
        ball = _BALLS[self.scene.flight.ball if self.scene.flight else "loose"]
        if event.tied:
            text = "A tie, so they roll again."
        elif event.winner is None:
            text = f"{listed(players)} can’t hold on to {ball}."
        elif event.contest == "tip_off":
            text = f"{tag(event.winner)} wins the tip."
        elif event.contest == "chase":
            text = f"{tag(event.winner)} reacts first."
        else:
            beaten = f" ahead of {listed(players)}" if players else ""
            text = f"{tag(event.winner)} {self.pick('grabs', 'snatches')} {ball}{beaten}."
        self.say(side_of(event.winner) if event.winner else None, text, event.rule, *details)

    def ending(self, event: ev.GameEnded) -> None:
        score = "{}–{}".format(*sorted(self.scene.score, reverse=True))
        text = f"{tag(event.winner)} win, {score}!" if event.winner else f"A draw, {score}."
        limit = ["The last possession has ended."] if event.how == "possessions" else []
        self.say(event.winner, text, event.rule, *limit)


_GOOD = ("perfect", "successful")
_MOVES = {"away": "is knocked back", "chase": "gives chase"}
_MISTAKES = {"Wobble": "wobbles", "Stumble": "stumbles", "Floored": "hits the floor"}
_BALLS = {"loose": "the Loose Ball", "swat": "the Swatted ball", "rebound": "the Rebound"}
_WHISTLES = {
    "out_of_bounds": "Out of bounds.",
    "dead_ball": "Nobody can get to it: a dead ball.",
    "shot_clock": "The shot clock runs out!",
}
