"""Long polling, for a network that holds an event stream back until it ends.

A mailbox is a connection whose messages wait to be collected. A poll says how many the page has
had, so an answer that is lost on the way is simply given again.
"""

import gevent
from gevent.event import Event
from msgspec import Struct

from games.contract import Viewer
from realtime.connection import Connection, Goodbye, Source
from realtime.outbox import MOST_BACKLOG_BYTES

WAIT_SECONDS = 8  # less than a filter's patience
FORGET_SECONDS = 15
GATHER_SECONDS = 0.05  # so that a drawing is a few answers a second, not thirty


class Poll(Struct, frozen=True):
    viewer: Viewer
    session_id: str
    mailbox: str
    had: int


class _Mailbox:
    def __init__(self, poll: Poll) -> None:
        self.connection = Connection(
            poll.viewer, str.encode, self._put, self._close, poll.session_id
        )
        self.collected = 0
        self.waiting: list[bytes] = []
        self.is_open = True
        self.has_news = Event()
        self.was_polled = Event()
        self._bytes_since_poll = 0

    def _put(self, message: bytes) -> None:
        self._bytes_since_poll += len(message)
        if self._bytes_since_poll > MOST_BACKLOG_BYTES:
            self._close(Goodbye.RESTARTING)
        if self.is_open:
            self.waiting.append(message)
            self.has_news.set()

    def _close(self, _goodbye: Goodbye) -> None:
        self.is_open = False
        self.has_news.set()

    def collect(self, had: int) -> list[str] | None:
        if not 0 <= had - self.collected <= len(self.waiting):
            return None
        del self.waiting[: had - self.collected]
        self.collected, self._bytes_since_poll = had, sum(map(len, self.waiting))
        self.was_polled.set()
        if self.is_open and not self.waiting:
            self.has_news.clear()
            self.has_news.wait(WAIT_SECONDS)
        gevent.sleep(GATHER_SECONDS)
        return [each.decode() for each in self.waiting] if self.is_open or self.waiting else None


class Mailboxes:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._mailboxes: dict[tuple[Viewer, str, str], _Mailbox] = {}

    def collect(self, poll: Poll) -> list[str] | None:
        """None means that the mailbox is gone, and the page must start again with another."""
        key = (poll.viewer, poll.session_id, poll.mailbox)
        if key not in self._mailboxes and not poll.had:
            self._mailboxes[key] = _Mailbox(poll)
            gevent.spawn(self._keep_while_polled, key)
        return self._mailboxes[key].collect(poll.had) if key in self._mailboxes else None

    def _keep_while_polled(self, key: tuple[Viewer, str, str]) -> None:
        mailbox = self._mailboxes[key]
        try:
            self._source.attach(mailbox.connection)
            while mailbox.was_polled.wait(FORGET_SECONDS):
                mailbox.was_polled.clear()
        finally:
            del self._mailboxes[key]
            self._source.detach(mailbox.connection)
