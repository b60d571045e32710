"""Progress in puzzles belongs to the coach, on both databases and through a backup."""

from contextlib import closing

from hexhoops.puzzles import shipped
from hexhoops.server.puzzles import days
from hexhoops.server.storage.backup import back_up, restore
from hexhoops.server.storage.locations import open_database

from helpers.second_tries import BUZZER, import_it
from helpers.visiting import Browser, ThreadedServer


def test_progress_follows_a_coach_to_another_device_and_into_a_backup(place, tmp_path, monkeypatch):
    first, second, *_ = shipped().values()
    with ThreadedServer(**place) as server:
        server.solve_in_threads()
        laptop, phone = Browser(server), Browser(server)
        laptop.post(f"puzzles/{first.id}/answer", lines=None)
        for puzzle in (first, second):
            phone.post(f"puzzles/{puzzle.id}/answer", lines=puzzle.solution.best.lines)
        phone.post(f"{import_it(phone)}/decisions/{BUZZER}/answer", lines=None)
        key = laptop.post("coach/link")["url"].partition("#")[2]
        assert phone.http.post("coach/devices", json={"key": key}).is_success
        assert not laptop.post(f"puzzles/{second.id}/answer", lines=None)["counted"]

        tomorrow = days.today() + 1
        monkeypatch.setattr(days, "today", lambda: tomorrow)
        overview = laptop.get("puzzles")
        assert overview == phone.get("puzzles")
        assert overview["progress"]["latest"] == [False, True]
        assert [comeback["after"] for comeback in overview["comebacks"]] == [BUZZER]
        back_up(server.services.database, tmp_path / "backup.sqlite")
        laptop.post(f"puzzles/{second.id}/answer", lines=None)

    with closing(open_database(**place)) as database:
        monkeypatch.chdir(tmp_path)
        restore(database, tmp_path / "backup.sqlite")
    with ThreadedServer(**place) as server:
        assert Browser(server, phone.cookie).get("puzzles") == overview
