"""The box score, the shot chart and all that the lab counts, from one pass over a game's events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal

from hexhoops.engine import events as ev
from hexhoops.engine.players import SIDES, Side
from hexhoops.formats.records import GameConfig
from hexhoops.play.scene import Scene, first_scene, scene_after, side_of

Ending = Literal[
    "two", "three", "lucky_bounce", "rebound", "missed", "swat", "steal", "loose", "shot_clock"
]
TURNOVERS: tuple[Ending, ...] = ("steal", "loose", "shot_clock")
MIDRANGE = range(3, 6)  # hexes from the hoop


@dataclass
class StatLine:
    """One player's or one team's row in the box score."""

    points: int = 0
    shots: int = 0
    shots_made: int = 0  # Lucky Bounces included
    threes: int = 0
    threes_made: int = 0
    free_throws: int = 0
    free_throws_made: int = 0
    rebounds: int = 0
    offensive_rebounds: int = 0
    assists: int = 0
    steals: int = 0
    swats: int = 0
    turnovers: int = 0  # possessions lost other than after a Shot, the shot clock included


@dataclass
class ShotTaken:
    """One mark on the shot chart. `points` is what the Shot was for, made or not."""

    player: str
    at: str
    points: int
    made: bool = False


@dataclass
class BoxScore:
    """A game's statistics by player and by team, with every Shot."""

    players: dict[str, StatLine]
    teams: dict[Side, StatLine] = field(default_factory=dict)
    shots: list[ShotTaken] = field(default_factory=list)


def box_score(config: GameConfig, events: Iterable[ev.Event]) -> BoxScore:
    """The box score of a game so far."""
    return Scorebook(config, events).box


class Scorebook:
    """Keeps the score of one game.

    `counts` holds the flow of play, for both teams together, and `player_counts` each player's part
    in it. `outcomes` holds what the dice and the referee decided, under the keys of `outcomes_of`.
    `possessions` lists who had each one, and how it ended.
    """

    def __init__(self, config: GameConfig, events: Iterable[ev.Event]) -> None:
        self.box = BoxScore({player: StatLine() for player in config.player_ids()})
        self.counts = Counter[str]()
        self.player_counts = {player: Counter[str]() for player in self.box.players}
        self.outcomes = Counter[str]()
        self.possessions: list[tuple[Side | None, Ending]] = []
        scene = first_scene(config)
        self.first_offense = scene.offense
        # How the possession would end now, and who would be charged with a turnover.
        self._ending: Ending | None = None
        self._answerable = scene.holder
        for event in events:
            self._follow_possession(event, scene)
            self._credit(event, scene)
            self._count(event, scene)
            self.outcomes.update(outcomes_of(event))
            scene = scene_after(scene, event)
        self._add_up()

    @property
    def endings(self) -> Counter[Ending]:
        """How many possessions ended in each way."""
        return Counter(ending for _, ending in self.possessions)

    def _follow_possession(self, event: ev.Event, scene: Scene) -> None:
        match event:
            case ev.SecondBegan():
                self._ending, self._answerable = None, scene.holder
            case ev.BallGained(how="pass"):
                self._answerable = event.player
            case ev.BallGained() if side_of(event.player) != scene.offense:
                self._ending = event.ball or "steal"
            case ev.BallGained(ball="loose"):
                self._ending = None
            case ev.SkillRolled(skill="shot"):
                self._ending = "missed"
            case ev.DistanceRolled(ball="loose" | "swat"):
                self._ending = event.ball
            case ev.Scored(how="lucky_bounce"):
                self._ending = "lucky_bounce"
            case ev.Scored(how="shot"):
                self._ending = "three" if event.points == 3 else "two"
            case ev.PossessionBegan() if scene.offense is None:
                self.first_offense = event.team
            case ev.PossessionBegan() | ev.GameEnded():
                ending = self._ending or "shot_clock"
                self.possessions.append((scene.offense, ending))
                if ending in TURNOVERS and self._answerable:
                    self.box.players[self._answerable].turnovers += 1

    def _credit(self, event: ev.Event, scene: Scene) -> None:
        players, shots = self.box.players, self.box.shots
        match event:
            case ev.SkillRolled(skill="shot") if scene.skill:
                shots.append(ShotTaken(event.player, scene.at[event.player], scene.skill.points))
                if event.against == "block" and event.grade == "fail":
                    players[event.defenders[0]].swats += 1
            case ev.Scored():
                players[event.player].points += event.points
                if event.how != "free_throw" and shots:
                    shots[-1].made = True
                if event.assist:
                    players[event.assist].assists += 1
            case ev.Tested(test="free_throw"):
                players[event.player].free_throws += 1
                players[event.player].free_throws_made += event.passed
            case ev.BallGained(how="steal"):
                players[event.player].steals += 1
            case ev.BallGained(ball="rebound"):
                players[event.player].rebounds += 1
                players[event.player].offensive_rebounds += side_of(event.player) == scene.offense

    def _count(self, event: ev.Event, scene: Scene) -> None:
        counts = self.player_counts
        match event:
            case ev.SecondBegan() if scene.holder:
                counts[scene.holder]["seconds"] += 1
            case ev.Moved(reason="move") if side_of(event.player) == scene.offense:
                counts[event.player]["moves"] += 1
            case ev.SkillDeclared(skill="dribble"):
                counts[event.player]["dribbles"] += 1
            case ev.SkillDeclared(skill="pass"):
                counts[event.player]["passes"] += 1
            case ev.SkillDeclared():
                counts[event.player]["midrange_shots"] += event.distance in MIDRANGE
            case ev.ReactionDeclared():
                counts[event.player][f"{event.card}_tries"] += 1
            case ev.BreakChosen() if scene.holder:
                counts[scene.holder]["fast_breaks_offered"] += 1
                counts[scene.holder]["fast_breaks"] += event.fast

    def _add_up(self) -> None:
        box = self.box
        for shot in box.shots:
            line = box.players[shot.player]
            line.shots += 1
            line.shots_made += shot.made
            line.threes += shot.points == 3
            line.threes_made += shot.points == 3 and shot.made
        for side in SIDES:
            lines = [line for player, line in box.players.items() if side_of(player) == side]
            box.teams[side] = StatLine(
                *(sum(getattr(n, f.name) for n in lines) for f in fields(StatLine))
            )
        for player, counts in self.player_counts.items():
            counts.update(vars(box.players[player]))
            self.counts.update(counts)
        self.counts["possessions"] = len(self.possessions)


def outcomes_of(event: ev.Event) -> list[str]:
    """What an event decided, as keys such as "shot guarded sloppy" and "whistle dead_ball"."""
    match event:
        case ev.Moved():
            return [f"move {event.reason}"]
        case ev.Held():
            return ["hold"]
        case ev.SkillRolled():
            return [f"{event.skill} {event.against} {event.grade}"]
        case ev.SkillDeclared():
            return [f"modifier {name}" for name, value in event.modifiers.items() if value]
        case ev.Tested():
            return [f"test {event.test} {'passed' if event.passed else 'failed'}"]
        case ev.MistakeMade():
            return ["mistake", "foul"] if event.foul else ["mistake"]
        case ev.Scored():
            return [f"scored {event.how}"]
        case ev.DistanceRolled():
            return [f"ball {event.ball}"]
        case ev.Contested():
            result = "tied" if event.tied else "won" if event.winner else "missed"
            return [f"contest {event.contest} {result}"]
        case ev.BallGained():
            return [f"gained {event.how}"]
        case ev.Whistled():
            return [f"whistle {event.call}"]
        case ev.BreakChosen():
            return ["fast_break" if event.fast else "half_court"]
    return []
