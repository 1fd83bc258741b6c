"""Fetching what a checkout needs. This runs before anything is installed: standard library only."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


class ProvisionError(Exception):
    """Something could not be fetched. The message says what to do about it."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_quietly(
    command: Sequence[str | Path], failure: str, env: Mapping[str, str] | None = None
) -> None:
    """Its output is shown only if it fails, and never on standard output, which scripts read."""
    try:
        done = subprocess.run(
            command,
            cwd=CHECKOUT,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    except OSError as error:
        raise ProvisionError(f"{failure} ({error})") from None
    if done.returncode:
        say(done.stdout[-2000:].rstrip())
        raise ProvisionError(failure)


def apt_install(what: str, *packages: str) -> None:
    """Only as root on Debian or its kin. The caller looks again afterwards."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return
    say(f"Installing {what} with apt-get, for the tests.")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        run_quietly(["apt-get", "update"], "apt-get update failed.", env)
        run_quietly(["apt-get", "install", "-y", *packages], f"apt-get has no {what}.", env)
    except ProvisionError as error:
        say(str(error))
