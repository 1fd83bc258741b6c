"""A player's WebSocket. All that reaches into flask-sock and its socket is in this module.

flask-sock does the handshake, reads messages and pings. It is given a socket whose writes go to
the outbox, because its pings, pongs and close frames would otherwise be a second writer and
corrupt a stream whose buffer is full.
"""

import logging
from contextlib import suppress
from typing import Any

from gevent.socket import socket
from simple_websocket import ConnectionClosed, Server
from wsproto.utilities import LocalProtocolError

from games.contract import Actor, Refused, Viewer
from realtime.connection import Connection, Goodbye
from realtime.handle import RoomHandle
from realtime.messages import refusal_message, websocket_frame
from realtime.outbox import Outbox
from realtime.parsing import command_from_json

SERVER_OPTIONS = {"ping_interval": 15, "max_message_size": 16 * 1024}
MOST_BAD_MESSAGES_IN_A_ROW = 200

log = logging.getLogger(__name__)


class _OneWriterSocket:
    def __init__(self, sock: socket) -> None:
        self.outbox = Outbox(sock)
        self.sendall = self.outbox.write
        self.close = self.outbox.close  # the server that accepted the socket really closes it
        self.recv = sock.recv
        self.fileno = sock.fileno


def prepare_handshake(environ: dict[str, Any]) -> None:
    # Compression is per connection, so frames could not be shared. There is no option for it.
    environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    environ["gunicorn.socket"] = _OneWriterSocket(environ["gunicorn.socket"])


def serve_websocket(
    ws: Server, room: RoomHandle, actor: Actor, viewer: Viewer, session_id: str
) -> None:
    """Returns when the socket has closed. Nothing is raised: that would write HTTP into it."""
    outbox: Outbox = ws.sock.outbox

    def close(goodbye: Goodbye) -> None:
        with suppress(ConnectionClosed, LocalProtocolError):
            ws.close(int(goodbye))
        outbox.close()

    connection = Connection(viewer, websocket_frame, outbox.write, close, session_id)
    try:
        room.attach(connection)
        _pass_on_commands(ws, room, actor, connection)
    except ConnectionClosed:
        pass
    except Exception:
        log.exception("A WebSocket failed")
        close(Goodbye.FAULT)
    finally:
        room.detach(connection)
        outbox.finish()
        ws.thread.join()


def _pass_on_commands(ws: Server, room: RoomHandle, actor: Actor, connection: Connection) -> None:
    bad_messages = 0
    while bad_messages < MOST_BAD_MESSAGES_IN_A_ROW:
        message = ws.receive()
        try:
            room.post(actor, command_from_json(room.game_type, message), connection)
            bad_messages = 0
        except Refused as reason:
            connection.send(refusal_message(reason))
            bad_messages += 1
    connection.close(Goodbye.FLOODING)
