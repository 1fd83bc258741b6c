"""What the school sets for every game, and what is chosen for one."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct


class Kind(StrEnum):
    BASIC = "basic"
    HELMET = "helmet"
    RED = "red"
    BONUS = "bonus"
    GOLDEN = "golden"


class Mode(StrEnum):
    CLASSIC = "classic"
    MATHS = "maths"


class Sums(StrEnum):
    ADDING = "adding"
    SUBTRACTING = "subtracting"
    TIMES_TABLES = "times_tables"
    MIXED = "mixed"


class SchoolSettings(Struct, frozen=True):
    game_seconds: Annotated[float, Meta(ge=1, le=600, title="Seconds in a game")] = 30
    miss_seconds: Annotated[float, Meta(ge=0, le=10, title="Seconds lost for a miss")] = 1
    basic_share: Annotated[int, Meta(ge=0, le=100, title="Basic moles, %")] = 66
    helmet_share: Annotated[int, Meta(ge=0, le=100, title="Helmet moles, %")] = 18
    red_share: Annotated[int, Meta(ge=0, le=100, title="Red moles, %")] = 10
    bonus_share: Annotated[int, Meta(ge=0, le=100, title="Bonus moles, %")] = 4
    golden_share: Annotated[int, Meta(ge=0, le=100, title="Golden moles, %")] = 2

    def __post_init__(self) -> None:
        if (total := sum(self.shares.values())) != 100:
            raise ValueError(f"The moles' shares must add up to 100, and these make {total}.")

    @property
    def shares(self) -> dict[Kind, int]:
        return {kind: getattr(self, f"{kind}_share") for kind in Kind}


class Settings(SchoolSettings, frozen=True):
    mode: Annotated[Mode, Meta(title="Mode")] = Mode.CLASSIC
    sums: Annotated[Sums, Meta(title="Sums")] = Sums.MIXED
    slowness: float = 1
