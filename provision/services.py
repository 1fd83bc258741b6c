"""PostgreSQL and Redis, for the tests and the benchmark of many workers."""

import os
import shutil
from pathlib import Path

from provision import apt_install

HOW_TO_GET_THEM = "They need PostgreSQL and Redis. On Debian: apt install postgresql redis-server"


def find_services() -> tuple[Path, Path] | None:
    """PostgreSQL's folder of programs, and redis-server."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = os.pathsep.join([os.environ.get("PATH", ""), *map(str, debians)])
    initdb, redis = shutil.which("initdb", path=places), shutil.which("redis-server")
    return (Path(initdb).resolve().parent, Path(redis)) if initdb and redis else None


def ensure_services() -> bool:
    if not find_services():
        apt_install("PostgreSQL and Redis", "postgresql", "redis-server")
    return find_services() is not None
