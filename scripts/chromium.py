"""Makes sure that the browser tests have a Chromium. Status 1 means that they have none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def failure_to_start(path: str | None) -> str | None:
    """With no path, of Playwright's own. One that lacks its system libraries fails here too."""
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=path).close()
        except Error as error:
            return f"{path or 'Chromium'} does not start: {error.message}"
    return None


def main() -> str | None:
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    path = os.environ.get("HEXHOOPS_CHROMIUM") or on_path
    failure = failure_to_start(path)
    if path or not failure:
        return failure
    print("There is no Chromium on PATH or in HEXHOOPS_CHROMIUM; installing one.", flush=True)
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        return "Playwright could not install Chromium."
    return failure_to_start(None)


if __name__ == "__main__":
    sys.exit(main())
