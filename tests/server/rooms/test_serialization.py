import json

import pytest

from hexhoops.formats.records import Coaches
from hexhoops.play.saving import record_of
from hexhoops.server.rooms.changes.room_settings import RoomSettings, both_seats
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.rooms.serialization import new_rows
from hexhoops.server.storage.rows import StoredGame

from helpers.random_games import random_match


@pytest.mark.parametrize("seed", range(3))
def test_the_rows_of_a_game_hold_just_what_its_file_does(seed):
    match, coaches = random_match(seed), Coaches(away="rookie")
    rows = new_rows(RoomState("a", 1, 1, match, coaches, RoomSettings(seats=both_seats("ann"))))
    stored = StoredGame("a", 1, 1, match.length, rows.row["record"], "", rows.config, rows.plays)
    assert json.loads(stored.to_json()) == json.loads(record_of(match, coaches).to_json())
