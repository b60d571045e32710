"""What a designer does in the browser with the lab's files and warnings."""

import json

from playwright.sync_api import expect

from helpers.browser.editing import drop
from helpers.browser.windows import PHONE, violations
from helpers.release.runs import command

expect.set_options(timeout=30_000)


def test_a_reports_example_and_its_saved_game_open(windows, server, tmp_path):
    quick = "sim --games 1 --jobs 1 --seed 1 --format duel --home rookie --away rookie --json"
    report, games = tmp_path / "report.html", tmp_path / "games"
    files = ("--report", report, "--save", games, "--board-url", server.url)
    home, away = json.loads(command(*quick.split(), "--away-team", "owls", *files))["points"]
    page = windows.open(PHONE, report.as_uri())
    windows.excuse(report.as_uri())
    row = page.locator("details", has_text="A two goes in")
    row.locator("summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    with page.context.expect_page() as opened:
        row.locator(".shown a").click()
    opened.value.wait_for_selector("[data-phase=ready] [data-card=shot]")
    expect(opened.value).to_have_title("Free board · Hex Hoops")

    page.goto("/games")
    page.get_by_role("button", name="Import a game").wait_for()
    (game,) = games.iterdir()
    drop(page, game.name, game.read_bytes())
    page.get_by_role("link", name="Replay").click()
    page.get_by_label("Moment in the game").press("End")
    expect(page.locator("body")).to_contain_text(f"{max(home, away)}–{min(home, away)}")


def test_a_ruleset_under_which_nobody_can_score_is_warned_of_until_it_is_mended(windows):
    page = windows.open(PHONE, "/rulesets")
    page.get_by_role("button", name="Import a file").wait_for()
    drop(page, "Hurry.toml", b"clock.half_court = 1\nsetup.ball_distance = 13")
    expect(page.get_by_role("status").filter(has_text="imported")).to_contain_text("Nobody can")
    page.get_by_role("link", name="Edit Hurry").click()
    clock = page.get_by_label("Shot clock after setting up", exact=True)
    warning = page.locator(".warning")
    clock.fill("2")
    expect(warning).to_have_count(0)
    clock.fill("1")
    expect(warning).to_be_in_viewport(ratio=1)
    expect(warning).to_contain_text("Nobody can score from a set-up")
    assert violations(page) == []
