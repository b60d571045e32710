"""From a match to its record, and back."""

from hexhoops.engine.actions import action_of
from hexhoops.engine.events import GameEnded
from hexhoops.engine.machine import RULES_REVISION
from hexhoops.errors import IllegalActionError
from hexhoops.formats.parsing.source import NewerFormatError, PlaceError, Source
from hexhoops.formats.positions import Position
from hexhoops.formats.record_validation import read_record, reporting_damage
from hexhoops.formats.records import Checkpoint, Coaches, Dice, Play, Record, Result
from hexhoops.play import dice
from hexhoops.play.dice_validation import has_its_own_secret
from hexhoops.play.match import Match, opening

_NEWER_RULES = (
    "this game comes from a newer version of Hex Hoops, whose rules differ. "
    "Update Hex Hoops to open it"
)


def plays_of(match: Match) -> list[Play]:
    """The match's turns as a record holds them."""
    turns = match.turns()
    return [Play.model_construct(line=t.action.line, by=t.by, events=t.events) for t in turns]


def latest_of(match: Match) -> Checkpoint | None:
    """The start of the latest second, or None before the first."""
    if match.second is None:
        return None
    return Checkpoint.model_construct(after=match.second_after, position=Position.of(match.second))


def result_of(match: Match) -> Result | None:
    """How the match ended, or None while it goes on."""
    ending = match.last.events[-1] if match.last and match.last.events else None
    if not isinstance(ending, GameEnded):
        return match.forfeit
    return Result(score=match.state.score, winner=ending.winner, how=ending.how)


def dice_of(match: Match, with_secret: bool) -> Dice:
    """Where the match's dice come from, as a record tells it."""
    if match.secret is None:
        return Dice(mode="given")
    return Dice(
        mode="secret",
        hash=dice.hash_of(match.secret),
        secret=match.secret.hex() if with_secret else None,
        randomness=match.randomness.hex(" ", dice.RANDOMNESS_BYTES).split(),
        first_roll=match.first_roll,
    )


def record_of(match: Match, coaches: Coaches | None = None) -> Record:
    """The record to export. It tells the secret only once the game is over."""
    result = result_of(match)
    return Record(
        rules_revision=RULES_REVISION,
        fixture=match.config,
        coaches=coaches or Coaches(),
        dice=dice_of(match, with_secret=result is not None),
        result=result,
        resumed=match.resumed,
        latest=latest_of(match),
        plays=plays_of(match),
    )


def import_game(source: Source) -> tuple[Match, Record]:
    """The game in a file, or FileError. An unfinished game goes on with new dice."""
    record = read_record(source)
    with reporting_damage(source):
        match = restore(record)
        keeps_secret = has_its_own_secret(record)
    if record.result is None:
        # Whoever holds the file must not know its future dice.
        match.secret = match.secret and dice.new_secret()
        match.randomness, match.first_roll = b"", match.rolled
    elif not keeps_secret:
        match.secret = None  # its dice are then plain lines, like those that people roll
    match.roll_dice()
    return match, record


def restore(record: Record) -> Match:
    """The match of a record, with the dice to come that it had.

    Only a game from before a corrected rule may fail to replay. Any other raises PlaceError.
    """
    try:
        return _replay(record)
    except PlaceError:
        if record.rules_revision == RULES_REVISION:
            raise
        if record.rules_revision > RULES_REVISION:
            raise NewerFormatError(("rules_revision",), _NEWER_RULES) from None
        return _resume(record)


def rewound(match: Match, length: int) -> Match:
    """The match after its first `length` turns. A resumed one goes back only to its checkpoint."""
    turns = match.turns()[:length]
    earlier = opening(match.config, match.secret)
    earlier.randomness, earlier.first_roll = match.randomness, match.first_roll
    _skip_to(match.resumed, earlier, plays_of(match), result_of(match))
    for turn in turns[earlier.length :]:
        earlier.apply(turn.action, turn.by)
    return earlier


def replay_onto(match: Match, plays: list[Play], result: Result | None) -> None:
    """Plays a match on. Raises PlaceError unless it comes to the same events and result."""
    for index, play in enumerate(plays, match.length):
        try:
            match.apply(action_of(play.line), play.by)
        except IllegalActionError as error:
            raise PlaceError(("plays", index), str(error)) from None
        if match.last is None or match.last.events != play.events:
            raise PlaceError(("plays", index), f'these are not the events of "{play.line}"')
    _apply_forfeit(match, result)
    if result_of(match) != result:
        raise PlaceError(("result",), "this is not how the plays end")


def _opening(record: Record) -> Match:
    secret = bytes.fromhex(record.dice.secret) if record.dice.secret else dice.new_secret()
    match = opening(record.fixture, secret if record.dice.mode == "secret" else None)
    match.randomness = bytes.fromhex("".join(record.dice.randomness))
    match.first_roll = record.dice.first_roll
    return match


def _skip_to(
    checkpoint: Checkpoint | None, match: Match, plays: list[Play], result: Result | None
) -> Match:
    """Keeps the plays up to a checkpoint without replaying them, and goes on from its position."""
    if checkpoint:
        for play in plays[: checkpoint.after]:
            match.remember(action_of(play.line), play.events, play.by)
        match.state = checkpoint.position.to_state(match.config.terms)
        match.resumed = checkpoint
        match.mark_second()
        if result and checkpoint.after == len(plays):
            match.state.phase = "over"
            match.state.score = list(result.score)
    return match


def _replay(record: Record) -> Match:
    match = _skip_to(record.resumed, _opening(record), record.plays, record.result)
    replay_onto(match, record.plays[match.length :], record.result)
    return match


def _resume(record: Record) -> Match:
    """A game that no longer replays, from the start of its latest second.

    A finished one keeps all its plays, and its checkpoint goes after the last of them. That way
    none is replayed when it is saved under today's revision and opened again.
    """
    checkpoint = record.latest
    if checkpoint and record.result:
        checkpoint = Checkpoint(after=len(record.plays), position=checkpoint.position)
    match = _skip_to(checkpoint, _opening(record), record.plays, record.result)
    _apply_forfeit(match, record.result)
    return match


def _apply_forfeit(match: Match, result: Result | None) -> None:
    if result and result.is_forfeit:
        match.end_by(result)
