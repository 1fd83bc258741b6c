"""Zibbit's view classes. Only the staff's name an author."""

from msgspec import Struct

from games.contract import Feed, Look, View
from games.zibbit.state import Act, Phrase, Status


class Timer(View, frozen=True):
    status: Status
    round: int
    began_at: float
    ends_at: float
    next_begins_at: float


class Needs(View, frozen=True):
    status: Status
    players: int
    players_missing: int
    votes: int
    flags: int
    is_for_friends: bool


class Favourite(Struct, frozen=True):
    text: str
    word_ids: tuple[int, ...]
    design: str  # its author's lily pad


class Bank(View, frozen=True):
    """What is said in place of the pond between stories."""

    status: Status
    players_missing: int
    words: int
    players: int
    was_taken_down: bool
    act: Act | None
    reading: tuple[float, float]  # when it begins and ends
    voted: int
    favourites: tuple[Favourite, ...]
    favourite_votes: int


class Writer(Struct, frozen=True):
    id: int
    nickname: str
    look: Look


class Writers(Feed, frozen=True):
    """Writers on their own lily pads, between stories."""

    entries: tuple[Writer, ...]


class Spot(Struct, frozen=True):
    column: int
    row: int
    cells: int


class Pad(View, frozen=True):
    """Each is a region of its own, so that a vote sends one pad and moves no other."""

    id: int
    phrase: str
    votes: int
    votes_needed: int
    decay_seconds: float
    expires_at: float
    still_until: float
    spot: Spot


class StaffPad(View, frozen=True):
    pad: Pad
    author_id: int

    def named_players(self) -> list[int]:
        return [self.author_id]


class Challenges(View, frozen=True):
    # Each with its other side, and whether it is used.
    words: tuple[tuple[str, str | None, bool], ...]
    bonus: int


class Hop(View, frozen=True):
    phrase: str
    design: str
    spot: Spot


class StoryWord(Struct, frozen=True):
    id: int
    text: str
    flags: int
    is_sliced: bool
    author_id: int | None
    opens_a_line: bool
    closes_a_line: bool
    clings: bool  # to the word before it, with no space between
    leans: bool  # on the word after it, in the same way


class Story(Feed, frozen=True):
    entries: tuple[StoryWord, ...]
    is_patched = True


class StaffStory(Story, frozen=True):
    def named_players(self) -> list[int]:
        return [word.author_id for word in self.entries if word.author_id]


class Me(View, frozen=True):
    nickname: str
    points: int
    words: int
    word_ids: tuple[int, ...]
    proposal_ids: tuple[int, ...]
    voted_ids: tuple[int, ...]
    flagged_ids: tuple[int, ...]
    is_held: bool
    reports_made: int
    phrases_turned_down: int
    look: Look
    favoured_ids: tuple[int, ...]
    wrote_the_favourite: bool
    word_limit: int | None  # if it kept some of my words from being paid for


class HeldPhrases(View, frozen=True):
    phrases: tuple[Phrase, ...]

    def named_players(self) -> list[int]:
        return [each.author_id for each in self.phrases]


class Desk(View, frozen=True):
    status: Status
    can_start: bool
    holds_phrases: bool
