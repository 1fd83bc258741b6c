"""What goes wrong with a list, in words for a teacher."""

from msgspec import Struct


class RosterError(Exception):
    """Nothing in the file can be used until this is put right."""


class Unusable(Exception):
    """The reason to skip a row."""


class Skipped(Struct, frozen=True):
    line: int
    reason: str
