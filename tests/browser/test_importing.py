"""From a pasted table to a season."""

import re

from playwright.sync_api import expect

from helpers.browser.editing import button
from helpers.browser.windows import PHONE, small_controls, violations
from helpers.seasons import AVERAGES, USUAL, as_text, laid_out

_PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}"""

expect.set_options(timeout=30_000)


def check_screen(page):
    assert (violations(page), small_controls(page)) == ([], [])
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_pasted_table_is_explained_previewed_and_made_a_season(windows):
    third = [row | {"Team": "<b>HBR", "Player": f"Ty {n}"} for n, row in enumerate(AVERAGES[:4])]
    table = laid_out(AVERAGES + third, USUAL.replace("MP", "Zeit=MP"))
    page = windows.open(PHONE, "/teams")
    button(page, "Paste a table").wait_for()
    page.evaluate(_PASTE, as_text(table, "\t").decode())
    expect(page.get_by_role("status")).to_contain_text("has no column for minutes (MP or MIN). Add")
    windows.excuse("422")
    check_screen(page)
    page.get_by_label("Column 4, Zeit").select_option(label="Minutes")
    expect(page.get_by_text("All that is needed is there")).to_be_visible()
    button(page, "Read the table").click()

    expect(page.get_by_role("status")).to_contain_text("cannot play every format: <b>HBR")
    expect(page.get_by_role("group", name="Teams in the file")).to_contain_text("Émile Brenk")
    assert page.request.get("/api/teams").json()["stored"] == []
    page.get_by_label("Keep KTS").uncheck()
    page.get_by_label("Your team in a season").select_option(label="MRL")
    check_screen(page)
    button(page, "Start a season").click()

    page.wait_for_url(re.compile(r"/leagues/\w+$"))
    stored = page.request.get("/api/teams").json()["stored"]
    assert [each["team"]["name"] for each in stored] == ["<b>HBR", "MRL"]
    league = page.request.get("/api/leagues/" + page.url.rpartition("/")[2]).json()
    teams = [(team["name"], team["is_yours"]) for team in league["teams"]]
    assert (teams[:3], len(teams)) == ([("<b>HBR", False), ("MRL", True), ("Bison", False)], 8)
