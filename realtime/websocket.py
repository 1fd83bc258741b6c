"""A player's WebSocket. All that reaches into flask-sock and its socket is in this module.

flask-sock does the handshake and reads messages. Three of its parts are replaced:

- its socket, by one whose writes go to the outbox. Its pongs and close frames would otherwise be a
  second writer, and corrupt a stream whose buffer is full;
- its reading thread and the event that hands messages over, so that a socket needs one greenlet;
- its pings, which cost a new selector and timer for every message read.
"""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any

import gevent
from gevent.socket import socket
from simple_websocket import ConnectionClosed, Server
from wsproto.utilities import LocalProtocolError

from games.contract import Actor, Refused, Viewer
from realtime.connection import Connection, Goodbye
from realtime.handle import RoomHandle
from realtime.messages import PING_FRAME, refusal_message, websocket_frame
from realtime.outbox import Outbox
from realtime.parsing import command_from_json

PING_SECONDS = 15
MOST_BAD_MESSAGES_IN_A_ROW = 200

log = logging.getLogger(__name__)


class _OneWriterSocket:
    def __init__(self, sock: socket) -> None:
        self._sock = sock
        self.outbox = Outbox(sock)
        self.sendall = self.outbox.write
        self.close = self.outbox.close  # the server that accepted the socket really closes it

    def recv(self, most_bytes: int) -> bytes:
        data = self._sock.recv(most_bytes) if self.outbox.is_open else b""
        if len(data) == most_bytes:  # a sender who always has more would never give way
            gevent.sleep(0.001)
        return data


class _ReadWhenAsked:
    """In place of a thread."""

    name = ""

    def __init__(self, target: Callable[[], None]) -> None:
        self.read_until_closed = target

    def start(self) -> None:
        pass


class _Doorbell:
    """In place of an event. It is set when a message has come, and when the socket closes."""

    def __init__(self) -> None:
        self.set: Callable[[], None] = lambda: None


SERVER_OPTIONS = {
    "max_message_size": 16 * 1024,
    "thread_class": _ReadWhenAsked,
    "event_class": _Doorbell,
}


def prepare_handshake(environ: dict[str, Any]) -> None:
    # Compression is per connection, so frames could not be shared. There is no option for it.
    environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    environ["gunicorn.socket"] = _OneWriterSocket(environ["gunicorn.socket"])


def serve_websocket(
    ws: Server, room: RoomHandle, actor: Actor, viewer: Viewer, session_id: str
) -> None:
    """Returns when the socket has closed. Nothing is raised: that would write HTTP into it."""
    outbox: Outbox = ws.sock.outbox
    connection = Connection(viewer, websocket_frame, outbox.write, partial(_close, ws), session_id)
    ws.event.set = _CommandReader(ws, room, actor, connection).pass_on
    with closing(gevent.get_hub().loop.timer(PING_SECONDS, PING_SECONDS)) as pings:
        pings.start(_ping, ws)
        try:
            room.attach(connection)
            ws.thread.read_until_closed()
        except Exception:
            log.exception("A WebSocket failed")
            _close(ws, Goodbye.FAULT)
        finally:
            room.detach(connection)
            outbox.finish()
            del ws.thread, ws.event  # both refer back to it, which would keep all this for minutes


def _close(ws: Server, goodbye: Goodbye) -> None:
    with suppress(ConnectionClosed, LocalProtocolError):
        ws.close(int(goodbye))
    ws.sock.close()


def _ping(ws: Server) -> None:
    if not ws.pong_received:
        _close(ws, Goodbye.SILENT)
    elif ws.connected:
        ws.pong_received = False
        ws.sock.sendall(PING_FRAME)


class _CommandReader:
    def __init__(self, ws: Server, room: RoomHandle, actor: Actor, connection: Connection) -> None:
        self._ws, self._room, self._actor, self._connection = ws, room, actor, connection
        self._bad_messages = 0

    def pass_on(self) -> None:
        while self._ws.input_buffer and self._bad_messages < MOST_BAD_MESSAGES_IN_A_ROW:
            try:
                command = command_from_json(self._room.game_type, self._ws.input_buffer.pop(0))
                self._room.post(self._actor, command, self._connection)
                self._bad_messages = 0
            except Refused as reason:
                self._connection.send(refusal_message(reason))
                self._bad_messages += 1
        if self._bad_messages >= MOST_BAD_MESSAGES_IN_A_ROW:
            self._connection.close(Goodbye.FLOODING)
