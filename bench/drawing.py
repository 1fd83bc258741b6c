"""A class in an Emerald Mine room, and how long ink takes from the pen to each viewer."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from websockets.asyncio.client import ClientConnection

from bench.client import PATIENCE_SECONDS, Client
from bench.figures import BenchError
from bench.schools import TEACHER, pupil
from games.mine.board import HEIGHT, WIDTH, begin_step, more_step

BATCHES_PER_SECOND = 30  # as a browser sends them


class Drawing:
    def __init__(self, pen: ClientConnection, viewers: list[ClientConnection]) -> None:
        self._pen, self._viewers = pen, viewers
        # No two steps are alike, so that each is known again when it arrives.
        self._points = ((n % WIDTH, n // WIDTH % HEIGHT) for n in count())

    async def delays(self, seconds: float) -> list[float]:
        """Draw one line, and time every batch to every viewer."""
        batches = round(seconds * BATCHES_PER_SECOND)
        pairs = [[next(self._points), next(self._points)] for _ in range(batches)]
        steps = [begin_step(pairs[0], colour=0, size=1), *map(more_step, pairs[1:])]
        try:
            async with asyncio.timeout(seconds + PATIENCE_SECONDS):
                sent, *seen = await asyncio.gather(
                    self._draw(steps), *(_watch(viewer, steps) for viewer in self._viewers)
                )
        except TimeoutError:
            raise BenchError("Some ink never reached a viewer.") from None
        await self._pen.send(json.dumps({"do": "ink", "step": "c"}))  # or the ink would run out
        return [end - start for times in seen for start, end in zip(sent, times, strict=True)]

    async def _draw(self, steps: list[str]) -> list[float]:
        """The pen keeps its own pace, so a stall delays every batch that falls in it."""
        start, times = time.perf_counter(), []
        for number, step in enumerate(steps):
            await asyncio.sleep(start + number / BATCHES_PER_SECOND - time.perf_counter())
            times.append(time.perf_counter())
            await self._pen.send(json.dumps({"do": "ink", "step": step}))
        return times


async def _watch(viewer: ClientConnection, steps: list[str]) -> list[float]:
    times = []
    for step in steps:
        while await viewer.recv() != "~" + step:
            pass
        times.append(time.perf_counter())
    return times


@asynccontextmanager
async def mine_room(url: str, players: int) -> AsyncIterator[Drawing]:
    teacher = Client(url).sign_in(TEACHER)
    settings = {"team_size": 3, "election_seconds": 1, "draw_seconds": 3600}
    code = teacher.post("/rooms", game="mine", **settings).url.rpartition("/")[2]
    async with AsyncExitStack() as stack:
        sockets = {}
        for number in range(1, players + 1):
            client = Client(url).sign_in(pupil(number))
            client.post(f"/rooms/{code}/join")
            sockets[client] = await stack.enter_async_context(client.socket(code))
            await sockets[client].recv()  # only now is the pupil present
        teacher.post(f"/rooms/{code}/do", do="start")
        drawer = await _elected(list(sockets), code)
        pen = sockets.pop(drawer)
        yield Drawing(pen, list(sockets.values()))


async def _elected(clients: list[Client], code: str) -> Client:
    """Nobody votes, so the room picks. The drawer is the one who is told the word."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        await asyncio.sleep(0.2)
        for client in clients:
            if client.get(f"/rooms/{code}/state").json()["word"]:
                return client
    raise BenchError("The room never chose a drawer.")
