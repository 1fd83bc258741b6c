"""What a game must offer, and all that the room engine knows about it.

Every game keeps these invariants, which tests/games/test_contract.py checks:

- Time is an argument and the random seed is in the state, so the same calls give the same state.
- A refused command changes nothing.
- `advance` at the deadline moves the deadline on.
- The state survives a round trip through JSON.
- A view holds only what its audience may know.
- A player has gone once they have no seat, however that came about. What they left undecided, such
  as a vote, no longer counts. After `Forget`, nothing names or quotes them.
"""

from games.contract.commands import (
    Blocked,
    Command,
    Connect,
    Drop,
    End,
    Forget,
    Join,
    Leave,
    Refused,
    RoundCommand,
    SeatCommand,
    StaffCommand,
    Start,
    refuse_if_full,
    refuse_if_stale,
    snake_case,
)
from games.contract.effects import (
    Answered,
    Aside,
    Award,
    Badge,
    Bar,
    Effect,
    Feat,
    Keep,
    LogEntry,
    LogKind,
    Recall,
    Signal,
)
from games.contract.game import Bot, Game, Standing, StateT, TextFilter, Turn
from games.contract.people import (
    MODERATOR,
    PLAIN_LOOK,
    PROJECTOR,
    SPECTATOR,
    Actor,
    Look,
    Occasion,
    Role,
    Viewer,
    is_bot,
    player_viewer,
)
from games.contract.views import EVERYONE, Audience, Entry, Feed, View, Views

# The names that release 0.1.0 gave these.
Remark, RemarkKind = LogEntry, LogKind

__all__ = [
    "EVERYONE",
    "MODERATOR",
    "PLAIN_LOOK",
    "PROJECTOR",
    "SPECTATOR",
    "Actor",
    "Answered",
    "Aside",
    "Audience",
    "Award",
    "Badge",
    "Bar",
    "Blocked",
    "Bot",
    "Command",
    "Connect",
    "Drop",
    "Effect",
    "End",
    "Entry",
    "Feat",
    "Feed",
    "Forget",
    "Game",
    "Join",
    "Keep",
    "Leave",
    "LogEntry",
    "LogKind",
    "Look",
    "Occasion",
    "Recall",
    "Refused",
    "Remark",
    "RemarkKind",
    "Role",
    "RoundCommand",
    "SeatCommand",
    "Signal",
    "StaffCommand",
    "Standing",
    "Start",
    "StateT",
    "TextFilter",
    "Turn",
    "View",
    "Viewer",
    "Views",
    "is_bot",
    "player_viewer",
    "refuse_if_full",
    "refuse_if_stale",
    "snake_case",
]
