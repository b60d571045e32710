"""Takes the README's picture of a game: a three-point Shot, just before it is confirmed."""

import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from helpers.browser.hands import Mouse
from helpers.browser.person import Person
from helpers.browser.windows import Windows, launch
from helpers.pages import ROOT
from helpers.serving import Server

PICTURE = ROOT / "docs" / "pictures" / "game.png"
LEAST_SCORE = 2  # of each team, so that the game is under way


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        page = Windows(launch(playwright), server.url).open(format="pro", opponent="veteran")
        hands = Mouse(page)
        person, confirm = Person(hands, "veteran"), hands.confirm
        three = page.get_by_role("button", name=re.compile("Shoot for 3", re.IGNORECASE))

        def confirm_or_take_picture() -> None:
            if three.count() and min(person.match().state.score) >= LEAST_SCORE:
                page.screenshot(path=PICTURE, animations="disabled")
                raise SystemExit
            confirm()

        hands.confirm = confirm_or_take_picture
        page.get_by_role("button", name="Play the computer").click()
        person.play()
    raise SystemExit("The game ended without a three-point Shot. Give the server another seed.")


if __name__ == "__main__":
    main()
