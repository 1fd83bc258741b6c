"""Live pages that belong to no room, such as the leaderboard.

While anyone is watching one, it is rendered every couple of seconds, once for them all, and
sent if it has changed. Reading the database afresh means that points from any process show up.
"""

import logging
from collections.abc import Callable, Hashable

import gevent
from sqlalchemy.exc import OperationalError

from realtime.delivery.connection import CloseCode, Connection
from realtime.delivery.long_polling import LongPolls, Poll
from realtime.delivery.messages import HEARTBEAT, Message

REFRESH_SECONDS = 2

log = logging.getLogger(__name__)


class LivePage:
    def __init__(self, render: Callable[[], str]) -> None:
        self._render = render
        self._latest = Message("")
        self._refresher: gevent.Greenlet[[], None] | None = None
        self._polls = LongPolls()
        self._up_to_date: set[Connection] = set()
        self.connections: set[Connection] = set()

    def attach(self, connection: Connection) -> None:
        """It waits for the next render, since the last may be older than its own page."""
        self.connections.add(connection)
        if self._refresher:
            connection.send(HEARTBEAT)
        self._refresher = self._refresher or gevent.spawn(self._refresh_while_watched)

    def detach(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._up_to_date.discard(connection)

    def poll(self, poll: Poll) -> list[str] | None:
        return self._polls.collect(self, poll)

    def _refresh_while_watched(self) -> None:
        while self.connections:
            self._refresh()
            gevent.sleep(REFRESH_SECONDS)

    def _refresh(self) -> None:
        watching = set(self.connections)  # whoever comes during the render waits for the next
        try:
            html = self._render()
        except OperationalError as error:
            log.error("A live page is waiting for the database: %s", error.orig)
            for connection in list(self.connections):
                connection.send(HEARTBEAT)
            return
        if html != self._latest.text:
            self._latest, self._up_to_date = Message(html), set()
        for connection in watching & self.connections:
            connection.send(HEARTBEAT if connection in self._up_to_date else self._latest)
        self._up_to_date = watching & self.connections


class LivePages:
    def __init__(self) -> None:
        self._pages: dict[Hashable, LivePage] = {}

    def find(self, key: Hashable, render: Callable[[], str]) -> LivePage:
        if key not in self._pages:
            self._pages[key] = LivePage(render)
        return self._pages[key]

    def stop(self) -> None:
        for page in self._pages.values():
            for connection in list(page.connections):
                connection.close(CloseCode.RESTARTING)
