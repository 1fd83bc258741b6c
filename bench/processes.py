"""What a program and its children have used, as Linux counts it."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path


def family(pid: int) -> Iterator[int]:
    yield pid
    with suppress(OSError):  # a child may end at any moment
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            yield from family(int(child))


def cpu_seconds(pids: Iterable[int]) -> float:
    """Of every thread, and of children that have ended."""
    total = 0.0
    for pid in (each for parent in pids for each in family(parent)):
        with suppress(OSError):
            # The id that clock_getcpuclockid gives. It counts nanoseconds, and /proc only ticks.
            total += time.clock_gettime(~pid << 3 | 2)
            ended_children = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
            total += sum(map(int, ended_children)) / os.sysconf("SC_CLK_TCK")
    return total


def resident_bytes(pid: int) -> int:
    pages = (Path(f"/proc/{each}/statm").read_text().split()[1] for each in family(pid))
    return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE")
