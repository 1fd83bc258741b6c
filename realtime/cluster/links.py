"""Numbered envelopes between processes, over Redis pub/sub. Each process has a channel.

Redis may lose a message, and a process may die or freeze. Either way the link is broken: a gap in
the numbers, or silence. Whatever was shared over it is then dropped at both ends.
"""

import logging
import time
from collections.abc import Callable

import gevent
import msgspec
from gevent.event import Event
from redis import Redis, RedisError

from realtime.cluster.letters import Envelope, Frame, Letter, Reset

GATHER_SECONDS = 0.02  # a lone letter goes at once, and those that follow it share an envelope
HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 6

log = logging.getLogger(__name__)


class Link:
    def __init__(self, peer: str, wake_sender: Callable[[], None]) -> None:
        self.peer = peer
        self.outgoing: list[Letter] = []
        self.sent = self.received = 0
        self.sent_at, self.heard_at = 0.0, time.monotonic()
        self._wake_sender = wake_sender

    def send(self, letter: Letter) -> None:
        self.outgoing.append(letter)
        self._wake_sender()

    def send_frame(self, connection: int, text: bytes) -> None:
        last = self.outgoing[-1] if self.outgoing else None
        if isinstance(last, Frame) and last.text is text:
            last.connections.append(connection)
        else:
            self.send(Frame([connection], text))


class Links:
    def __init__(
        self,
        redis_url: str,
        process_id: str,
        deliver: Callable[[Link, Letter], None],
        on_break: Callable[[Link], None],
    ) -> None:
        self._redis = Redis.from_url(
            redis_url, socket_timeout=3, socket_connect_timeout=3, retry=None
        )
        self._process_id = process_id
        self._deliver, self._on_break = deliver, on_break
        self._links: dict[str, Link] = {}
        self._has_post = Event()
        self._decoder = msgspec.msgpack.Decoder(Envelope)
        self._is_listening = Event()
        self._redis.ping()
        gevent.spawn(self._listen)
        gevent.spawn(self._send)
        self._is_listening.wait(SILENCE_SECONDS)

    def to(self, peer: str) -> Link:
        if peer not in self._links:
            self._links[peer] = Link(peer, self._has_post.set)
        return self._links[peer]

    def _break(self, link: Link) -> None:
        """Its numbering starts again, which the other end will see as a gap."""
        if self._links.get(link.peer) is link:
            del self._links[link.peer]
        self._on_break(link)

    def _send(self) -> None:
        while True:
            self._has_post.wait(HEARTBEAT_SECONDS / 2)
            self._has_post.clear()
            for link in list(self._links.values()):
                now = time.monotonic()
                is_due = link.outgoing or now - link.sent_at >= HEARTBEAT_SECONDS
                if now - link.heard_at > SILENCE_SECONDS or (is_due and not self._publish(link)):
                    self._break(link)
            gevent.sleep(GATHER_SECONDS)

    def _publish(self, link: Link) -> bool:
        """Whether anybody was listening."""
        letters, link.outgoing = link.outgoing, []
        link.sent, link.sent_at = link.sent + 1, time.monotonic()
        envelope = msgspec.msgpack.encode(Envelope(self._process_id, link.sent, letters))
        try:
            return bool(self._redis.publish(f"housecup:{link.peer}", envelope))
        except RedisError:
            return False

    def _listen(self) -> None:
        while True:
            try:
                with self._redis.pubsub() as channel:
                    channel.subscribe(f"housecup:{self._process_id}")
                    while True:
                        message = channel.get_message(timeout=SILENCE_SECONDS)
                        self._is_listening.set()
                        if message is None:
                            channel.ping()  # so that a connection that died silently fails
                        elif message["type"] == "message":
                            self._open(self._decoder.decode(message["data"]))
            except (RedisError, msgspec.DecodeError) as error:
                if self._is_listening.is_set():
                    log.error("Redis is away, so rooms serve only their own process: %s", error)
                self._is_listening.clear()
                gevent.sleep(HEARTBEAT_SECONDS / 2)

    def _open(self, envelope: Envelope) -> None:
        link = self.to(envelope.sender)
        has_gap = envelope.sequence != link.received + 1
        link.received, link.heard_at = envelope.sequence, time.monotonic()
        if has_gap:
            self._on_break(link)
            link.send(Reset())
        for letter in envelope.letters:
            if isinstance(letter, Reset):
                self._on_break(link)
            else:
                self._deliver(link, letter)
