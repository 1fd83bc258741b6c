"""What goes wrong with a list, in words for a teacher."""

from msgspec import Struct

SAVE_AS = "Save the list as .xlsx or CSV, or copy it and paste it in."


class RosterError(Exception):
    """Nothing in the file can be used until this is put right."""


class Unusable(Exception):
    """The reason to skip a row."""


class Skipped(Struct, frozen=True):
    line: int
    reason: str


def unreadable(kind: str) -> RosterError:
    return RosterError(f"This is {kind}, which can't be read. {SAVE_AS}")
