"""Work for a room's greenlet, from any other."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from gevent.event import AsyncResult
from gevent.queue import Empty, Queue

from realtime.refusals import Unavailable

ANSWER_SECONDS = 20

T = TypeVar("T")


class Job(NamedTuple):
    work: Callable[[], Any]
    answer: "AsyncResult[Any] | None" = None

    def run(self) -> None:
        if self.answer is None:
            self.work()
        elif not self.answer.ready():  # otherwise the asker has given up
            self.answer.set(self.work())

    def fail(self, reason: Exception) -> None:
        if self.answer is not None and not self.answer.ready():
            self.answer.set_exception(reason)


def await_answer(answer: "AsyncResult[T]", seconds: float = ANSWER_SECONDS) -> T:
    answer.wait(seconds)
    if not answer.ready():
        answer.set_exception(Unavailable())
    return cast(T, answer.get())


class Inbox:
    def __init__(self) -> None:
        self._jobs: Queue[Job] = Queue()

    def tell(self, work: Callable[[], object]) -> None:
        self._jobs.put(Job(work))

    def ask(self, work: Callable[[], T]) -> T:
        answer: AsyncResult[T] = AsyncResult()
        self._jobs.put(Job(work, answer))
        return await_answer(answer)

    def next_job(self, seconds: float) -> Job:
        """One that does nothing, if none comes in time."""
        try:
            return self._jobs.get(timeout=seconds)
        except Empty:
            return Job(lambda: None)

    def fail_all(self, reason: Exception) -> None:
        while not self._jobs.empty():
            self._jobs.get().fail(reason)
