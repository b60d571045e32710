"""Puzzles by keyboard, and a second try and the solver on a phone."""

import re
from decimal import ROUND_HALF_UP, Decimal

from playwright.sync_api import expect

from hexhoops.puzzles import shipped

from helpers.browser.hands import Finger, Keys
from helpers.browser.windows import DESKTOP, PHONE, small_controls, violations
from helpers.second_tries import BUZZER, EARLY, wasted_possession


def reaches(page, phase):
    # A solve runs at a low priority, behind whatever else keeps the machine busy.
    page.locator(f"[data-phase={phase}]").wait_for(state="attached", timeout=180_000)


def press_enter_for(page, condition):
    """For a moment after a verdict, Enter does nothing."""
    page.wait_for_timeout(600)
    page.keyboard.press("Enter")
    condition.wait_for()


def figure(value):
    """A browser rounds a half up, where Python rounds it to the even digit."""
    return str(Decimal(value).quantize(Decimal("0.001"), ROUND_HALF_UP))


def is_answered_by_a_defender(puzzle):
    """With a Move or a Reaction that takes him to another hex."""
    state, solution = puzzle.state(), puzzle.solution
    if state.phase != "defense" or not state.skill.modifiers:
        return False
    [best] = solution.best.actions
    return not solution.is_right(solution.choice(["hold"])) and best.to != state.at[best.who]


def test_a_puzzle_by_keyboard_from_the_home_page_to_the_next_one(windows):
    page = windows.open(DESKTOP)
    today = page.request.get("/api/puzzles").json()["today"]["id"]
    page.get_by_role("link", name="Today’s puzzle").press("Enter")
    reaches(page, "ready")
    assert page.url.endswith(f"/puzzles/{today}")

    puzzle = next(filter(is_answered_by_a_defender, shipped().values()))
    [best], keys = puzzle.solution.best.actions, Keys(page)
    page.goto(f"/puzzles/{puzzle.id}?theme={puzzle.theme}")
    reaches(page, "ready")
    expect(page.locator("[data-odds], [data-confirm]")).to_have_count(0)
    keys.key("h")
    keys.confirm()
    values = page.locator("[data-value]")
    held = figure(puzzle.solution.choice(["hold"]).value)
    expect(values).to_have_text([held])
    press_enter_for(page, page.locator("[data-reason]"))
    expect(values).to_have_text([figure(puzzle.solution.value), held])
    expect(page.locator("#court [data-mark=better]")).to_have_attribute("data-hex", best.hex)
    assert violations(page) == []

    keys.key("u")
    keys.player(best.player, None)
    if best.kind != "move":
        keys.key(best.kind[0])
    keys.hex(best.hex)
    keys.confirm()
    expect(page.get_by_role("heading", name="Best choice")).to_be_visible()
    expect(page.locator("[data-note]")).to_contain_text("Only your first answer")
    press_enter_for(page, page.locator("[data-phase=ready]"))
    following = shipped()[re.search(r"/puzzles/(\w+)\?theme=", page.url)[1]]
    assert (following.theme, following is puzzle) == (puzzle.theme, False)

    page.goto("/puzzles")
    expect(page.get_by_role("list", name="Latest answers")).to_have_text("Missed")
    assert violations(page) == []


def test_a_second_try_and_the_free_board_by_touch(windows):
    page = windows.open(PHONE)
    game = page.request.post("/api/games/import", data=wasted_possession().encode()).json()["id"]
    page.goto(f"/games/{game}/review")
    page.get_by_role("link", name="Try again").first.tap(timeout=180_000)
    reaches(page, "ready")
    assert page.url.endswith(f"/again/{BUZZER}")
    finger = Finger(page)
    finger.hex("H3")
    finger.confirm()
    reaches(page, "over")
    choices = page.get_by_role("region", name="Choices")
    expect(choices).to_contain_text(re.compile("Proven.*Yours.*H3.*In the game.*Hold", re.DOTALL))
    value = page.locator("[data-value]").first.inner_text()
    assert small_controls(page) == []

    page.get_by_role("button", name="Play it out").tap()
    page.wait_for_url(re.compile(r"/games/\w+$"))
    plays = page.request.get(f"/api/games/{page.url.split('/')[-1]}/export").json()["plays"]
    assert [play["line"] for play in plays[:2]] == ["step H3", "shot N"]

    page.goto(f"/board?game={game}&after={EARLY}")
    page.get_by_role("button", name="Solve").tap()
    page.get_by_text("too large to prove").wait_for(timeout=180_000)
    windows.excuse("422")
    page.wait_for_timeout(600)
    page.get_by_role("button", name="Set the shot clock to 1").tap()
    expect(page.locator("[data-value]").first).to_have_text(value, timeout=180_000)
