"""A stretch of time: what the server used in it, and how the actions sent in it fared."""

import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bench.figures import BenchError, Readings, milliseconds, percentile
from bench.load.screen import Action
from bench.processes import cpu_seconds

STRAGGLER_SECONDS = 10  # a message that has not come by then is lost
TICK_SECONDS = 0.02
BUSIEST_GENERATOR_PERCENT = 80


@dataclass
class Stretch:
    seconds: float = 0
    server_cpu: float = 0
    generator_cpu: float = 0
    generator_lateness: list[float] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)

    @property
    def delays(self) -> list[float]:
        return [delay for action in self.actions for delay in action.delays]

    @property
    def lost(self) -> int:
        return sum(action.unseen for action in self.actions)

    def delays_by_kind(self) -> dict[str, list[float]]:
        delays: dict[str, list[float]] = defaultdict(list)
        for action in self.actions:
            delays[action.kind] += action.delays
        return dict(sorted(delays.items()))

    def require_all_arrived(self) -> None:
        if self.lost or any(action.was_refused for action in self.actions):
            raise BenchError("Some ink never reached a viewer.")

    def readings(self) -> Readings:
        delays = self.delays
        return {
            "deliveries": len(delays),
            "lost": self.lost,
            "p50_ms": milliseconds(percentile(delays, 50)),
            "p99_ms": milliseconds(percentile(delays, 99)),
            "longest_ms": milliseconds(max(delays)),
            "server_cpu_percent": 100 * self.server_cpu / self.seconds,
            "generator_cpu_percent": 100 * self.generator_cpu / self.seconds,
            "generator_late_p99_ms": milliseconds(percentile(self.generator_lateness, 99)),
        }


def generator_was_the_limit(sides: Iterable[Sequence[Readings]]) -> bool:
    """In any turn. Its delays then say more about the generator than about the server."""
    busiest = max(turn["generator_cpu_percent"] for turns in sides for turn in turns)
    return busiest > BUSIEST_GENERATOR_PERCENT


@asynccontextmanager
async def metering(pids: Sequence[int], log: list[Action]) -> AsyncIterator[Stretch]:
    """The stretch is filled in afterwards, with the actions that were added to `log` meanwhile."""
    stretch = Stretch()
    gc.disable()  # a collection here would be timed as the server's delay
    ticker = asyncio.create_task(_note_lateness(stretch.generator_lateness))
    first_action = len(log)
    started = (time.perf_counter(), cpu_seconds(pids), time.process_time())
    try:
        yield stretch
        stretch.seconds = time.perf_counter() - started[0]
        stretch.server_cpu = cpu_seconds(pids) - started[1]
        stretch.generator_cpu = time.process_time() - started[2]
        stretch.actions = log[first_action:]
        give_up_at = time.perf_counter() + STRAGGLER_SECONDS
        while stretch.lost and time.perf_counter() < give_up_at:
            await asyncio.sleep(0.1)
    finally:
        ticker.cancel()
        gc.enable()


async def _note_lateness(lateness: list[float]) -> None:
    while True:
        due = time.perf_counter() + TICK_SECONDS
        await asyncio.sleep(TICK_SECONDS)
        lateness.append(max(0, time.perf_counter() - due))
