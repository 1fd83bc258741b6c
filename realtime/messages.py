"""What the server sends. Every transport carries the same text, framed once for all who get it.

The first character says what it is:

    <    HTML fragments for htmx to swap
    @    the room's clock: "@12.5 1" is 12.5 s and running
    !    why my last command was refused
    .    nothing has changed, but the connection is alive
    #    why play has stopped, until the clock is next sent
    x    why this page has been cut off, and should not come back
    >    this page is out of date: load it again

Any other is a game's own signal, such as a stroke.
"""

import struct
from collections.abc import Callable

from realtime.clock import RoomClock

Framing = Callable[[str], bytes]

PING_FRAME = b"\x89\x00"


def websocket_frame(text: str) -> bytes:
    """A final, unmasked text frame. wsproto frames per connection, which is the cost to avoid."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


def event_frame(text: str) -> bytes:
    return b"".join(b"data: " + line + b"\n" for line in text.encode().splitlines()) + b"\n"


def chunked_event_frame(text: str) -> bytes:
    event = event_frame(text)
    return b"%x\r\n%b\r\n" % (len(event), event)


class Message(dict[Framing, bytes]):
    """`message[framing]` is its bytes, made on first use."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __missing__(self, framing: Framing) -> bytes:
        frame = self[framing] = framing(self.text)
        return frame


RELOAD = Message(">")
HEARTBEAT = Message(".")


def clock_message(clock: RoomClock) -> Message:
    return Message(f"@{clock.now():.3f} {clock.is_running:d}")


def refusal_message(reason: Exception) -> Message:
    return Message(f"!{reason}")
