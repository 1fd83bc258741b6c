"""The saved state of a room of Zibbit."""

from enum import Enum
from functools import lru_cache
from math import ceil

from msgspec import Struct, field

from games.contract import PLAIN_LOOK, Look, Refused
from games.dice import Dice
from games.questions.deck import Deck
from games.questions.question import Question
from games.text import fold
from games.zibbit.settings import Settings
from text.languages import ENGLISH
from text.messages import _


class Status(Enum):
    WAITING = "WAITING"
    IN_PLAY = "IN_PLAY"
    COOLDOWN = "COOLDOWN"


class Act(Enum):
    """The parts of a break."""

    READING = "reading"
    VOTING = "voting"
    RESULT = "result"


class Player(Struct):
    id: int
    nickname: str
    away_since: float | None
    is_present: bool = True
    points: int = 0
    reports_made: int = 0
    phrases_turned_down: int = 0
    look: Look = PLAIN_LOOK


class Phrase(Struct, frozen=True):
    """One that is not on the pond: it is held for the teacher, or is remembered for a report."""

    id: int
    author_id: int
    text: str


class Proposal(Struct):
    id: int
    author_id: int
    phrase: str
    pad: int  # its region of the page, and its place on a phone, for as long as it lives
    expires_at: float
    still_until: float = 0
    voter_ids: list[int] = []
    cells: tuple[int, ...] = ()  # what it covers of a wide pond; see pond.py


class Ripple(Struct):
    """A pad that has just been left. It rests, so that a late tap lands on nothing."""

    proposal_id: int
    phrase: str
    was_accepted: bool
    until: float
    cells: tuple[int, ...] = ()
    design: str = PLAIN_LOOK.pad


class Word(Struct):
    id: int
    text: str
    author_id: int | None  # none in the opening line
    flagger_ids: list[int] = []
    # A sliced word is out of the story, but holds its place until it has been seen to fall.
    falls_until: float | None = None
    line: int = 0  # the id of the first word of the phrase that it came in

    @property
    def counts(self) -> bool:
        """As a word that somebody wrote, and so as a point. Punctuation alone does not."""
        return self.author_id is not None and _has_letters(self.text)


@lru_cache(maxsize=4096)  # every view of a story asks about every word
def _has_letters(text: str) -> bool:
    return bool(fold(text))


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
    taken_down_round: int | None = None
    held: dict[int, Phrase] = {}
    recent: list[Phrase] = []
    reports: list[str] = []  # who has reported what in this story
    dice: Dice = field(default_factory=lambda: Dice(0))
    deck: Deck = field(default_factory=Deck)
    challenges: list[Question] = []
    is_for_friends: bool = False
    act: Act = Act.RESULT
    reading_seconds: float = 0
    line_votes: dict[int, int] = {}  # by voter
    favourite_lines: list[int] = []
    favourite_votes: int = 0
    backers: dict[int, list[int]] = {}  # by author, who has voted their phrases into this story
    word_limits: dict[int, int] = {}  # of the story that has just ended; see pay.py
    language: str = ENGLISH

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

    def count_present(self, player_ids: list[int]) -> int:
        """Those who are away lower what is enough, so their votes and flags wait for them."""
        return sum(each in self.players and self.players[each].is_present for each in player_ids)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def require_play(self) -> None:
        if self.status is Status.COOLDOWN:
            raise Refused(_("This story is finished. The next one starts soon!"))
        if self.status is Status.WAITING:
            raise Refused(_("The story hasn't started yet."))

    def enough(self, fixed: int) -> int:
        """How many votes or flags it takes. Never everybody, since an author has no vote."""
        present = len(self.present_players())
        wanted = fixed or max(min(4, ceil(present / 2)), ceil(present / 5))
        return max(1, min(wanted, present - 1))
