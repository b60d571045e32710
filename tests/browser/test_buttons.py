"""A button acts once, says why it is disabled, and has its refusal shown where it was pressed."""

import re

from playwright.sync_api import expect

from helpers.bad_input import SAMPLES
from helpers.browser.editing import button, drop, new_ruleset, new_team, stored
from helpers.browser.windows import DESKTOP, PHONE

GAME = re.compile(r"/games/\w+$")

expect.set_options(timeout=30_000)


def slow_down(page):
    """Gives every request 300 ms of latency. Returns the list of those that change something."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "latency": 300, "downloadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions | {"uploadThroughput": -1})
    writes = []
    page.on("request", lambda sent: sent.method == "GET" or writes.append(sent.url))
    return writes


def test_a_double_click_starts_one_game(windows):
    page = windows.open(DESKTOP, format="duel")
    over = page.request.post("/api/games", data={"format": "duel"}).json()["id"]
    page.request.post(f"/api/games/{over}/resign", data={"side": "home"})
    starts = [("/", name) for name in ("Play the computer", "Two at this screen")]
    starts += [("/", "Invite a friend"), ("/learn", "Play a first duel")]
    starts += [(new_team(page), "Play"), (new_ruleset(page), "Play"), (f"/games/{over}", "Rematch")]
    writes = slow_down(page)
    for path, name in starts:
        page.goto(path)
        writes.clear()
        button(page, name).dblclick()
        page.wait_for_url(lambda url: GAME.search(url) and over not in url)
        assert len([url for url in writes if url.endswith(("/games", "/rematch"))]) == 1, name


def test_a_repeat_does_nothing_while_the_first_is_under_way(windows):
    page = windows.open(DESKTOP, "/teams")
    held = []
    button(page, "New team").wait_for()
    page.route("**/api/teams", lambda route: held.append(route))
    button(page, "New team").press("Enter")
    page.wait_for_timeout(600)  # too late for a double click
    button(page, "New team").press("Enter")
    page.wait_for_timeout(100)
    assert len(held) == 1


def test_a_double_click_removes_one_player_and_that_can_be_undone(windows):
    page = windows.open(DESKTOP)
    page.goto(team := new_team(page, size=4))
    page.get_by_label("Duel, player 1").select_option(label="2 Player 2")
    saved = expect(page.get_by_role("status")).to_have_text
    saved("Saved")
    before = stored(page, team)
    button(page, "Remove Player 2").dblclick()
    saved("Saved")
    assert [player["number"] for player in stored(page, team)["players"]] == [1, 3, 4]
    button(page, "Undo removing Player 2").dblclick()
    saved("Saved")
    assert stored(page, team) == before
    page.goto("/teams")
    button(page, "Delete Kites").dblclick()  # the second click falls on the dialog or beside it
    expect(button(page, "Keep it")).to_be_visible()


def test_importing_again_says_what_was_already_there(windows):
    page = windows.open(DESKTOP, "/teams")
    league = (SAMPLES / "rosters" / "semicolons-cp1252.csv").read_bytes()
    outcome = expect(page.get_by_role("status")).to_contain_text
    button(page, "Import a file").wait_for()
    for said in ("2 teams imported: HBR, MSA.", "Nothing was added. You already have HBR, MSA."):
        drop(page, "league.csv", league)
        outcome("Nothing is stored yet")
        button(page, "Keep 2 teams").press("Enter")
        outcome(said)
    button(page, "Delete HBR").click()
    button(page, "Delete it").click()
    expect(button(page, "Delete HBR")).to_have_count(0)
    drop(page, "league.csv", league)
    button(page, "Keep 2 teams").click()
    outcome("1 team imported: HBR. You already have MSA.")

    game = page.request.post("/api/games", data={"format": "duel"}).json()["id"]
    exported, held = page.request.get(f"/api/games/{game}/export").body(), []
    page.goto("/games")
    button(page, "Import a game").wait_for()
    page.route("**/api/games/import*", lambda route: held.append(route))
    for _ in range(2):
        drop(page, "game.json", exported)
    expect(page.get_by_text("game.json is still being read")).to_be_visible()
    page.wait_for_timeout(100)
    assert len(held) == 1
    page.unroute("**/api/games/import*")  # lets it through
    page.wait_for_url(GAME)
    imported = page.url
    page.go_back()
    button(page, "Import a game").wait_for()
    drop(page, "game.json", exported)
    page.wait_for_url(imported)


def test_a_disabled_button_says_why_to_everybody(windows):
    reason = "A team needs at least one player."
    for size, ways in ((DESKTOP, ("hover", "focus")), (PHONE, ("tap",))):
        page = windows.open(size)
        page.goto(team := new_team(page, size=1))
        remove, tip = button(page, "Remove Player 1"), page.get_by_role("tooltip", name=reason)
        expect(remove).to_be_disabled()
        expect(remove).to_have_accessible_description(reason)
        for way in ways:
            expect(tip).to_be_hidden()
            getattr(remove, way)(**{} if way == "focus" else {"force": True})
            expect(tip).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")
        remove.press("Enter")
        expect(page.get_by_role("status")).to_have_text("Saved")
        assert len(stored(page, team)["players"]) == 1


def test_a_refusal_is_shown_where_the_person_is_looking(windows):
    page = windows.open(PHONE, format="pro")
    new_team(page)
    page.reload()
    page.click("text=Change")
    dialog = page.get_by_role("dialog")
    button(dialog.get_by_role("group", name="Their team"), "Kites").click()
    button(dialog, "Play the computer").click()
    expect(dialog.get_by_text("needs 5 players")).to_be_in_viewport(ratio=1)

    page.goto("/teams")
    button(page, "Copy Herons").wait_for()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    drop(page, "notes.toml", b"nothing to see")
    expect(page.get_by_text("Nothing was imported")).to_be_in_viewport()
    windows.excuse("422")
