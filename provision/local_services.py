"""A PostgreSQL and a Redis that the tests or the benchmark have to themselves, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import psycopg
from redis import Redis, RedisError

from provision import ProvisionError

PATIENCE_SECONDS = 30


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as sock:
        return int(sock.getsockname()[1])


class Services:
    def __init__(self, postgresql_programs: Path, redis_server: Path) -> None:
        self._programs, self._redis_server = postgresql_programs, redis_server
        # Not under pytest's folder, which is closed to the user that PostgreSQL must run as.
        self._folder = Path(tempfile.mkdtemp(prefix="housecup-services-"))
        self._options: dict[str, Any] = {
            "cwd": self._folder,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._options["user"] = "nobody"
        self._postgresql_port, self._redis_port = free_port(), free_port()
        self.redis_url = f"redis://127.0.0.1:{self._redis_port}"
        self._numbers = count(1)
        initdb = ["-Ddata", "-Utest", "-Atrust", "-EUTF8", "--locale=C", "--no-sync"]
        if subprocess.call([self._programs / "initdb", *initdb], **self._options):
            shutil.rmtree(self._folder)
            raise ProvisionError(f"PostgreSQL could not make a database in {self._folder.parent}.")
        self.start_postgresql()
        self.start_redis()

    @property
    def pids(self) -> list[int]:
        return [self._postgresql.pid, self._redis.pid]

    def _url(self, database: str) -> str:
        return f"postgresql://test@127.0.0.1:{self._postgresql_port}/{database}"

    def new_database(self) -> str:
        name = f"school{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def start_postgresql(self) -> None:
        listening = ["-h", "127.0.0.1", "-p", str(self._postgresql_port), "-k", ""]
        command = [str(self._programs / "postgres"), "-D", "data", "-F", *listening]
        self._postgresql = subprocess.Popen(command, **self._options)
        _wait_for(lambda: psycopg.connect(self._url("postgres")).close(), psycopg.Error)

    def stop_postgresql(self) -> None:
        self._postgresql.send_signal(signal.SIGINT)
        self._postgresql.wait(PATIENCE_SECONDS)

    def start_redis(self) -> None:
        listening = ["--bind", "127.0.0.1", "--port", str(self._redis_port), "--save", ""]
        self._redis = subprocess.Popen([self._redis_server, *listening], **self._options)
        _wait_for(Redis.from_url(self.redis_url, retry=None).ping, RedisError)

    def stop_redis(self) -> None:
        self._redis.kill()
        self._redis.wait(PATIENCE_SECONDS)

    def close(self) -> None:
        self.stop_redis()
        self.stop_postgresql()
        shutil.rmtree(self._folder)


def _wait_for(attempt: Callable[[], object], failure: type[Exception]) -> None:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            attempt()
            return
        except failure as error:
            if time.monotonic() > give_up_at:
                raise ProvisionError(f"PostgreSQL or Redis did not start: {error}") from None
            time.sleep(0.02)
