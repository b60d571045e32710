"""The box score and the shot chart, as a fold over events."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from hexhoops.analysis.board import board_after, first_board, side_of
from hexhoops.engine import events as ev
from hexhoops.engine.players import SIDES, Side
from hexhoops.files.records import Fixture


@dataclass
class StatLine:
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
    player: str
    at: str
    points: int
    made: bool = False


@dataclass
class BoxScore:
    players: dict[str, StatLine]
    teams: dict[Side, StatLine] = field(default_factory=dict)
    shots: list[ShotTaken] = field(default_factory=list)


def box_score(fixture: Fixture, events: Iterable[ev.Event]) -> BoxScore:
    box = BoxScore({player: StatLine() for player in fixture.player_ids()})
    board = first_board(fixture)
    answerable = board.holder  # who is charged if the possession ends now; nobody after a Shot
    for event in events:
        match event:
            case ev.SecondBegan():
                answerable = board.holder
            case ev.BallGained(how="pass"):
                answerable = event.player
            case ev.SkillRolled(skill="shot") if board.skill:
                answerable = None
                box.shots.append(
                    ShotTaken(event.player, board.at[event.player], board.skill.points)
                )
            case ev.PossessionBegan() | ev.GameEnded() if answerable:
                box.players[answerable].turnovers += 1
                answerable = None
        _credit(box, event, board.offense)
        board = board_after(board, event)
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
    return box


def _credit(box: BoxScore, event: ev.Event, offense: Side | None) -> None:
    match event:
        case ev.Scored():
            box.players[event.player].points += event.points
            if event.how != "free_throw" and box.shots:
                box.shots[-1].made = True
            if event.assist:
                box.players[event.assist].assists += 1
        case ev.Tested(test="free_throw"):
            box.players[event.player].free_throws += 1
            box.players[event.player].free_throws_made += event.passed
        case ev.SkillRolled(against="block", grade="fail", defenders=[blocker]):
            box.players[blocker].swats += 1
        case ev.BallGained(how="steal"):
            box.players[event.player].steals += 1
        case ev.BallGained(ball="rebound"):
            box.players[event.player].rebounds += 1
            box.players[event.player].offensive_rebounds += side_of(event.player) == offense
