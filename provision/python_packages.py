"""The checkout's own virtual environment, with the versions that requirements.txt pins."""

import hashlib
import os
import sys
import tomllib
from pathlib import Path

from provision import CHECKOUT, run_quietly, say

VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = CHECKOUT / "requirements.txt"


def ensure_packages(*, for_development: bool) -> Path:
    """Serving leaves out the test tools, which are most of the download."""
    wanted = hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()
    complete, serving = VENV / "installed-everything", VENV / "installed-for-serving"
    stamps = [complete] if for_development else [serving, complete]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return PYTHON

    say(f"Installing Python packages for {'development' if for_development else 'serving'}, once.")
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        run_quietly(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv",
        )
    pyproject = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    needed = pyproject["project"]["dependencies"] + pyproject["dependency-groups"]["sketches"]
    # Compiling takes half the time, and most of the test tools' modules are never imported.
    pins = ["--no-compile", "--requirement"] if for_development else ["--constraint"]
    run_quietly(
        [PYTHON, "-m", "pip", "install", *pins, REQUIREMENTS, *needed],
        "pip could not install the packages. Check the internet connection and try again.",
    )
    stamps[0].write_text(wanted)
    return PYTHON
