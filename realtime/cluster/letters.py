"""What one process sends another. Connections are numbered by the process that holds the socket."""

from typing import Any

from msgspec import Struct

from games.contract import Actor, Viewer


class _Letter(Struct, tag=True, array_like=True):
    pass


# To the process that runs the room


class Call(_Letter):
    number: int
    room_id: int
    epoch: int
    method: str
    arguments: list[Any]


class Attach(_Letter):
    connection: int
    room_id: int
    epoch: int
    viewer: Viewer
    session_id: str


class Post(_Letter):
    connection: int
    actor: Actor
    command: bytes


class Detach(_Letter):
    connection: int


# And back


class Answer(_Letter):
    number: int
    value: Any = None
    refusal: tuple[str, str] | None = None  # its class's name, and its reason


class Frame(_Letter):
    """Sent once, however many of that process's connections it is for."""

    connections: list[int]
    text: bytes


class Close(_Letter):
    connection: int
    goodbye: int


class Reset(_Letter):
    """Letters between us were lost, so drop everything that we share."""


Letter = Call | Attach | Post | Detach | Answer | Frame | Close | Reset


class Envelope(Struct, array_like=True):
    sender: str
    sequence: int
    letters: list[Letter]
