"""Both coaches of a game by invitation know where they stand, before it and after it."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from hexhoops.formats.teams import built_in_team
from hexhoops.server.storage.locations import FILE_NAME

from helpers.browser.by_link import button, invitation, post, shows, started_game, status_of
from helpers.browser.windows import PHONE, small_controls, violations


def test_a_guest_sees_edited_ratings_and_a_changed_timer_and_waits_for_the_host(windows):
    host, herons = windows.open(), built_in_team("herons").model_dump(mode="json")
    for player in herons["players"]:
        player["shoot"] = 20
    game, key = invitation(host, home=post(host, "/teams", **herons)["id"])
    host.goto(game)
    guest = windows.open(PHONE, f"{game}/join#{key}")
    shows(guest, "dl", "Not built in: Herons.")
    shows(guest, "table.home tr:has-text('Shoot')", "20")
    shows(guest, "[data-terms]", "There is no timer")

    button(host, "30 s").click()
    shows(guest, "[data-terms]", "changed the timer. The timer gives 30 seconds")
    host.goto("/")
    with guest.expect_request("**/seat") as accepted:
        button(guest, "Accept and join").dblclick()
    assert accepted.value.post_data_json["terms"] == {"timer": 30}
    shows(guest, "[data-callout]", "Waiting for Herons")

    host.get_by_role("list", name="Waiting for you").get_by_role("link", name="Ready?").click()
    shows(host, "[data-callout]", "Coyotes are ready")
    assert not status_of(host, game)["online"]["started"]
    button(host, "I am ready").dblclick()
    expect(guest.get_by_role("timer")).to_be_visible()


def test_a_coach_who_returns_is_told_what_the_timer_played_and_gets_no_free_board(windows):
    host, guest = windows.open(), windows.open()
    game = started_game(host, guest, timer=1)
    shows(host, "main", "The timer made")
    host.goto(game)
    shows(host, "[data-timer-played]", "The timer made your last")
    host.locator("[data-timer-played] a").click()
    shows(host, "main", "Possessions")

    host.goto(game := started_game(host, guest))
    expect(button(host, "Hint")).to_have_accessible_description(re.compile("^Hints are off"))
    host.goto(f"{game}/replay")
    shows(host, "main", "The free board opens once this game is over")


def test_a_rematch_is_declined_withdrawn_and_then_followed_by_a_spectator(windows):
    host, guest = windows.open(), windows.open(PHONE)
    game = started_game(host, guest)
    post(guest, f"{game}/resign", side="away")
    watcher = windows.open(path=game)
    for page in (host, guest):
        page.goto(game)

    button(host, "Rematch").dblclick()
    shows(guest, "[data-callout]", "Herons want a rematch")
    assert guest.title().startswith("Rematch?")
    assert (violations(guest), small_controls(guest)) == ([], [])
    button(guest, "Decline").dblclick()
    shows(host, "main", "Coyotes declined the rematch")

    button(guest, "Rematch").click()
    button(guest, "Withdraw").click()
    shows(host, "main", "Coyotes withdrew the rematch")

    host.wait_for_timeout(500)  # or this press could be the double of the host's last
    button(host, "Rematch").click()
    shows(host, "main", "Waiting for Coyotes")
    watcher.get_by_role("link", name="Follow the rematch").click()
    guest.goto("/")
    guest.get_by_role("link", name="Rematch?").click()
    button(guest, "Accept the rematch").click()
    shows(watcher, "[data-presence]", "Coyotes online")
    assert host.url == guest.url == watcher.url
    assert not host.url.endswith(game)


def test_home_leads_with_every_game_that_waits_for_you_however_old(windows):
    host, guest = windows.open(), windows.open()
    games = [started_game(host, guest) for _ in range(11)]
    page = max((host, guest), key=lambda p: sum(status_of(p, game)["asking"] for game in games))
    awaited = [game for game in games if status_of(page, game)["asking"]]
    for _ in range(5):
        post(page, "/games", coaches={})
    rows = page.get_by_role("list", name="Waiting for you").get_by_role("link", name="Your turn")
    expect(rows).to_have_count(len(awaited), timeout=30_000)  # with no reload
    assert page.title().startswith(f"({len(awaited)}) Your turn")
    assert rows.last.bounding_box()["y"] < button(page, "Play the computer").bounding_box()["y"]


def test_delete_says_what_it_does_to_a_shared_game_and_to_a_damaged_one(windows, server):
    host, guest = windows.open(), windows.open()
    live, finished = started_game(host, guest), started_game(host, guest)
    post(guest, f"{finished}/resign", side="away")
    damaged = post(host, "/games", coaches={})["id"]
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        db.execute("UPDATE games SET record = '{', version = version + 1 WHERE id = ?", [damaged])
    host.goto("/games")
    host.get_by_role("link", name="Damaged").click()
    shows(host, "main", "This game is damaged")
    host.go_back()

    def delete(game):
        return button(host.locator(f"li:has(a[href='{game}'])"), "Delete")

    expect(delete(live)).to_be_disabled()
    expect(delete(live)).to_have_accessible_description(
        "The other coach is still in this game. Finish it or resign first."
    )
    for game, said in ((finished, "the other coach keeps it"), (f"/games/{damaged}", "for good")):
        delete(game).click()
        shows(host, "dialog", said)
        button(host, "Delete it").dblclick()
        expect(delete(game)).to_have_count(0)
    assert len(guest.request.get("/api/games").json()["games"]) == 2
