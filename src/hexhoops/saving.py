"""From a match to its record, and back."""

from hexhoops import dice
from hexhoops.engine.actions import action_of
from hexhoops.engine.events import GameEnded
from hexhoops.engine.machine import RULES_REVISION
from hexhoops.errors import IllegalActionError
from hexhoops.files.positions import Position
from hexhoops.files.reading import PlaceError, Source
from hexhoops.files.records import Checkpoint, Coaches, Dice, Play, Record, Result, read_record
from hexhoops.match import Match, opening

_NEWER_RULES = (
    "this game comes from a newer version of Hex Hoops, whose rules differ. "
    "Update Hex Hoops to open it"
)


def plays_of(match: Match, since: int = 0) -> list[Play]:
    return [Play.model_construct(line=t.action.line, events=t.events) for t in match.turns(since)]


def latest_of(match: Match) -> Checkpoint | None:
    if match.second is None:
        return None
    return Checkpoint(after=match.second_after, position=Position.of(match.second))


def result_of(match: Match) -> Result | None:
    ending = match.last.events[-1] if match.last and match.last.events else None
    if not isinstance(ending, GameEnded):
        return None
    return Result(score=match.state.score, winner=ending.winner, how=ending.how)


def record_of(match: Match, coaches: Coaches | None = None) -> Record:
    """The record to export. It tells the secret only once the game is over."""
    result = result_of(match)
    secret = match.secret.hex() if match.secret and result else None
    return Record(
        rules_revision=RULES_REVISION,
        fixture=match.fixture,
        coaches=coaches or Coaches(),
        dice=Dice(mode="secret" if match.secret else "given", secret=secret),
        result=result,
        resumed=match.resumed,
        latest=latest_of(match),
        plays=plays_of(match),
    )


def import_game(source: Source) -> tuple[Match, Record]:
    """The game in a file. Under today's rules its lines must replay, or the file is damaged."""
    record = read_record(source)
    try:
        match = _replay(record)
    except PlaceError as error:
        if record.rules_revision == RULES_REVISION:
            raise source.error(error.place, str(error)) from None
        if record.rules_revision > RULES_REVISION:
            raise source.error(("rules_revision",), _NEWER_RULES) from None
        match = _salvage(record)
    if record.result is None and match.secret:
        match.secret = dice.new_secret()  # whoever holds the file must not know its future dice
    match.roll_dice()
    return match, record


def restore(record: Record) -> Match:
    """The match of a stored record, however the rules have been corrected since."""
    try:
        return _replay(record)
    except PlaceError:
        return _salvage(record)


def rewound(match: Match, length: int) -> Match:
    """The match as it stood after its first turns, which include any that it was resumed after."""
    turns = match.turns()[:length]
    earlier = opening(match.fixture, match.secret)
    _history(earlier, plays_of(match), match.resumed, result_of(match))
    for turn in turns[earlier.length :]:
        earlier.apply(turn.action)
    return earlier


def _opening(record: Record) -> Match:
    secret = bytes.fromhex(record.dice.secret) if record.dice.secret else dice.new_secret()
    return opening(record.fixture, secret if record.dice.mode == "secret" else None)


def _history(
    match: Match, plays: list[Play], checkpoint: Checkpoint | None, result: Result | None
) -> Match:
    """Takes the plays up to a checkpoint on trust, and goes on from its position."""
    if checkpoint:
        for play in plays[: checkpoint.after]:
            match.remember(action_of(play.line), play.events)
        match.state = checkpoint.position.to_state(match.fixture.terms)
        match.resumed = checkpoint
        match.mark_second()
        if result and checkpoint.after == len(plays):
            match.state.phase = "over"
            match.state.score = list(result.score)
    return match


def _replay(record: Record) -> Match:
    match = _history(_opening(record), record.plays, record.resumed, record.result)
    for index in range(match.length, len(record.plays)):
        play = record.plays[index]
        try:
            match.apply(action_of(play.line))
        except IllegalActionError as error:
            raise PlaceError(("plays", index), str(error)) from None
        if match.last is None or match.last.events != play.events:
            raise PlaceError(("plays", index), f'these are not the events of "{play.line}"')
    if result_of(match) != record.result:
        raise PlaceError(("result",), "this is not how the plays end")
    return match


def _salvage(record: Record) -> Match:
    """An unfinished game resumes from its latest second.

    All the plays of a finished one become history, so that it opens again once it is saved anew.
    """
    checkpoint = record.latest
    if checkpoint and record.result:
        checkpoint = Checkpoint(after=len(record.plays), position=checkpoint.position)
    return _history(_opening(record), record.plays, checkpoint, record.result)
