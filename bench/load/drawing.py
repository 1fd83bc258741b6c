"""A pen that draws for a room of screens, and a Mine room that is held in its drawing phase."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from itertools import count
from math import sin
from typing import NamedTuple

from bench.figures import BenchError
from bench.load.client import Client, a_few_at_a_time
from bench.load.screen import PATIENCE_SECONDS, Action, Screen
from bench.schools import TEACHER, pupil
from games.mine.board import HEIGHT, WIDTH, begin_step, more_step

BATCHES_PER_SECOND = 30  # as a browser sends them
POINTS_IN_A_BATCH = 2  # from a pointer that reports 60 times a second


class Wording(NamedTuple):
    """How a step is written for one server, and how it comes back."""

    sent: Callable[[str], str]
    echoed: Callable[[str], str]


HOUSECUP = Wording(lambda step: json.dumps({"do": "ink", "step": step}), lambda step: "~" + step)


def _on_a_scribble(number: int) -> tuple[int, int]:
    """It is slow to repeat itself, so each step is known again when it arrives."""
    return round(WIDTH * (0.5 + 0.4 * sin(number / 53))), round(
        HEIGHT * (0.5 + 0.4 * sin(number / 31))
    )


class Pen:
    def __init__(
        self, mine: Screen, room: Sequence[Screen], log: list[Action], wording: Wording = HOUSECUP
    ) -> None:
        self.room = room
        self._mine, self._log, self._wording = mine, log, wording
        self._points = map(_on_a_scribble, count())

    async def draw(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        """One line. The pen keeps its own pace, so a stall delays every batch that falls in it."""
        start = time.perf_counter()
        for number in range(round(seconds * BATCHES_PER_SECOND)):
            await asyncio.sleep(start + number / BATCHES_PER_SECOND - time.perf_counter())
            if until():
                return
            points = [next(self._points) for _ in range(POINTS_IN_A_BATCH)]
            step = more_step(points) if number else begin_step(points, colour=0, size=1)
            action = Action("ink", self._wording.echoed(step).__eq__)
            self._mine.act(self._wording.sent(step), action, self.room)
            self._log.append(action)

    async def clear(self) -> None:
        """Between turns, or the ink would run out."""
        self._mine.send(self._wording.sent("c"))
        await asyncio.sleep(0.2)


async def draw_together(pens: Sequence[Pen], seconds: float) -> None:
    """Out of step with each other, as people are."""

    async def draw_after(pen: Pen, fraction: float) -> None:
        await asyncio.sleep(fraction / BATCHES_PER_SECOND)
        await pen.draw(seconds)

    await asyncio.gather(*(draw_after(pen, n / len(pens)) for n, pen in enumerate(pens)))


async def open_mine(new_client: Callable[[], Client], **settings: float) -> tuple[Client, str]:
    teacher = await new_client().sign_in(TEACHER)
    return teacher, (await teacher.post("/rooms", game="mine", **settings)).room_code


async def drawing_room(
    new_client: Callable[[], Client], pupil_numbers: range, log: list[Action]
) -> tuple[str, Pen]:
    """Its code, and its drawer's pen. Nobody votes, so the room picks the drawer."""
    teacher, code = await open_mine(new_client, team_size=3, election_seconds=1, draw_seconds=3600)
    drawer: asyncio.Future[Screen] = asyncio.Future()

    async def take_seat(number: int) -> Screen:
        def notice_turn(text: str) -> None:
            if not drawer.done() and 'data-task="draw"' in text:
                drawer.set_result(screen)

        client, screen = await new_client().sign_in(pupil(number)), Screen(notice_turn)
        await client.submit(f"/rooms/{code}/join")
        return await client.connect(code, screen)

    screens = await a_few_at_a_time(map(take_seat, pupil_numbers))
    await teacher.post(f"/rooms/{code}/do", do="start")
    try:
        return code, Pen(await asyncio.wait_for(drawer, PATIENCE_SECONDS), screens, log)
    except TimeoutError:
        raise BenchError("The room never chose a drawer.") from None
