"""A live view as server-sent events.

The WSGI server sends the headers. After that the outbox writes to the socket itself, as for a
WebSocket: no greenlet wakes for each event, and a closed tab is noticed at once.
"""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import Response

from games.contract import Viewer
from realtime.connection import Connection, Source
from realtime.messages import chunked_event_frame, event_frame
from realtime.outbox import Outbox

SILENCE_MILLISECONDS = 20_000


def event_stream(
    environ: dict[str, Any], source: Source, viewer: Viewer, session_id: str
) -> Response:
    # The last header stops nginx from buffering.
    headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    return Response(
        _events(environ, source, viewer, session_id), mimetype="text/event-stream", headers=headers
    )


def _events(
    environ: dict[str, Any], source: Source, viewer: Viewer, session_id: str
) -> Iterator[bytes]:
    yield b": open\n\n"
    sock = environ["gunicorn.socket"]
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # so that unanswered heartbeats end a dead stream
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SILENCE_MILLISECONDS)
    outbox = Outbox(sock)
    framing = event_frame if environ["SERVER_PROTOCOL"] == "HTTP/1.0" else chunked_event_frame
    connection = Connection(
        viewer, framing, outbox.write, lambda _goodbye: outbox.close(), session_id
    )
    try:
        source.attach(connection)
        with suppress(OSError):
            sock.recv(1)  # the browser sends nothing more, so this returns when either end closes
    finally:
        source.detach(connection)
        outbox.finish()
