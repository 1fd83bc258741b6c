"""The classes that a game and its bots subclass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from games.contract.commands import (
    Command,
)
from games.contract.effects import (
    Badge,
    Effect,
    Signal,
)
from games.contract.people import (
    Actor,
    Occasion,
    Viewer,
)
from games.contract.views import Audience, View, Views
from text.languages import ENGLISH


class Standing(Struct, frozen=True):
    """How a player stands in one game, this term."""

    best: int  # of all their awards, in any term
    rank: int | None
    house: tuple[int, str, int] | None  # its id, name and points, unless the boards are frozen


class Turn(NamedTuple):
    command: Command | None
    wait_seconds: float


class Bot(ABC):
    # 2 at a slower pace. The engine stretches its waits, and it stretches any times of its own.
    pace: float = 1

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
    # What the room form, the open room, practice and friends' rooms have in place of the defaults,
    # which must stay as they are for scripts.
    suggested_settings: ClassVar[Mapping[str, Any]] = {}
    practice_settings: ClassVar[Mapping[str, Any]] = {}
    # None unless pupils may open a room for their friends, whose occasion is FRIENDS.
    friends_settings: ClassVar[Mapping[str, Any] | None] = None
    # True if it can be played with questions, which are slower, and so have a weight of their own.
    has_question_modes: ClassVar[bool] = False
    # For an event: the fewest of a house that are worth putting in one room, and its settings.
    fewest_of_a_house: ClassVar[int] = 1
    event_settings: ClassVar[Mapping[str, Any]] = {}
    # True if the "seconds_left" of a room's summary are the whole game's, for an event's desk.
    is_timed: ClassVar[bool] = False
    badges: ClassVar[tuple[Badge, ...]] = ()
    # False if what it keeps is shared work, which outlives the retention period and any author.
    saved_work_expires: ClassVar[bool] = True
    # False if Play gives each pupil a private room of their own. Its occasion is OPEN.
    has_open_room: ClassVar[bool] = True
    shows_house_points: ClassVar[bool] = False  # and so is given them by `note_house_points`
    # Raise it when a stored state no longer decodes as `state_type`, and add a step to `migrate`.
    state_version: ClassVar[int] = 1
    # Of its words, judging and bots. The engine makes one instance for each language.
    language: str = ENGLISH

    # Release 0.1.0's names for `saved_work_expires`, and for the opposite of `has_open_room`.
    keepsakes_expire: ClassVar[bool] = True
    is_solo: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        expires = vars(cls).get("keepsakes_expire", cls.saved_work_expires)
        cls.saved_work_expires = cls.keepsakes_expire = expires
        cls.is_solo = vars(cls).get("is_solo", not cls.has_open_room)
        cls.has_open_room = not cls.is_solo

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

    def own_views(self, state: StateT, player_id: int) -> Mapping[str, View | None]:
        """After an `Aside`: by region, whatever `views` can give their narrowest audience."""
        raise NotImplementedError(f"{self.name} has no asides")

    def migrate(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        """The JSON of a state of that version, as the next version would have saved it."""
        return saved

    def note_earnings(self, state: StateT, totals: Mapping[int, int]) -> None:
        """What the ledger says that players have earned in this room, for a game that shows it."""
        return

    def note_house_points(self, state: StateT, totals: Mapping[int, int]) -> None:
        """What the ledger says that each house has earned in this room."""
        return

    def note_standing(self, state: StateT, player_id: int, standing: Standing) -> None:
        """In place of the houses' points, where the room is a pupil's own."""
        return

    def note_needs(self, state: StateT, player_id: int, needs: Mapping[str, float]) -> None:
        """The answer to a `Recall`, by each question's key."""
        return

    def silence(self, state: StateT, player_id: int, now: float) -> None:
        """They are being muted or removed, so take what they typed off the screens."""
        return

    def take_down(self, state: StateT, number: int) -> list[Effect]:
        """Staff have deleted the saved work of this number. Neither show nor keep it any more."""
        return []

    def without_the_work(self, work: str) -> Struct | None:
        """What stays of saved work, given as JSON, that is deleted or whose author is erased."""
        return None

    def bots_wanted(self, state: StateT) -> int:
        """How many would let the people who are waiting play."""
        return 0

    def bots_needed(self, state: StateT) -> int:
        """Of those, how many nobody should have to ask for, where no teacher is at the desk."""
        return 0

    def make_bot(self, rng: Random) -> Bot:
        raise NotImplementedError(f"{self.name} wants no bots")

    def is_finished(self, state: StateT) -> bool:
        """For a game that ends by itself."""
        return False

    def catch_up(self, state: StateT) -> list[Signal]:
        """What a browser that has just connected needs, beyond its views."""
        return []
