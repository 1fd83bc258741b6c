"""Everything that a room of Zibbit remembers."""

from enum import Enum
from math import ceil

from msgspec import Struct

from games.contract import Refused
from games.zibbit.settings import Settings


class Status(Enum):
    WAITING = "WAITING"
    IN_PLAY = "IN_PLAY"
    COOLDOWN = "COOLDOWN"


class Player(Struct):
    id: int
    nickname: str
    away_since: float | None
    is_present: bool = True
    points: int = 0


class Proposal(Struct):
    id: int
    author_id: int
    phrase: str
    pad: int  # its place on the pond, for as long as it lives
    expires_at: float
    still_until: float = 0
    voter_ids: list[int] = []


class Ripple(Struct):
    """A pad that has just been left. It rests, so that a late tap lands on nothing."""

    proposal_id: int
    phrase: str
    was_accepted: bool
    until: float


class Word(Struct):
    id: int
    text: str
    author_id: int | None  # none in the opening line
    flagger_ids: list[int] = []
    # A sliced word is out of the story, but holds its place until it has been seen to fall.
    falls_until: float | None = None


class State(Struct):
    settings: Settings
    awaits_start: bool
    status: Status = Status.WAITING
    round: int = 0
    began_at: float = 0
    players: dict[int, Player] = {}
    took_part: list[int] = []
    proposals: dict[int, Proposal] = {}
    ripples: dict[int, Ripple] = {}  # by pad
    cooldowns: dict[str, float] = {}  # folded phrase to when it may be proposed again
    words: list[Word] = []
    last_id: int = 0

    @property
    def ends_at(self) -> float:
        return self.began_at + self.settings.game_seconds

    @property
    def next_begins_at(self) -> float:
        return self.ends_at + self.settings.break_seconds

    @property
    def story(self) -> list[Word]:
        return [word for word in self.words if word.falls_until is None]

    def present_players(self) -> list[Player]:
        return [player for player in self.players.values() if player.is_present]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def require_play(self) -> None:
        if self.status is Status.COOLDOWN:
            raise Refused("This story is finished. The next one starts soon!")
        if self.status is Status.WAITING:
            raise Refused("The story hasn't started yet.")

    def enough(self, fixed: int) -> int:
        """How many votes or flags it takes. Never everybody, since an author has no vote."""
        present = len(self.present_players())
        wanted = fixed or max(min(4, ceil(present / 2)), ceil(present / 5))
        return max(1, min(wanted, present - 1))
