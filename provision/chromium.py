"""A Chromium for the browser tests."""

import os
import shutil
import sys

from provision import apt_install, run_quietly


def ensure_chromium() -> str | None:
    """Its path, or none for the build that Playwright keeps itself."""
    if found := _installed():
        return found
    apt_install("Chromium", "chromium")
    if found := _installed():
        return found
    run_quietly(
        [sys.executable, "-m", "playwright", "install", "chromium"],
        "Chromium could not be fetched. Install it, or set HOUSECUP_CHROMIUM to its path.",
    )
    return None


def _installed() -> str | None:
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("HOUSECUP_CHROMIUM") or next(filter(None, found), None)
