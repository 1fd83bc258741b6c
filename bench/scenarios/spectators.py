"""Do thousands of spectators slow down the players whom they watch?"""

import asyncio
import time
from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import urlsplit

from bench.figures import BenchError, Figures, Readings, alternating, by_side, milliseconds, ratio
from bench.load.client import a_few_at_a_time, visitors
from bench.load.drawing import BATCHES_PER_SECOND, Pen, drawing_room
from bench.load.elsewhere import Report, elsewhere
from bench.load.meter import STRAGGLER_SECONDS, generator_was_the_limit, metering
from bench.load.screen import Action
from bench.processes import resident_bytes
from bench.schools import school
from bench.server import Server, serving


class Plan(NamedTuple):
    players: int
    spectators: int
    turns: int
    seconds_a_turn: int


FULL = Plan(players=30, spectators=5000, turns=5, seconds_a_turn=5)
QUICK = Plan(players=9, spectators=120, turns=1, seconds_a_turn=1)


class Stage(NamedTuple):
    server: Server
    code: str
    pen: Pen
    log: list[Action]

    async def take_turn(self, seconds: float) -> Readings:
        async with metering([self.server.pid], self.log) as stretch:
            await self.pen.draw(seconds)
        stretch.require_all_arrived()
        return {**stretch.readings(), "resident_mb": resident_bytes(self.server.pid) / 1e6}


async def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    turns: dict[str, list[Readings]] = {"none": [], "watched": []}
    async with AsyncExitStack() as stack:
        stages = {side: await _stage(stack, plan.players) for side in turns}
        watched = stages["watched"]
        next_report = stack.enter_context(elsewhere(_watch, watched.server.url, watched.code, plan))
        await next_report()
        for side in alternating(list(turns), plan.turns):
            turns[side].append(await stages[side].take_turn(plan.seconds_a_turn))
            if side == "watched":
                behind = await next_report() - watched.log[-1].sent_at
                turns[side][-1]["last_spectator_behind_ms"] = milliseconds(behind)
    return {
        "spectators": by_side(turns),
        "spectators_p99_ratio": ratio(turns["watched"], turns["none"], "p99_ms"),
        "spectators_generator_was_the_limit": generator_was_the_limit(turns.values()),
    }


async def _stage(stack: AsyncExitStack, players: int) -> Stage:
    server = stack.enter_context(serving(stack.enter_context(school())))
    new_client = await stack.enter_async_context(visitors(server.url))
    log: list[Action] = []
    return Stage(server, *await drawing_room(new_client, range(1, players + 1), log), log)


class _Spectator(asyncio.Protocol):
    """It only counts the steps of the drawing: nothing else that it is sent has their mark."""

    def __init__(self) -> None:
        self.has_page = asyncio.Event()
        self.steps = 0

    def data_received(self, data: bytes) -> None:
        if self.has_page.is_set():
            self.steps += data.count(b"~")
        elif b"region-timer" in data:
            self.has_page.set()


async def _watch(report: Report, url: str, code: str, plan: Plan) -> None:
    """Reports the time when all have arrived, and when all have seen the whole of each turn."""

    async def arrive() -> _Spectator:
        loop, address = asyncio.get_running_loop(), urlsplit(url)
        stream, spectator = await loop.create_connection(_Spectator, "127.0.0.1", address.port or 0)
        request = f"GET /rooms/{code}/watch/events HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n"
        stream.write(request.encode())
        await spectator.has_page.wait()
        return spectator

    spectators = await a_few_at_a_time(arrive() for _ in range(plan.spectators))
    report(time.perf_counter())
    for turn in range(1, plan.turns + 1):
        give_up_at = time.perf_counter() + 3 * (plan.seconds_a_turn + STRAGGLER_SECONDS)
        while any(s.steps < turn * plan.seconds_a_turn * BATCHES_PER_SECOND for s in spectators):
            if time.perf_counter() > give_up_at:
                raise BenchError("Some ink never reached a spectator.")
            await asyncio.sleep(0.02)
        report(time.perf_counter())
