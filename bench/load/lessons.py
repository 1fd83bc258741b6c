"""A school at play: a third of its pupils in each game, and classes of 30."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any

from bench.figures import Readings, milliseconds, percentile
from bench.load.client import Client, a_few_at_a_time, visitors
from bench.load.meter import metering
from bench.load.pupils import Classmate, Classroom, Miner, Whacker, Writer
from bench.load.screen import Action
from bench.processes import resident_bytes
from bench.schools import TEACHER, pupil
from bench.server import Server

CLASS_SIZE = 30
# A game of whack-a-mole and its result page take this long. The other games are shortened to
# match, so that one such stretch meets every phase of every room.
CYCLE_SECONDS = 36
OPENING_LINE = "Once upon a time, " * 11  # as long as a story that is well under way
LESSONS: dict[str, tuple[type[Classmate], Mapping[str, str | float]]] = {
    "mine": (Miner, {"election_seconds": 4, "draw_seconds": 28, "reveal_seconds": 4}),
    "zibbit": (Writer, {"game_seconds": 28, "break_seconds": 8, "opening_line": OPENING_LINE}),
}
PAGE_LOADS = ("new_game", "result_page")


class _School:
    def __init__(self, new_client: Callable[[], Client]) -> None:
        self.log: list[Action] = []
        self.playing: list[asyncio.Task[None]] = []
        self._new_client = new_client
        self._rng = Random(0)

    async def fill(self, pupils: int) -> None:
        teacher = await self._new_client().sign_in(TEACHER)
        names = (pupil(number) for number in range(1, pupils + 1))
        clients = await a_few_at_a_time(self._new_client().sign_in(name) for name in names)
        classes = max(1, round(pupils / 3 / CLASS_SIZE))
        size = min(CLASS_SIZE, pupils // 3)
        for number in range(classes):
            for game in LESSONS:
                await self._begin_lesson(teacher, game, [clients.pop() for _ in range(size)])
            alone = (len(clients) - (classes - 1 - number) * 2 * size) // (classes - number)
            await a_few_at_a_time(self._begin_moles(clients.pop()) for _ in range(alone))

    async def _begin_lesson(self, teacher: Client, game: str, clients: list[Client]) -> None:
        async def take_seat(classmate: Classmate) -> None:
            await classmate.client.post(f"/rooms/{code}/join")
            await classmate.client.connect(code, classmate.screen)

        (kind, settings), room = LESSONS[game], Classroom()
        code = (await teacher.post("/rooms", game=game, **settings)).room_code
        await a_few_at_a_time(take_seat(kind(c, self._dice(), self.log, room)) for c in clients)
        await teacher.post(f"/rooms/{code}/do", do="start")
        for classmate in room.pupils:
            self._keep_playing(classmate.play(code))

    async def _begin_moles(self, client: Client) -> None:
        whacker = Whacker(client, self._dice(), self.log)
        await whacker.begin()
        self._keep_playing(whacker.play())

    def _dice(self) -> Random:
        return Random(self._rng.random())

    def _keep_playing(self, play: Coroutine[Any, Any, None]) -> None:
        self.playing.append(asyncio.create_task(play))


@asynccontextmanager
async def at_play(server: Server, pupils: int) -> AsyncIterator[list[Action]]:
    """Gives the log of what they do."""
    async with visitors(server.url) as new_client:
        school = _School(new_client)
        try:
            await school.fill(pupils)
            yield school.log
            for task in school.playing:
                if task.done():  # a pupil stops only by failing
                    task.result()
        finally:
            for task in school.playing:
                task.cancel()


async def watch_school(
    server: Server, pupils: int, seconds: float, services: Sequence[int] = ()
) -> Readings:
    """One turn. `services` are other programs whose CPU counts as the server's."""
    bytes_when_empty = resident_bytes(server.pid)
    async with at_play(server, pupils) as log:
        await asyncio.sleep(min(seconds, 4))  # for the last rooms to get going
        async with metering([server.pid, *services], log) as stretch:
            await asyncio.sleep(seconds)
        resident = resident_bytes(server.pid)
    p99s = {kind: percentile(each, 99) for kind, each in stretch.delays_by_kind().items()}
    return {
        "cpu_ms_per_pupil_second": stretch.server_cpu / stretch.seconds / pupils * 1000,
        "kb_per_pupil": (resident - bytes_when_empty) / pupils / 1000,
        "resident_mb": resident / 1e6,
        "actions": len(stretch.actions),
        "refused": sum(action.was_refused for action in stretch.actions),
        **stretch.readings(),
        "worst_p99_ms": milliseconds(max(p for k, p in p99s.items() if k not in PAGE_LOADS)),
        **{f"{kind}_p99_ms": milliseconds(p99) for kind, p99 in p99s.items()},
    }
