"""Views, which are the data that each region of a page shows to each audience."""

from collections.abc import Hashable
from typing import ClassVar, Protocol

from msgspec import Struct


class View(Struct, frozen=True, gc=False):  # plain data has no cycles
    """Plain data for one region of the page, drawn by the template macro named after its class."""

    def named_players(self) -> list[int] | None:
        """For a view that only staff see. Its macro is also given these players' real names."""
        return None


class Entry(Protocol):
    @property
    def id(self) -> int: ...


class Feed(View, frozen=True):
    """A list that grows at its end. Browsers are sent only the entries that they lack."""

    entries: tuple[Entry, ...]
    # True if entries leave its start only to bound its length, so pages may go on showing them.
    forgets: ClassVar[bool] = False
    # True if each entry is drawn as one element with an id, so that one can be changed by itself.
    is_patched: ClassVar[bool] = False


Audience = Hashable
EVERYONE: Audience = "everyone"

Views = dict[str, dict[Audience, View]]
"""Region, then audience. A viewer gets the view of their first audience that has one."""
