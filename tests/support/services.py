"""PostgreSQL and Redis of the tests' own, on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
from redis import Redis, RedisError

from tests.support.waiting import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as sock:
        return sock.getsockname()[1]


class Services:
    def __init__(self, postgresql_programs, redis_server):
        self._programs, self._redis_server = postgresql_programs, redis_server
        # Not under pytest's folder, which is closed to the user that PostgreSQL must run as.
        self._folder = Path(tempfile.mkdtemp(prefix="housecup-services-"))
        self._options = {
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
        initdb = [
            "-D",
            "data",
            "-U",
            "test",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C",
            "--no-sync",
        ]
        subprocess.run([self._programs / "initdb", *initdb], check=True, **self._options)
        self.start_postgresql()
        self.start_redis()

    def _url(self, database):
        return f"postgresql://test@127.0.0.1:{self._postgresql_port}/{database}"

    def new_database(self):
        name = f"school{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def start_postgresql(self):
        listening = ["-h", "127.0.0.1", "-p", str(self._postgresql_port), "-k", ""]
        command = [self._programs / "postgres", "-D", "data", "-F", *listening]
        self._postgresql = subprocess.Popen(command, **self._options)
        until(lambda: _works(lambda: psycopg.connect(self._url("postgres")).close(), psycopg.Error))

    def stop_postgresql(self):
        self._postgresql.send_signal(signal.SIGINT)
        self._postgresql.wait(30)

    def start_redis(self):
        listening = ["--bind", "127.0.0.1", "--port", str(self._redis_port), "--save", ""]
        self._redis = subprocess.Popen([self._redis_server, *listening], **self._options)
        until(lambda: _works(Redis.from_url(self.redis_url, retry=None).ping, RedisError))

    def stop_redis(self):
        self._redis.kill()
        self._redis.wait(30)

    def close(self):
        self.stop_redis()
        self.stop_postgresql()
        shutil.rmtree(self._folder)


def _works(attempt, failure):
    try:
        attempt()
    except failure:
        return False
    return True
