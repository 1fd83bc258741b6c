"""Does a leaderboard page cost more as the ledger grows, and does loading it stall a room?"""

import asyncio
import statistics
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, product
from typing import NamedTuple

from bench.client import Client
from bench.drawing import mine_room
from bench.figures import BenchError, Figures, milliseconds, spread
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


class Cost:
    """Of one page on one server."""

    def __init__(self, server: Server, page: Page) -> None:
        self._server, self._path, self._client = server, page.path, Client(server.url)
        self._cpu: list[float] = []
        self._wall: list[float] = []
        if page.visitor == "pupil":
            self._client.sign_in(pupil(1))
        # The first load also compiles the templates and queries, so it is not timed.
        has_place = "You are number" in self._client.get(self._path).text
        if has_place != (page.visitor == "pupil"):
            raise BenchError(f"{page.path} is not the {page.visitor} page that was meant.")

    def take_turn(self, pages: int) -> None:
        before = self._server.cpu_seconds()
        for _ in range(pages):
            start = time.perf_counter()
            self._client.get(self._path)
            self._wall.append(time.perf_counter() - start)
        self._cpu.append((self._server.cpu_seconds() - before) / pages)

    @property
    def cpu(self) -> float:
        return statistics.median(self._cpu)

    @property
    def wall(self) -> float:
        return statistics.median(self._wall)

    def figures(self) -> Figures:
        return {"cpu_ms": milliseconds(self.cpu), **spread(self._wall)}


def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    with ExitStack() as stack:
        servers = []
        for rows in (plan.small_rows, plan.large_rows):
            say(f"Making a school of {PUPILS:,} pupils and {rows:,} ledger rows.")
            folder = stack.enter_context(school(rows, plan.days))
            servers.append(stack.enter_context(serving(folder)))
        small, large = servers
        say("Loading pages.")
        pages = _page_costs(small, large, plan)
        say("Drawing in a room.")
        room = asyncio.run(_room_delays(large, plan))
    sizes: Figures = {"small": plan.small_rows, "large": plan.large_rows}
    return {"leaderboard_ledger_rows": sizes, **pages, "leaderboard_pen_to_viewer": room}


def _page_costs(small: Server, large: Server, plan: Plan) -> Figures:
    costs = {" ".join(page): (Cost(small, page), Cost(large, page)) for page in PAGES}
    for turn, pair in product(range(plan.turns), costs.values()):
        for cost in reversed(pair) if turn % 2 else pair:
            cost.take_turn(plan.pages_a_turn)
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


async def _room_delays(server: Server, plan: Plan) -> Figures:
    reader = Client(server.url).sign_in(pupil(1))  # a pupil's pages are the dearer ones
    paths = list(dict.fromkeys(page.path for page in PAGES))
    quiet, loading, pages = [], [], 0
    async with mine_room(server.url, plan.players) as drawing:
        await drawing.delays(0.2)  # the viewers first have to read all that set-up sent them
        for _ in range(plan.turns):
            quiet += await drawing.delays(plan.seconds_a_turn)
            stop = threading.Event()
            loader = asyncio.create_task(asyncio.to_thread(_load_until, stop, reader, paths))
            try:
                loading += await drawing.delays(plan.seconds_a_turn)
            finally:
                stop.set()
                pages += await loader
    rate = round(pages / (plan.turns * plan.seconds_a_turn))
    return {"quiet": spread(quiet), "loading": {**spread(loading), "pages_a_second": rate}}


def _load_until(stop: threading.Event, reader: Client, paths: Sequence[str]) -> int:
    upcoming, loaded = cycle(paths), 0
    while not stop.is_set():
        reader.get(next(upcoming))
        loaded += 1
    return loaded
