"""A Chromium for the browser tests."""

import os
import shutil
import sys

from provision import apt_install, run_quietly

# The headless shell first: it builds no browser window for each page, so the tests cost far less.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def ensure_chromium() -> str | None:
    """Its path, or none for the build that Playwright keeps itself."""
    if found := _installed():
        return found
    apt_install("Chromium", "chromium-headless-shell")
    if found := _installed():
        return found
    run_quietly(
        [sys.executable, "-m", "playwright", "install", "chromium"],
        "Chromium could not be fetched. Install it, or set HOUSECUP_CHROMIUM to its path.",
    )
    return None


def _installed() -> str | None:
    found = map(shutil.which, PROGRAMS)
    return os.environ.get("HOUSECUP_CHROMIUM") or next(filter(None, found), None)
