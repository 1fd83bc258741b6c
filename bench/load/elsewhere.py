"""Load from a second process, so that making it does not delay the screens that are being timed."""

import asyncio
import multiprocessing
import os
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

import uvloop

from bench.figures import BenchError

Report = Callable[[float], None]
Work = Callable[..., Coroutine[Any, Any, None]]


@contextmanager
def elsewhere(work: Work, *arguments: object) -> Iterator[Callable[[], Awaitable[float]]]:
    """Runs `work(report, *arguments)`, and gives what waits for its next report."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(work, theirs.send, *arguments))
    process.start()
    theirs.close()

    async def next_report() -> float:
        try:
            return float(await asyncio.to_thread(ours.recv))
        except EOFError:
            raise BenchError("The second load generator failed.") from None

    try:
        yield next_report
    finally:
        process.kill()
        process.join()


def _run(work: Work, *arguments: object) -> None:
    os.nice(10)  # it stands for other people's computers, which take no core from the server
    uvloop.run(work(*arguments))
