"""Everything that one game of whack-a-mole remembers."""

from enum import Enum

from msgspec import Struct

from games.dice import Dice
from games.moles.settings import Kind, Settings


class Phase(Enum):
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    OVER = "over"


class Question(Struct, frozen=True):
    text: str
    answer: int


class Mole(Struct):
    id: int  # random, so that nobody can name a mole without having been shown it
    hole: int
    kind: Kind
    shown_at: float
    ducks_at: float
    hits_left: int
    questions: list[Question]  # one for each hit, in Maths mode
    is_up: bool = True

    @property
    def is_bopped(self) -> bool:
        return not self.hits_left

    @property
    def question(self) -> Question | None:
        return self.questions[-self.hits_left] if self.questions and self.hits_left else None


class State(Struct):
    settings: Settings
    dice: Dice
    starts_at: float
    ends_at: float
    phase: Phase = Phase.COUNTDOWN
    player_id: int | None = None
    has_connected: bool = False
    next_spawn_at: float = 0
    moles: list[Mole] = []  # those that are up, and those that have only just gone
    every_mole_id: list[int] = []
    score: int = 0
    bopped: int = 0
    misses: int = 0
    missed_hole: int | None = None
    mallet_busy_until: float = 0
    quick_until: float = 0
    disabled_until: float = 0
    last_red_at: float | None = None
    reactions: list[float] = []
