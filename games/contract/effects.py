"""Effects, which a rule returns for the engine to carry out, such as paying points."""

from enum import Enum

from msgspec import Struct


class Award(Struct, frozen=True):
    """Points for the ledger. A cause is paid once in a room, however often it is awarded."""

    player_id: int
    amount: int
    cause: str
    # The cause of an earlier award, if this takes some of it back. It takes no more than is left.
    corrects: str = ""
    # For points won in a mode with questions: how long an answer takes there, if a sum takes 1.
    effort: float = 0


class Signal(Struct, frozen=True):
    """One line, not HTML, for every browser in the room at once."""

    text: str


class Bar(Struct, frozen=True):
    """Keep this player out of the room until a moderator readmits them."""

    player_id: int
    nickname: str
    is_by_host: bool = False  # of a friends' room, who may then readmit them too


class Badge(Struct, frozen=True):
    """Its picture is the symbol of this id in static/<game>/badges.svg."""

    id: str
    title: str
    feat: str  # how to win it


class Feat(Struct, frozen=True):
    """A player has done what wins a badge. Doing it again changes nothing."""

    player_id: int
    badge: Badge


class Keep(Struct, frozen=True):
    """Something to read again after the room has moved on. It replaces one of the same number."""

    number: int
    content: Struct
    player_ids: tuple[int, ...]  # those who may look it up


class LogKind(Enum):
    SAID = "said"
    GUESSED = "guessed"
    HELD = "held"  # for a moderator to let through
    UNKIND = "unkind"  # the engine marks what was said or guessed so
    BLOCKED = "blocked"
    REPORTED = "reported"
    FARMED = "farmed"  # its text is ours, and says why a player was paid less


class LogEntry(Struct, frozen=True):
    """For the log that staff can read."""

    kind: LogKind
    player_id: int
    text: str
    drawing: str = ""
    reporter_id: int | None = None
    seen_by: tuple[int, ...] = ()  # the players whom it was shown to, unless that was all of them


class Answered(Struct, frozen=True):
    """One answer to one question, for the picture of who needs help."""

    player_id: int | None  # none for a team's, which is never one child's mistake
    topic: str
    key: str
    label: str
    is_right: bool
    given: str = ""  # if it was wrong
    seconds: float | None = None  # where the time says how well it is known
    need: float | None = None  # in the player's own deck, afterwards


class Recall(Struct, frozen=True):
    """Asks what a player has needed on earlier days. `note_needs` is given the answer."""

    player_id: int
    topics: tuple[str, ...]


class Aside(Struct, frozen=True):
    """A change to this player's `own_views`. If it has no other effect, the rest of the room may
    see it a little later, and the engine is spared building everybody's views for each move."""

    player_id: int


Effect = Aside | Award | Signal | Bar | Feat | Keep | LogEntry | Answered | Recall
