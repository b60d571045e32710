"""The figures behind an imported player's ratings, in the team editor."""

from playwright.sync_api import expect

from helpers.bad_input import SAMPLES
from helpers.browser.editing import stored
from helpers.browser.windows import PHONE, small_controls, violations

expect.set_options(timeout=30_000)


def test_a_player_shows_the_sums_behind_his_ratings_and_keeps_them_when_edited(windows):
    page = windows.open(PHONE, "/teams")
    content = (SAMPLES / "tables" / "star-benched.csv").read_bytes()
    [first, _] = page.request.post("/api/teams/import", data=content).json()["teams"]
    path, star = f"/teams/{first['id']}", first["team"]["players"][0]
    page.goto(path)
    page.get_by_text("46 games · 37.0 minutes · 31.6 points").click()
    rebound = page.get_by_role("table", name="Rebound")
    expect(rebound.get_by_role("row", name="Rebounds")).to_contain_text("3.3")
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.get_by_label("Rebound of Ives Quenneby").fill("19")
    expect(rebound).to_contain_text(f"Rebound {star['rebound']} · now 19")
    assert (violations(page), small_controls(page)) == ([], [])
    saved = stored(page, path)
    assert (saved["players"][0], saved["basis"]) == (star | {"rebound": 19}, first["team"]["basis"])
