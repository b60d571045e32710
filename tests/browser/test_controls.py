"""The game screen's controls do what they say: Enter, the focus, double clicks and refusals."""

import pytest
from playwright.sync_api import expect

from helpers.browser.hands import place_of
from helpers.browser.positions import HALF_COURT, open_position
from helpers.browser.windows import DESKTOP


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.fixture
def page(windows):
    return windows.open(DESKTOP)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(control):
    control.focus()
    control.press("Enter")


def sent_by_enter(page, announced):
    expect(page.locator("[data-announcement]")).to_contain_text(f"Enter: {announced}")
    expect(page.get_by_role("group", name="Details")).to_be_focused()
    with page.expect_request("**/play") as request:
        page.keyboard.press("Enter")
    return request.value.post_data_json["lines"]


def at_a_die(page):
    """The first of a Shot's real dice."""
    open_position(page, HALF_COURT, dice="given")
    for key, then in (("s", "defense"), ("b", "die")):
        page.keyboard.press(key)
        page.keyboard.press("Enter")
        page.wait_for_selector(f"[data-phase=ready][data-prompt={then}]")


def check_double_click(page, x, y):
    """Its second half comes once the next prompt is there to be hit, and must do nothing."""

    def on_show():
        """With the phase, since the revision changes only once a play has been shown."""
        game = page.locator("[data-phase]").evaluate("game => ({ ...game.dataset })")
        return game["revision"], game["phase"], page.inner_text(".actions")

    # However busy the machine, the page sees the two clicks at one time.
    page.evaluate("""() => void Object.defineProperty(
        MouseEvent.prototype, 'timeStamp', { get: () => 1, configurable: true })""")
    first, *_ = on_show()
    page.mouse.click(x, y)
    page.wait_for_selector(f"[data-phase=ready]:not([data-revision='{first}'])")
    before = on_show()
    page.mouse.click(x, y)
    assert on_show() == before

    page.evaluate("delete MouseEvent.prototype.timeStamp")
    page.mouse.click(x, y)
    assert on_show() != before, "a click there would have done nothing anyway"


def test_enter_plays_what_a_lessons_show_me_chose(page):
    page.goto("/learn/move")
    page.wait_for_selector("[data-phase=ready]")
    press(button(page, "Show me"))
    assert sent_by_enter(page, "Oduya to H5") == ["move h3 H5"]


def test_enter_plays_on_after_the_menu_the_rules_and_a_hint(page):
    open_position(page, HALF_COURT)  # two at one screen get hints too
    home = page.get_by_role("group", name="Details")
    press(button(page, "Hint"))
    expect(page.get_by_role("region", name="Hints")).to_be_visible(timeout=60_000)
    expect(home).to_be_focused()

    press(button(page, "Menu"))
    press(page.get_by_role("dialog").get_by_role("button", name="Rules"))
    expect(page.get_by_role("dialog", name="Rules")).to_be_visible()
    page.keyboard.press("Escape")
    expect(home).to_be_focused()

    page.keyboard.press("s")
    press(button(page, "Menu"))
    page.get_by_role("dialog").wait_for()
    page.keyboard.press("Escape")
    assert sent_by_enter(page, "Shoot for")[-1].startswith("shot")


def test_enter_is_not_announced_while_it_would_press_a_button(page):
    open_position(page, HALF_COURT)
    page.keyboard.press("s")
    facing = page.inner_text(".facing")
    press(button(page, "Turn left"))
    expect(page.locator(".facing")).not_to_have_text(facing)
    expect(button(page, "Turn left")).to_be_focused()
    expect(page.locator("[data-announcement]")).to_have_text("Your turn.")
    expect(page.locator("[data-confirm] kbd")).to_be_hidden()


def test_enter_sends_the_typed_die_and_not_the_focused_key(page):
    at_a_die(page)
    page.focus("[data-face='2']")
    page.keyboard.press("6")
    assert sent_by_enter(page, "It shows 6") == ["roll 6"]


def test_a_double_click_on_the_keypad_enters_one_die(page):
    at_a_die(page)
    key = page.locator("[data-face='2']").bounding_box()
    check_double_click(page, key["x"] + 20, key["y"] + 40)


def test_a_double_click_on_the_court_chooses_nothing_in_the_next_prompt(page):
    open_position(page, HALF_COURT)
    end = place_of(page, "G6")
    page.mouse.click(end["x"], end["y"])
    check_double_click(page, end["x"], end["y"])


def test_every_disabled_button_says_why(page):
    open_position(page, "H20 A1 O1 A12 O12 H7 C2 M2 D9 L9")
    for name, reason in (("Undo", "nothing to take back"), ("Shot", "needs the hoop within")):
        page.get_by_role("button", name=name).click(force=True)
        expect(page.get_by_role("tooltip")).to_contain_text(reason)
    page.keyboard.press("d")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-phase=ready][data-prompt=defense]")
    page.get_by_role("button", name="Steal").click(force=True)
    expect(page.get_by_role("tooltip")).to_contain_text("No defender can reach")
    assert page.locator("button:disabled").count() == 0
