"""Full Mine rooms that are being drawn in, against relays that are given the same messages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import NamedTuple

from bench.figures import Figures, Readings, alternating, by_side, median_of, ratio
from bench.load.client import visitors
from bench.load.drawing import POINTS_IN_A_BATCH, Pen, draw_together, drawing_room
from bench.load.meter import generator_was_the_limit, metering
from bench.load.screen import Action
from bench.peers import PEERS, Peer
from bench.processes import resident_bytes
from bench.schools import school
from bench.server import Server, serving
from games.mine.settings import FEWEST_PLAYERS, MOST_PLAYERS

ROOMS = 5
WARM_UP_SECONDS = 1  # in which Node compiles its hot code


class Plan(NamedTuple):
    turns: int
    seconds_a_turn: float


FULL, QUICK = Plan(turns=7, seconds_a_turn=5), Plan(turns=3, seconds_a_turn=1)


class Side:
    """One server, with its rooms."""

    def __init__(self, server: Server, log: list[Action]) -> None:
        self._server, self._log = server, log
        self._pens: list[Pen] = []
        self.turns: list[Readings] = []

    async def fill(self, fill_room: Callable[[int, int], Awaitable[Pen]]) -> None:
        # A small room first, so that code that loads on first use is not counted as connections.
        await (await fill_room(ROOMS, FEWEST_PLAYERS)).draw(0.1)
        self._bytes_when_empty = resident_bytes(self._server.pid)
        self._pens = await asyncio.gather(*(fill_room(n, MOST_PLAYERS) for n in range(ROOMS)))
        await draw_together(self._pens, WARM_UP_SECONDS)

    async def take_turn(self, seconds: float) -> None:
        await asyncio.gather(*(pen.clear() for pen in self._pens))
        screens = [screen for pen in self._pens for screen in pen.room]
        bytes_before = sum(screen.bytes_received for screen in screens)
        async with metering([self._server.pid], self._log) as stretch:
            await draw_together(self._pens, seconds)
            await asyncio.sleep(0.02)  # the last batch is the server's work too
        stretch.require_all_arrived()
        deliveries = len(stretch.delays)
        received = sum(screen.bytes_received for screen in screens) - bytes_before
        grown = resident_bytes(self._server.pid) - self._bytes_when_empty
        self.turns.append(
            {
                "cpu_us_per_delivery": stretch.server_cpu / deliveries * 1e6,
                "kb_per_connection": grown / len(screens) / 1000,
                "bytes_per_point": received / deliveries / POINTS_IN_A_BATCH,
                **stretch.readings(),
            }
        )


async def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    async with AsyncExitStack() as stack:
        filled = await asyncio.gather(_housecup(stack), *(_peer(stack, p) for p in PEERS.values()))
        sides = dict(zip(["housecup", *PEERS], filled, strict=True))
        for side in alternating(list(sides.values()), plan.turns):
            await side.take_turn(plan.seconds_a_turn)
    turns = {name: side.turns for name, side in sides.items()}
    ours = turns["housecup"]
    return {
        "drawing": by_side(turns),
        **{f"cpu_vs_{name}": ratio(ours, turns[name], "cpu_us_per_delivery") for name in PEERS},
        "p99_vs_socketio": ratio(ours, turns["socketio"], "p99_ms"),
        "kb_per_connection": round(median_of(ours, "kb_per_connection"), 1),
        "bytes_per_point": round(median_of(ours, "bytes_per_point"), 1),
        "drawing_generator_was_the_limit": generator_was_the_limit(turns.values()),
    }


async def _housecup(stack: AsyncExitStack) -> Side:
    server = stack.enter_context(serving(stack.enter_context(school())))
    # So that a pupil holds one connection, as a peer's client does.
    new_client = await stack.enter_async_context(visitors(server.url, keeps_alive=False))
    log: list[Action] = []

    async def fill_room(number: int, players: int) -> Pen:
        first = 1 + number * MOST_PLAYERS
        return (await drawing_room(new_client, range(first, first + players), log))[1]

    side = Side(server, log)
    await side.fill(fill_room)
    return side


async def _peer(stack: AsyncExitStack, peer: Peer) -> Side:
    server = stack.enter_context(peer.serving())
    log: list[Action] = []

    async def fill_room(number: int, players: int) -> Pen:
        pen = await peer.fill_room(server.url, f"room{number}", players, log)
        for screen in pen.room:
            stack.callback(screen.close)
        return pen

    side = Side(server, log)
    await side.fill(fill_room)
    return side
