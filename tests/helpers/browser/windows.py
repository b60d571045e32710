"""Browser windows at desktop and phone size, and the checks that every page must pass."""

import json
import os
import shutil

from helpers.pages import ROOT

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
LOCAL_NETWORK_HOST = "hoops.test"  # leads to 127.0.0.1, but a browser does not trust it as such

_AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
# The headless shell is the same engine without the window around it, at half the CPU time.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_NETWORK = ["--no-proxy-server", f"--host-resolver-rules=MAP {LOCAL_NETWORK_HOST} 127.0.0.1"]


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = phone(390, 844)


def launch(playwright):
    on_path = filter(None, map(shutil.which, _BROWSERS))
    path = os.environ.get("HEXHOOPS_CHROMIUM") or next(on_path, None)
    return playwright.chromium.launch(executable_path=path, args=_QUIET + _NETWORK)


class Windows:
    def __init__(self, browser, url):
        self.errors = []
        self._browser, self._url, self._contexts = browser, url, []

    def open(self, size=DESKTOP, path="/", options=None, **settings):
        """Each is a new visitor. Animation is off unless `speed` is among the settings."""
        stored = {
            "name": "hexhoops-settings-1",
            "value": json.dumps({"speed": "instant"} | settings),
        }
        context = self._browser.new_context(
            base_url=self._url,
            storage_state={"origins": [{"origin": self._url, "localStorage": [stored]}]},
            **size | (options or {}),
        )
        self._contexts.append(context)
        context.set_default_timeout(30_000)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("request", lambda sent: self._url in sent.url or self.errors.append(sent.url))
        page.goto(path)
        return page

    def excuse(self, *causes):
        """Forgets the errors that a test brought about on purpose."""
        self.errors[:] = [e for e in self.errors if not any(cause in e for cause in causes)]

    def close(self):
        for context in self._contexts:
            context.close()


def violations(page):
    """What axe-core finds that is serious or worse."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8") + ";0")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    return [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


def small_controls(page):
    """The buttons on show that are under 44 px either way."""
    return page.evaluate("""[...document.querySelectorAll('button, .button, summary, nav a')]
        .filter((control) => {
            const { width, height } = control.getBoundingClientRect();
            return width && Math.min(width, height) < 43.5;
        })
        .map((control) => control.outerHTML.slice(0, 160))""")
