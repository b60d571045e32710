"""What a spectator sees, built from events alone. It needs no rules, so old games always show."""

from dataclasses import dataclass, field, replace

from hexhoops.engine import events as ev
from hexhoops.engine.players import SIDES, Side
from hexhoops.formats.records import GameConfig


def side_of(player: str) -> Side:
    """The side of a player such as "h1"."""
    return "home" if player.startswith("h") else "away"


def other_side(side: Side) -> Side:
    """Away for Home, and Home for Away."""
    return "away" if side == "home" else "home"


@dataclass(frozen=True)
class Scene:
    """The court and the scoreboard between two events."""

    score: tuple[int, int]
    shot_clock: int
    offense: Side | None = None
    possession: int = 0
    fast_break: bool = False
    at: dict[str, str] = field(default_factory=dict)
    off_balance: dict[str, int] = field(default_factory=dict)
    holder: str | None = None
    rhythm: bool = False
    skill: ev.SkillDeclared | None = None  # declared, and not yet rolled
    flight: ev.DistanceRolled | None = None  # of a ball that is loose
    ball: str | None = None  # its hex
    over: bool = False


def first_scene(config: GameConfig) -> Scene:
    """The scene before a game's first event: an empty court, or its starting position."""
    start, full_clock = config.start, config.rules.clock.half_court
    if start is None:
        return Scene((0, 0), full_clock)
    return Scene(
        (start.score[0], start.score[1]),
        start.shot_clock or full_clock,
        offense=side_of(start.ball),
        possession=start.possession,
        at=start.at,
        off_balance={player: left for player, left in start.off_balance.items() if left},
        holder=start.ball,
        rhythm=start.rhythm,
    )


def scene_after(scene: Scene, event: ev.Event) -> Scene:
    """A new scene with one event applied."""
    match event:
        case ev.PossessionBegan():
            return replace(scene, offense=event.team, possession=event.number, fast_break=False)
        case ev.SetUpBegan():
            return Scene(scene.score, event.shot_clock, event.team, scene.possession)
        case ev.Placed():
            holder = event.player if event.with_ball else scene.holder
            return replace(scene, at=scene.at | {event.player: event.at}, holder=holder)
        case ev.SecondBegan():
            return replace(scene, shot_clock=event.shot_clock, rhythm=event.rhythm)
        case ev.SecondEnded():
            return replace(
                scene, shot_clock=event.shot_clock, off_balance=event.off_balance, rhythm=False
            )
        case ev.Moved():
            return replace(scene, at=scene.at | {event.player: event.path[-1]})
        case ev.SkillDeclared():
            return replace(scene, skill=event)
        case ev.SkillRolled():
            return replace(
                scene, skill=None, holder=None if event.skill == "shot" else scene.holder
            )
        case ev.Scored():
            score = list(scene.score)
            score[SIDES.index(side_of(event.player))] += event.points
            return replace(scene, score=(score[0], score[1]))
        case ev.MistakeMade():
            return replace(scene, off_balance=scene.off_balance | {event.player: event.seconds + 1})
        case ev.DistanceRolled():
            return replace(scene, holder=None, flight=event, ball=event.origin)
        case ev.BallTraveled():
            return replace(scene, ball=event.to)
        case ev.BallGained():
            off = {p: left for p, left in scene.off_balance.items() if p != event.player}
            return replace(
                scene, holder=event.player, off_balance=off, rhythm=False, flight=None, ball=None
            )
        case ev.BreakChosen():
            return replace(scene, fast_break=event.fast)
        case ev.GameEnded():
            return replace(scene, over=True)
    return scene
