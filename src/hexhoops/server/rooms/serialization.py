"""From a room's state to its rows in the database, and back."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import orjson
from pydantic_core import to_json

from hexhoops.engine.machine import RULES_REVISION
from hexhoops.errors import HexHoopsError, NewerVersionError
from hexhoops.formats.parsing.source import PlaceError
from hexhoops.formats.records import KIND, UPGRADES, Dice, Play, Result, stored_record
from hexhoops.play import saving
from hexhoops.server.errors import DamagedError
from hexhoops.server.rooms.changes import timers
from hexhoops.server.rooms.changes.room_settings import RoomSettings
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.storage.rows import GameRow, NewRows, StoredGame, Write


def new_rows(state: RoomState, imported: bool = False) -> NewRows:
    """All of a game, for storing it the first time."""
    config = state.match.config.model_dump_json()
    return NewRows(state.id, _row(state), config, _plays(state, 0), imported)


def write_of(before: RoomState, after: RoomState) -> Write:
    """What takes the rows from one state to the next. An undo leaves fewer plays."""
    length = before.match.length
    return Write(after.id, before.version, length, _row(after), _plays(after, length))


def restored(stored: StoredGame) -> tuple[RoomState, Write | None]:
    """The state of a whole stored game. Raises DamagedError unless its plays lead there.

    A corrected rule may send a game back to the start of its latest second. The write stores that.
    """
    with _damage_reported():
        record = stored_record(stored.to_json())
        if record.rules_revision > RULES_REVISION:
            raise NewerVersionError
        match = saving.restore(record)
        settings = RoomSettings.model_validate_json(stored.settings)
    state = RoomState(stored.id, stored.version, stored.revision, match, record.coaches, settings)
    if (match.resumed, match.length) == (record.resumed, stored.length):
        return state, None
    resumed = state.next(match.copy(), undo_to=[], drive=None, rewinds=settings.rewinds + 1)
    resumed = replace(resumed, version=stored.version + 1)
    return resumed, replace(write_of(state, resumed), length_before=stored.length)


def continued(state: RoomState, stored: StoredGame) -> RoomState | None:
    """A state brought up to date by the plays stored since, or None if one was taken back."""
    with _damage_reported():
        settings = RoomSettings.model_validate_json(stored.settings)
        if settings.rewinds != state.settings.rewinds or stored.version < state.version:
            return None
        record, match = json.loads(stored.record), state.match.copy()
        dice, result = Dice(**record["dice"]), record["result"] and Result(**record["result"])
        match.randomness = bytes.fromhex("".join(dice.randomness))
        saving.replay_onto(match, [Play.model_validate_json(play) for play in stored.plays], result)
    return replace(
        state, version=stored.version, revision=stored.revision, match=match, settings=settings
    )


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except NewerVersionError:
        raise HexHoopsError("This game was stored by a newer version of Hex Hoops.") from None
    except PlaceError:
        raise DamagedError("its plays do not add up") from None
    except (ValueError, LookupError, TypeError):
        raise DamagedError("what is stored of it cannot be read") from None


def _row(state: RoomState) -> GameRow:
    match, settings = state.match, state.settings
    # A Record without its fixture and its plays. Making the model would double the cost.
    record = {
        "kind": KIND,
        "version": UPGRADES.current,
        "rules_revision": RULES_REVISION,
        "coaches": state.coaches,
        "dice": saving.dice_of(match, with_secret=True),
        "result": saving.result_of(match),
        "resumed": match.resumed,
        "latest": saving.latest_of(match),
    }
    # A lesson or a finished league game is on nobody's list, and so is cleared away in time.
    is_unlisted = settings.lesson or (settings.league and state.is_over)
    holders = {side: None if is_unlisted else seat.holder for side, seat in settings.seats.items()}
    return {
        "version": state.version,
        "revision": state.revision,
        "updated": time.time(),
        "length": match.length,
        "record": to_json(record).decode(),
        "sideline": settings.model_dump_json(),
        "home": holders["home"],
        "away": holders["away"],
        "score": str(match.state.score),
        "asked": state.asked,
        "since": settings.since,
        "due": timers.due(state),
        "online": settings.online,
        "over": state.is_over,
    }


def _plays(state: RoomState, first: int) -> list[str]:
    """Each as a Play would write itself, in a fraction of the time."""
    plays = (
        {"line": turn.action.line, **({"by": turn.by} if turn.by else {}), "events": turn.events}
        for turn in state.match.turns(first)
    )
    return [orjson.dumps(play).decode() for play in plays]
