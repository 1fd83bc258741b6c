"""What a request can do with a room, whether this process runs it or another does."""

from enum import Enum
from typing import Any, Protocol

from games.contract import Actor, Command, Game, Viewer
from realtime.connection import Connection, Source
from realtime.mailboxes import Poll
from realtime.room_rules import Door


class Seat(Enum):
    TAKEN = "taken"
    NONE = "none"
    BARRED = "barred"


class LiveSource(Source, Protocol):
    def poll(self, poll: Poll) -> list[str] | None: ...


class RoomHandle(LiveSource, Protocol):
    game_type: type[Game[Any]]

    def submit(self, actor: Actor, command: Command) -> None:
        """Return once the command is applied, or raise `Refused`."""

    def post(self, actor: Actor, command: Command, sender: Connection) -> None:
        """Return at once. A refusal by the rules goes to the sender's connection."""

    def seat_of(self, player_id: int) -> Seat: ...

    def door(self) -> Door: ...

    def summary(self, viewer: Viewer) -> dict[str, Any]: ...
