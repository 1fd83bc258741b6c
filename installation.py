"""Where an installation keeps its files, and how it is reached.

It imports nothing that gevent must patch first, so the command line can use it before serving.
"""

import os
import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

SOURCE = Path(__file__).resolve().parent
SHORTEST_SECRET_KEY = 32


class StartupError(Exception):
    """Housecup cannot start. The message says what to do about it."""


@dataclass(frozen=True)
class Installation:
    folder: Path
    database_url: str
    redis_url: str | None = None

    @classmethod
    def from_environment(cls) -> "Installation":
        default = user_data_path("housecup", appauthor=False)
        here = cls.at(Path(os.environ.get("HOUSECUP_DATA") or default))
        database_url, redis_url = os.environ.get("DATABASE_URL"), os.environ.get("REDIS_URL")
        if not database_url:
            if redis_url:
                raise StartupError("REDIS_URL needs PostgreSQL too. Set DATABASE_URL, or unset it.")
            return here
        scheme, _, rest = database_url.partition("://")
        if not scheme.startswith("postgres") or not rest:
            raise StartupError("DATABASE_URL must start with postgresql://. Unset it for SQLite.")
        return cls(here.folder, f"postgresql+psycopg://{rest}", redis_url or None)

    @property
    def is_on_postgresql(self) -> bool:
        return self.database_url.startswith("postgresql")

    @classmethod
    def at(cls, folder: Path) -> "Installation":
        folder = folder.expanduser().resolve()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise StartupError(
                f"The data folder {folder} cannot be written ({error.strerror}). "
                "Set HOUSECUP_DATA to one that can."
            ) from None
        return cls(folder, f"sqlite:///{folder / 'housecup.db'}")

    def secret_key(self) -> str:
        """Made once and kept, readable by this user alone. Several hosts must be given one."""
        if given := os.environ.get("HOUSECUP_SECRET_KEY"):
            if len(given) < SHORTEST_SECRET_KEY:
                raise StartupError(
                    f"HOUSECUP_SECRET_KEY needs {SHORTEST_SECRET_KEY} characters or more."
                )
            return given
        name = "secret-key"
        path = self.folder / name
        if not path.exists():
            draft = self.folder / f"{name}.{os.getpid()}"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(32))
            draft.replace(path)
        return path.read_text().strip()
