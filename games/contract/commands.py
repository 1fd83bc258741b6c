"""The commands that every game gets, the classes that its own are made from, and refusing one."""

import re
from collections.abc import Collection
from typing import ClassVar

from msgspec import Struct

from text.messages import _


class Refused(Exception):
    """The command was not applied. The message says why, in a child's words."""


class Blocked(Refused):
    """By the chat filter. The engine shows the text to moderators."""

    def __init__(self, text: str, reason: str = "") -> None:
        super().__init__(reason or _("That can't be sent here. Try saying it another way."))
        self.text = text


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(Struct, frozen=True, kw_only=True, tag_field="do", tag=snake_case):
    """A player's move. `KickTeam` is sent as `do=kick_team`."""

    staff_only: ClassVar[bool] = False
    works_while_paused: ClassVar[bool] = False
    is_speech: ClassVar[bool] = False  # which a muted player may not use
    # False spares the engine from comparing every view after each stroke of a pen, and from reading
    # the stroke as typed text.
    changes_views: ClassVar[bool] = True


class RoundCommand(Command, frozen=True, kw_only=True):
    round: int | None = None  # the current one, unless it is named


def refuse_if_stale(command: Command, current_round: int) -> None:
    if getattr(command, "round", None) not in (None, current_round):
        raise Refused(_("Too late! That round is over."))


class SeatCommand(Command, frozen=True):
    works_while_paused = True


class StaffCommand(Command, frozen=True):
    staff_only = True
    works_while_paused = True


class Join(SeatCommand, frozen=True):
    """Take a seat, or keep the one I have."""


def refuse_if_full(seated: Collection[int], most: int) -> None:
    if len(seated) >= most:
        raise Refused(
            _("This room is full: it has %(most)s players. You can still watch.", most=most)
        )


class Leave(SeatCommand, frozen=True):
    pass


class Connect(SeatCommand, frozen=True):
    """From the engine: a seated player's first connection opened."""


class Drop(SeatCommand, frozen=True):
    """From the engine: a seated player's last connection closed."""


class Forget(StaffCommand, frozen=True):
    """From the engine: this player has left, and is being erased. Keep nothing that names them."""

    player_id: int


class Start(StaffCommand, frozen=True):
    works_while_paused = False


class End(StaffCommand, frozen=True):
    keep: bool = True  # whether points that are not yet safe are paid
