"""Who takes part in a room: an actor sends commands, and a viewer is shown a page."""

from enum import Enum, StrEnum

from msgspec import Struct


class Look(Struct, frozen=True, omit_defaults=True):
    """The id of the item that a player has in each slot. Views show it, and no rule reads it."""

    head: str = "head-1"
    hat: str = "hard-hat"
    face: str = "bare-face"
    outfit: str = "dungarees"
    drill: str = "digger"
    mallet: str = "toy-mallet"
    pad: str = "lily-pad"


PLAIN_LOOK = Look()


class Actor(Struct, frozen=True):
    id: int
    nickname: str
    is_staff: bool = False
    is_guest: bool = False
    is_muted: bool = False
    # Their own full name and the like, folded, which they may not type for others. Never saved.
    private_names: tuple[str, ...] = ()
    house: tuple[int, str] | None = None  # its id and its name
    is_slower: bool = False  # staff have given them more time, where that affects nobody else
    look: Look = PLAIN_LOOK


def is_bot(player_id: int) -> bool:
    return player_id < 0


class Occasion(Enum):
    OPEN = "open"  # it starts by itself
    CLASS = "class"  # it waits for its moderator's Start
    PRACTICE = "practice"  # one person and bots, for no points
    FRIENDS = "friends"  # it waits for a pupil's Start, and is then given the bots that it wants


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
