"""The real `serve` command on a free loopback port, and the CPU time that it has used."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bench.figures import BenchError
from installation import SOURCE

STARTING_SECONDS, STOPPING_SECONDS = 60, 10


class Server(NamedTuple):
    url: str
    pid: int

    def cpu_seconds(self) -> float:
        """Of every thread. schedstat counts nanoseconds, where stat counts ticks of 10 ms."""
        files = (
            f for pid in _family(self.pid) for f in Path(f"/proc/{pid}/task").glob("*/schedstat")
        )
        return sum(int(file.read_text().split()[0]) for file in files) / 1e9


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "commands", "serve", "--host", "127.0.0.1", "--port", "0"],
            cwd=SOURCE,
            env={**os.environ, "HOUSECUP_DATA": str(folder)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        yield Server(_announced_url(process, log), process.pid)
        if "Traceback" in log.read_text():
            raise BenchError(f"The server failed:\n{log.read_text()}")
    finally:
        _stop(process)


def _announced_url(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + STARTING_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"running at http://\S+:(\d+)\n", log.read_text()):
            return f"http://127.0.0.1:{found[1]}"
        time.sleep(0.05)
    raise BenchError(f"The server did not start:\n{log.read_text()}")


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(STOPPING_SECONDS)
    except subprocess.TimeoutExpired:
        for pid in _family(process.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        process.wait()


def _family(pid: int) -> list[int]:
    """gunicorn's master and its workers."""
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]
