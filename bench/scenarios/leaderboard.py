"""Does a leaderboard page cost more as the ledger grows, and does loading it stall a room?"""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from itertools import cycle, product
from typing import NamedTuple

from bench.figures import BenchError, Figures, milliseconds, spread
from bench.load.client import Client, visitors
from bench.load.drawing import drawing_room
from bench.load.meter import metering
from bench.load.screen import Action
from bench.processes import cpu_seconds
from bench.schools import PUPILS, pupil, school
from bench.server import Server, serving
from provision import say


class Plan(NamedTuple):
    small_rows: int
    large_rows: int
    days: int
    turns: int  # that each side of a comparison takes, so that both meet the same noise
    pages_a_turn: int
    seconds_a_turn: float
    players: int


FULL = Plan(10_000, 1_000_000, days=90, turns=7, pages_a_turn=10, seconds_a_turn=3, players=30)
QUICK = Plan(300, 3000, days=7, turns=2, pages_a_turn=2, seconds_a_turn=0.5, players=9)


class Page(NamedTuple):
    visitor: str
    tab: str
    period: str

    @property
    def path(self) -> str:
        return f"/leaderboard?tab={self.tab}&period={self.period}"


PAGES = [
    Page(*each) for each in product(("public", "pupil"), ("cup", "mine"), ("week", "term", "all"))
]


class Site(NamedTuple):
    server: Server
    new_client: Callable[[], Client]


class Cost:
    """Of one page on one server."""

    def __init__(self, site: Site, page: Page) -> None:
        self._server, self._page, self._client = site.server, page, site.new_client()
        self._cpu: list[float] = []
        self._wall: list[float] = []

    async def warm_up(self) -> "Cost":
        """The first load also compiles the templates and queries, so it is not timed."""
        is_pupil = self._page.visitor == "pupil"
        if is_pupil:
            await self._client.sign_in(pupil(1))
        if ("You are number" in (await self._client.get(self._page.path)).text) != is_pupil:
            raise BenchError(f"{self._page.path} is not the {self._page.visitor} page.")
        return self

    async def take_turn(self, pages: int) -> None:
        before = cpu_seconds([self._server.pid])
        for _ in range(pages):
            start = time.perf_counter()
            await self._client.get(self._page.path)
            self._wall.append(time.perf_counter() - start)
        self._cpu.append((cpu_seconds([self._server.pid]) - before) / pages)

    @property
    def cpu(self) -> float:
        return statistics.median(self._cpu)

    @property
    def wall(self) -> float:
        return statistics.median(self._wall)

    def figures(self) -> Figures:
        return {"cpu_ms": milliseconds(self.cpu), **spread(self._wall)}


async def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    async with AsyncExitStack() as stack:
        sites = []
        for rows in (plan.small_rows, plan.large_rows):
            say(f"Making a school of {PUPILS:,} pupils and {rows:,} ledger rows.")
            server = stack.enter_context(serving(stack.enter_context(school(rows, plan.days))))
            sites.append(Site(server, await stack.enter_async_context(visitors(server.url))))
        small, large = sites
        pages = await _page_costs(small, large, plan)
        room = await _room_delays(large, plan)
    sizes: Figures = {"small": plan.small_rows, "large": plan.large_rows}
    return {"leaderboard_ledger_rows": sizes, **pages, "leaderboard_pen_to_viewer": room}


async def _page_costs(small: Site, large: Site, plan: Plan) -> Figures:
    costs = {
        " ".join(page): (await Cost(small, page).warm_up(), await Cost(large, page).warm_up())
        for page in PAGES
    }
    for turn, pair in product(range(plan.turns), costs.values()):
        for cost in reversed(pair) if turn % 2 else pair:
            await cost.take_turn(plan.pages_a_turn)
    ratios = {name: round(many.cpu / few.cpu, 2) for name, (few, many) in costs.items()}
    return {
        "leaderboard_pages": {
            name: {"small": few.figures(), "large": many.figures(), "cpu_ratio": ratios[name]}
            for name, (few, many) in costs.items()
        },
        "leaderboard_worst_page": max(ratios, key=ratios.__getitem__),
        "leaderboard_cpu_ratio": max(ratios.values()),
        "leaderboard_wall_ratio": round(max(b.wall / a.wall for a, b in costs.values()), 2),
    }


async def _room_delays(site: Site, plan: Plan) -> Figures:
    reader = await site.new_client().sign_in(pupil(1))  # a pupil's pages are the dearer ones
    paths = list(dict.fromkeys(page.path for page in PAGES))
    log: list[Action] = []
    _, pen = await drawing_room(site.new_client, range(1, plan.players + 1), log)
    quiet, loading, pages = [], [], 0
    for _ in range(plan.turns):
        async with metering([], log) as alone:
            await pen.draw(plan.seconds_a_turn)
        async with metering([], log) as with_pages:
            drawing = asyncio.create_task(pen.draw(plan.seconds_a_turn))
            pages += await _load_until(drawing.done, reader, paths)
        for stretch in (alone, with_pages):
            stretch.require_all_arrived()
        quiet += alone.delays
        loading += with_pages.delays
    rate = round(pages / (plan.turns * plan.seconds_a_turn))
    return {"quiet": spread(quiet), "loading": {**spread(loading), "pages_a_second": rate}}


async def _load_until(is_done: Callable[[], bool], reader: Client, paths: Sequence[str]) -> int:
    upcoming, loaded = cycle(paths), 0
    while not is_done():
        await reader.get(next(upcoming))
        loaded += 1
    return loaded
