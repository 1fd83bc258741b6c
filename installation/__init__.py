"""Where an installation keeps its code and its data.

It imports nothing that gevent must patch first, so the command line can use it before serving.
"""

import os
import secrets
import sqlite3
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from installation.environment import StartupError, database_url, given_secret_key, redis_url

SOURCE = Path(__file__).resolve().parent.parent
IS_CHECKOUT = (SOURCE / "run.py").exists()  # the wheel leaves it out
COMMAND = "python3 run.py" if IS_CHECKOUT else "housecup"

DATABASE, SECRET_KEY = "housecup.db", "secret-key"
STARTING_LOCK, SERVING_LOCK = "starting.lock", "serving.lock"
OWN_FILES = (
    *(DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm"),
    *(SECRET_KEY, STARTING_LOCK, SERVING_LOCK),
)


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{quote(str(path))}"


@dataclass(frozen=True)
class Installation:
    folder: Path
    database_url: str
    redis_url: str | None = None

    @classmethod
    def from_environment(cls) -> "Installation":
        default = user_data_path("housecup", appauthor=False)
        here = cls.at(Path(os.environ.get("HOUSECUP_DATA") or default))
        return cls(here.folder, database_url() or here.database_url, redis_url())

    @property
    def is_on_postgresql(self) -> bool:
        return self.database_url.startswith("postgresql")

    @classmethod
    def at(cls, folder: Path) -> "Installation":
        try:
            folder = folder.expanduser().resolve()
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, RuntimeError) as error:  # the second is for ~nobody, or a loop of links
            cause = getattr(error, "strerror", None) or str(error).rstrip(".")
            raise StartupError(
                f"The data folder {folder} cannot be written ({cause}). "
                "Set HOUSECUP_DATA to one that can."
            ) from None
        for path in (folder / name for name in OWN_FILES):
            _check_usable(path)
        return cls(folder, sqlite_url(folder / DATABASE))

    def secret_key(self) -> str:
        """Made once and kept, readable by this user alone. Several hosts must be given one."""
        if given := given_secret_key():
            return given
        path = self.folder / SECRET_KEY
        if not path.exists():
            draft = self.folder / f"{SECRET_KEY}.{os.getpid()}"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(32))
            draft.replace(path)
        if not (key := path.read_text("utf-8", "replace").strip()):
            raise StartupError(f"{path} is empty. Delete it; everyone will have to sign in again.")
        return key

    def lock(self, name: str, *, wait_seconds: float) -> sqlite3.Connection | None:
        """Held until it is closed, or the process ends. None if another process keeps it.

        SQLite's lock is the same on every system, and unlike flock a forked worker does not
        inherit it, so after a crash it is free at once.
        """
        lock = sqlite3.connect(self.folder / name, timeout=wait_seconds)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return None
            raise StartupError(
                f"{self.folder / name} cannot be locked ({error}). "
                "Delete it, or set HOUSECUP_DATA to a folder on this computer's own disk."
            ) from None
        return lock


def _check_usable(path: Path) -> None:
    """One command run with sudo is enough to leave a file that the server cannot use."""
    needs = os.R_OK if path.name == SECRET_KEY else os.R_OK | os.W_OK
    if path.is_dir() or (not os.access(path, needs) and path.exists()):
        raise StartupError(
            f"{path} is not a file that this user may use. "
            "Change its owner, or run Housecup as the user who owns it."
        )
