"""Real threads, for work that would otherwise stall every greenlet."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gevent import Timeout, monkey, sleep
from gevent.threadpool import ThreadPool

T = TypeVar("T")

MOST_LINED_UP = 8


class Threads:
    def __init__(self, size: int) -> None:
        self._pool = ThreadPool(size)

    def run(self, work: Callable[[], T]) -> T:
        """Wait for the result. An exception is the caller's alone; gevent would also print it."""
        outcomes: list[tuple[T] | Exception] = []

        def caught() -> None:
            try:
                outcomes.append((work(),))
            except Exception as error:
                outcomes.append(error)

        self._carry_out(caught)
        if isinstance(outcome := outcomes.pop(), Exception):
            raise outcome
        return outcome[0]

    def _carry_out(self, job: Callable[[], None]) -> None:
        self._pool.apply(job)

    def wait_until_idle(self, most_seconds: float) -> None:
        with suppress(TimeoutError), Timeout(most_seconds, TimeoutError):
            self._join()

    def _join(self) -> None:
        self._pool.join()

    def close(self) -> None:
        self._pool.kill()


class OneAtATime(Threads):
    """In the order asked.

    A pool of one would be handed its next job only when the event loop came round, which in a busy
    server may be twenty times a second. So the next few callers have threads waiting.
    """

    def __init__(self) -> None:
        super().__init__(MOST_LINED_UP)
        self._turn = monkey.get_original("_thread", "RLock")()
        self._jobs: deque[Callable[[], None]] = deque()

    def _carry_out(self, job: Callable[[], None]) -> None:
        def work_up_to_it() -> None:
            with self._turn:
                while job in self._jobs.copy():  # the event loop may be adding to it
                    self._jobs.popleft()()

        self._jobs.append(job)
        self._pool.apply(work_up_to_it)

    def _join(self) -> None:
        self._pool.join()
        while self._jobs:  # their callers get no thread until the event loop comes round
            sleep(0.001)
            self._pool.join()
