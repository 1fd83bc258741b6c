"""What a game must offer, and all that the room engine knows about it.

Every game keeps these invariants, which tests/games/test_contract.py checks:

- Time is an argument and the random seed is in the state, so the same calls give the same state.
- A refused command changes nothing.
- `advance` at the deadline moves the deadline on.
- The state survives a round trip through JSON.
- A view holds only what its audience may know.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from enum import Enum, StrEnum
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct


class Refused(Exception):
    """The command was not applied. The message says why, in a child's words."""


class Blocked(Refused):
    """By the chat filter. The engine shows the text to moderators."""

    def __init__(
        self, text: str, reason: str = "That can't be sent here. Try saying it another way."
    ) -> None:
        super().__init__(reason)
        self.text = text


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


# Who


class Actor(Struct, frozen=True):
    id: int
    nickname: str
    is_staff: bool = False
    is_guest: bool = False
    is_muted: bool = False
    # Their own full name and the like, folded, which they may not type for others. Never saved.
    private_names: tuple[str, ...] = ()


def is_bot(player_id: int) -> bool:
    return player_id < 0


class Occasion(Enum):
    OPEN = "open"  # it starts by itself
    CLASS = "class"  # it waits for its moderator's Start
    PRACTICE = "practice"  # one person and bots, for no points


class Role(StrEnum):
    PLAYER = "player"
    MODERATOR = "moderator"
    SPECTATOR = "spectator"
    PROJECTOR = "projector"


class Viewer(Struct, frozen=True):
    """Equal viewers see the same page, so only a player's has an id."""

    role: Role
    player_id: int = 0


SPECTATOR = Viewer(Role.SPECTATOR)
MODERATOR = Viewer(Role.MODERATOR)
PROJECTOR = Viewer(Role.PROJECTOR)


def player_viewer(player_id: int) -> Viewer:
    return Viewer(Role.PLAYER, player_id)


# Commands


class Command(Struct, frozen=True, kw_only=True, tag_field="do", tag=snake_case):
    """A player's move. `KickTeam` is sent as `do=kick_team`."""

    staff_only: ClassVar[bool] = False
    works_while_paused: ClassVar[bool] = False
    is_speech: ClassVar[bool] = False  # which a muted player may not use
    # False spares the engine from comparing every view after each stroke of a pen.
    changes_views: ClassVar[bool] = True


class RoundCommand(Command, frozen=True, kw_only=True):
    round: int | None = None  # the current one, unless it is named


def refuse_if_stale(command: Command, current_round: int) -> None:
    if getattr(command, "round", None) not in (None, current_round):
        raise Refused("Too late! That round is over.")


class SeatCommand(Command, frozen=True):
    works_while_paused = True


class StaffCommand(Command, frozen=True):
    staff_only = True
    works_while_paused = True


class Join(SeatCommand, frozen=True):
    """Take a seat, or keep the one I have."""


def refuse_if_full(seated: Collection[int], most: int) -> None:
    if len(seated) >= most:
        raise Refused(f"This room is full: it has {most} players. You can still watch.")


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


# Effects


class Award(Struct, frozen=True):
    """Points for the ledger. A cause is paid once in a room, however often it is awarded."""

    player_id: int
    amount: int
    cause: str


class Signal(Struct, frozen=True):
    """One line, not HTML, for every browser in the room at once."""

    text: str


class Bar(Struct, frozen=True):
    """Keep this player out of the room until a moderator readmits them."""

    player_id: int
    nickname: str


class Keep(Struct, frozen=True):
    """Something to read again after the room has moved on. It replaces one of the same number."""

    number: int
    content: Struct
    player_ids: tuple[int, ...]  # those who may look it up


class RemarkKind(Enum):
    SAID = "said"
    BLOCKED = "blocked"
    REPORTED = "reported"


class Remark(Struct, frozen=True):
    """For the log that staff can read."""

    kind: RemarkKind
    player_id: int
    text: str
    drawing: str = ""
    reporter_id: int | None = None


Effect = Award | Signal | Bar | Keep | Remark


# Views


class View(Struct, frozen=True):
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


Audience = Hashable
EVERYONE: Audience = "everyone"

Views = dict[str, dict[Audience, View]]
"""Region, then audience. A viewer gets the view of their first audience that has one."""


class Turn(NamedTuple):
    command: Command | None
    wait_seconds: float


class Bot(ABC):
    @abstractmethod
    def take_turn(self, seen: Mapping[str, Any], signals: Sequence[Signal], now: float) -> Turn:
        """It is given what a browser in its seat would be, and has a few milliseconds."""


TextFilter = Callable[[str], bool]
StateT = TypeVar("StateT")


class Game(ABC, Generic[StateT]):
    name: ClassVar[str]
    title: ClassVar[str]
    settings_type: ClassVar[type[Struct]]
    command_types: ClassVar[tuple[type[Command], ...]]
    state_type: type[StateT]
    paced_settings: ClassVar[tuple[str, ...]] = ()  # the times that a slower pace doubles
    practice_settings: ClassVar[Mapping[str, Any]] = {}
    # False for keepsakes that are shared work, and so outlive the retention period and any author.
    keepsakes_expire: ClassVar[bool] = True
    # A solo game is one pupil's own, private and short: a restart ends it rather than resumes it.
    is_solo: ClassVar[bool] = False
    # Raise it when a stored state no longer decodes as `state_type`.
    state_version: ClassVar[int] = 1

    def __init__(self, is_clean: TextFilter) -> None:
        self.is_clean = is_clean

    @abstractmethod
    def new(self, settings: Any, seed: int, now: float, occasion: Occasion) -> StateT: ...

    @abstractmethod
    def apply(self, state: StateT, actor: Actor, command: Command, now: float) -> list[Effect]:
        """Change the state, or raise `Refused`. Nothing is due before `now`."""

    @abstractmethod
    def deadline(self, state: StateT) -> float | None:
        """When something next happens by itself."""

    @abstractmethod
    def advance(self, state: StateT, now: float) -> list[Effect]:
        """Do what is due at `now`, which is the deadline."""

    @abstractmethod
    def seated(self, state: StateT) -> Collection[int]:
        """The ids of the players with a seat."""

    @abstractmethod
    def views(self, state: StateT) -> Views: ...

    @abstractmethod
    def audiences(self, state: StateT, viewer: Viewer) -> tuple[Audience, ...]:
        """The audiences that a viewer is in, narrowest first."""

    @abstractmethod
    def summary(self, seen: Mapping[str, Any], now: float, utc_now: float) -> dict[str, Any]:
        """The JSON state. It is given one viewer's views alone, so it cannot tell a secret."""

    def bots_wanted(self, state: StateT) -> int:
        """How many would let the people who are waiting play."""
        return 0

    def make_bot(self, rng: Random) -> Bot:
        raise NotImplementedError(f"{self.name} wants no bots")

    def is_finished(self, state: StateT) -> bool:
        """For a game that ends by itself."""
        return False

    def catch_up(self, state: StateT) -> list[Signal]:
        """What a browser that has just connected needs, beyond its views."""
        return []
