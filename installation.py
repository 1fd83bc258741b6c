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


class StartupError(Exception):
    """Housecup cannot start. The message says what to do about it."""


@dataclass(frozen=True)
class Installation:
    folder: Path
    database_url: str

    @classmethod
    def from_environment(cls) -> "Installation":
        default = user_data_path("housecup", appauthor=False)
        return cls.at(Path(os.environ.get("HOUSECUP_DATA") or default))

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

    def secret(self, name: str) -> str:
        """A random value that is made once and kept, readable by this user alone."""
        path = self.folder / name
        if not path.exists():
            draft = self.folder / f"{name}.{os.getpid()}"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(32))
            draft.replace(path)
        return path.read_text().strip()
