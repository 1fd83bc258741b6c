"""The commands, state and views that every room has, whatever its game."""

from msgspec import Struct

from games.contract import Bar, End, Join, Leave, Occasion, StaffCommand, Start, View


class Pause(StaffCommand, frozen=True):
    pass


class Resume(StaffCommand, frozen=True):
    pass


class Readmit(StaffCommand, frozen=True):
    player_id: int


class AddBots(StaffCommand, frozen=True):
    """As many as the game is short of, so sending it twice adds no more."""


class RemoveBots(StaffCommand, frozen=True):
    pass


ROOM_COMMANDS = (Join, Leave, Start, Pause, Resume, End, Readmit, AddBots, RemoveBots)


class RoomState(Struct):
    occasion: Occasion
    bot_seed: str
    is_paused: bool = False
    barred: dict[int, Bar] = {}
    bots_made: int = 0


class Paused(View, frozen=True):
    pass


class RoomControls(View, frozen=True):
    is_paused: bool
    players: int


class BotControls(View, frozen=True):
    wanted: int
    playing: int


class BarredList(View, frozen=True):
    barred: tuple[Bar, ...]
