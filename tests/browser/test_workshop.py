"""Teams, rulesets, the free board and real dice, as a person uses them."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from helpers.bad_input import SAMPLES
from helpers.browser.editing import button, drop
from helpers.browser.hands import place_of
from helpers.browser.windows import DESKTOP, PHONE, small_controls, violations

LEAGUE = (SAMPLES / "rosters" / "semicolons-cp1252.csv").read_bytes()
MARKUP = "<i>Kités</i> {h1}"

expect.set_options(timeout=30_000)


def check_screen(page):
    assert violations(page) == []
    if page.viewport_size == PHONE["viewport"]:
        assert small_controls(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def check_both_sizes(page):
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size["viewport"])
        check_screen(page)


def press(page, name):
    button(page, name).click()


def ready(page, prompt=""):
    page.wait_for_selector(
        f"[data-phase=ready]{prompt and f'[data-prompt={prompt}]'}", state="attached"
    )


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return tomllib.loads(download.value.path().read_text(encoding="utf-8"))


def drag(page, start, end):
    for hex_, act in ((start, page.mouse.down), (end, page.mouse.up)):
        place = place_of(page, hex_)
        assert place["open"], hex_
        page.mouse.move(place["x"], place["y"], steps=3)
        act()
    ready(page)


def hex_of(page, surname):
    court = page.get_by_role("img", name="The court").get_attribute("aria-label")
    return re.search(rf"{surname} on (\w+)", court)[1]


def test_a_team_is_built_kept_exported_and_played(windows):
    page = windows.open(DESKTOP, "/teams", format="duel")
    press(page, "New team")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    duel = page.get_by_role("region", name="Duel line-up")
    expect(duel).to_contain_text("106")
    page.get_by_label("Speed of Player 2").fill("6")
    page.get_by_label("Shoot of Player 2").fill("99")
    page.get_by_label("Hand of Player 2").fill("20")
    page.get_by_label("Finish of Player 2").fill("20")
    page.get_by_label("Duel, player 1").select_option(label="2 Player 2")
    expect(duel).to_contain_text(re.compile(r"144 of \d+ · \d+\s+over"))
    page.get_by_label("Shirt of Player 2").fill("3")
    expect(page.get_by_role("alert").first).to_contain_text("Player 3 wears 3 too")
    page.get_by_label("Shirt of Player 2").fill("30")
    press(page, "Remove Player 1")
    expect(page.get_by_role("status")).to_have_text("Saved")
    page.reload()
    team = downloaded(page, page.get_by_role("button", name="Export"))
    assert (team["name"], team["lineups"]) == (MARKUP, {"duel": [30], "street": [30, 3, 4]})
    assert team["players"][0]["shoot"] == 20
    check_both_sizes(page)
    press(page, "Play")
    expect(page.get_by_role("group", name="Scoreboard")).to_contain_text(MARKUP)


def test_dropped_statistics_become_teams_that_can_be_chosen(windows):
    header, *rows = LEAGUE.splitlines()
    seasons = [b"Season;" + header, *(b"%d;%s" % (y, row) for y in (2030, 2031) for row in rows)]
    page = windows.open(DESKTOP, "/teams")
    page.wait_for_selector("text=Import a file")
    drop(page, "league.csv", b"\n".join(seasons))
    expect(page.get_by_role("status")).to_contain_text("holds several seasons")
    windows.excuse("422")
    press(page, "2031")
    expect(page.get_by_role("status")).to_contain_text("already lost letters to ?")
    press(page, "Keep 2 teams")
    expect(page.get_by_role("list", name="Your teams")).to_contain_text("Ignacio Peñaflor")
    check_both_sizes(page)
    press(page, "Delete HBR")
    press(page, "Delete it")
    expect(page.get_by_role("list", name="Your teams")).not_to_contain_text("HBR")
    page.goto("/")
    page.click("text=Change")
    page.get_by_role("group", name="Their team").get_by_role("button", name="MSA").click()
    check_both_sizes(page)
    page.get_by_role("dialog").get_by_role("button", name="Play the computer").click()
    expect(page.get_by_role("group", name="Scoreboard")).to_contain_text("MSA")


def test_a_ruleset_is_edited_and_shown_before_play(windows):
    page = windows.open(DESKTOP, "/own-rulebook", format="duel")
    page.wait_for_selector("text=What would need code")
    check_both_sizes(page)
    page.click("text=To the rulesets")
    press(page, "New ruleset")
    page.get_by_label("Skill Target of a Guarded player").fill("27")
    press(page, "Yes: A Swatted shooter makes a Mistake")
    expect(page.locator("[data-key='readings.swat_causes_mistake']")).to_contain_text("Reading")
    check_both_sizes(page)
    press(page, "Longer")
    page.get_by_role("main").get_by_role("link", name="Rulesets").click()  # sooner than it saves
    changes = page.get_by_role("list", name="Differences from the default rules")
    expect(changes.get_by_role("listitem")).to_have_count(3)
    check_both_sizes(page)
    page.get_by_role("link", name="Edit Our rules").click()
    press(page, "Play")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Guarded player.*27"))
    check_screen(page)
    press(page, "Play ball")
    ready(page, "set_up")


def test_a_free_board_is_arranged_studied_shared_and_played_on(windows):
    page = windows.open(DESKTOP, "/board")
    ready(page)
    drag(page, hex_of(page, "Marsh"), "K9")
    drag(page, hex_of(page, "Quill"), "J8")
    page.click("[data-card=shot]")
    expect(page.locator("[data-guards]")).to_contain_text("Guarded by Quill")
    drag(page, "J8", "K11")
    expect(page.locator("[data-guards]")).to_contain_text("Nobody Guards him")
    page.get_by_label("Block of Rafa Quill").fill("19")
    page.get_by_label("Away score").fill("9")
    page.get_by_label("Clock", exact=True).fill("2")
    expect(page.get_by_role("group", name="Details")).to_contain_text("by Quill, d20 + 19")
    press(page, "+ Home player")
    ready(page)
    check_screen(page)
    press(page, "Undo")
    press(page, "Rebound")
    expect(page.get_by_role("group", name="Details")).to_contain_text("Lucky Bounce")
    check_screen(page)
    ready(page)
    press(page, "Share")
    scenario = downloaded(page, page.get_by_role("link", name="Save as a scenario"))
    assert (scenario["score"], scenario["shot_clock"], len(scenario["players"])) == ([0, 9], 2, 6)
    friend = windows.open(DESKTOP, page.get_by_label("Board link").input_value())
    press(friend, "Play on")
    press(friend, "Play")
    ready(friend, "offense")
    assert (hex_of(friend, "Marsh"), hex_of(friend, "Quill")) == ("K9", "K11")
    friend.goto(f"{friend.url}/replay")
    friend.click("text=Open this second on the free board")
    expect(friend.get_by_label("Away score")).to_have_value("9")


def test_a_free_board_works_by_touch_and_opens_a_scenario(windows):
    page = windows.open(PHONE, "/board")
    press(page, "Menu")
    check_screen(page)
    scenario = b'Ball = "H1"\r\n[players]\r\nh1 = { at = "h6" }\r\na1 = { at = "j6" }\r\n'
    page.set_input_files("[type=file]", {"name": "a.toml", "mimeType": "", "buffer": scenario})
    expect(page.get_by_role("group", name="Scoreboard")).to_contain_text("Home")
    for hex_ in ("J6", "H4"):
        page.wait_for_timeout(100)
        place = place_of(page, hex_)
        page.touchscreen.tap(place["x"], place["y"])
    expect(page.locator("[data-guards]")).to_contain_text("Guarded by Away 1")
    check_screen(page)
    press(page, "Edit")
    press(page, "Give him the ball")
    expect(page.get_by_role("img", name="Away 1 on H4 with the ball")).to_be_visible()
    check_screen(page)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_real_dice_are_asked_for_by_name_and_taken_back(windows, size):
    def enter(face):
        ready(page, "die")
        if size is PHONE:
            page.tap(f"[data-face='{face}']")
        else:
            page.keyboard.type(f"{face}\n")

    page = windows.open(size, format="duel")
    page.click("text=Change")
    press(page, "Real dice")
    page.get_by_role("dialog").get_by_role("button", name="Play the computer").click()
    asked = page.get_by_role("group", name="Details")
    expect(asked).to_contain_text("Marsh’s tip-off")
    enter(17)
    expect(asked).to_contain_text(re.compile("Quill’s tip-off.*needs 1\\d"))
    check_screen(page)
    enter(20)
    ready(page, "set_up")
    expect(asked).to_contain_text("Set up your defense")
    press(page, "Undo")
    enter(2)
    ready(page, "set_up")
    expect(asked).to_contain_text("Set up your offense")
