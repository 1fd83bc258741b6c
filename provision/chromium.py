"""A Chromium for the browser tests."""

import os
import shutil
import sys

from provision import ProvisionError, run_quietly, say


def ensure_chromium() -> str | None:
    """Its path, or none for the build that Playwright keeps itself."""
    if found := _installed():
        return found
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        say("Installing Chromium with apt-get, for the browser tests.")
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        try:
            run_quietly(["apt-get", "update"], "apt-get update failed.", env)
            run_quietly(["apt-get", "install", "-y", "chromium"], "apt-get has no Chromium.", env)
        except ProvisionError as error:
            say(str(error))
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
