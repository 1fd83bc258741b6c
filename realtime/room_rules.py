"""The commands, state and views that every room has, whatever its game: mostly the moderator's."""

from enum import Enum

from msgspec import Struct, field
from msgspec.structs import astuple

from games.contract import (
    EVERYONE,
    Actor,
    Bar,
    Command,
    End,
    Join,
    Leave,
    Occasion,
    Refused,
    Remark,
    Role,
    StaffCommand,
    Start,
    View,
    Views,
)
from games.text import fold
from realtime.refusals import NotAllowed

REMOVED = "A teacher has taken you out of this room. Ask them to let you back in."
MOST_INCIDENTS = 20


class Watchers(Enum):
    ANYONE = "anyone"
    SCHOOL = "school"
    STAFF = "staff"


class Pause(StaffCommand, frozen=True):
    pass


class Resume(StaffCommand, frozen=True):
    pass


class Mute(StaffCommand, frozen=True):
    player_id: int
    muted: bool = True


class Remove(StaffCommand, frozen=True):
    player_id: int


class Readmit(StaffCommand, frozen=True):
    player_id: int


class SetDoor(StaffCommand, frozen=True):
    """What is left out stays as it is."""

    locked: bool | None = None
    guests: bool | None = None
    listed: bool | None = None
    watchers: Watchers | None = None


class AddBots(StaffCommand, frozen=True):
    """As many as the game is short of, so sending it twice adds no more."""


class RemoveBots(StaffCommand, frozen=True):
    pass


ROOM_COMMANDS = (
    *(Join, Leave, Start, Pause, Resume, End),
    *(Mute, Remove, Readmit, SetDoor, AddBots, RemoveBots),
)


class Door(Struct, frozen=True):
    is_locked: bool = False
    allows_guests: bool = False
    has_had_guests: bool = False
    wants_listing: bool = False
    watchers: Watchers = Watchers.ANYONE

    @property
    def may_be_listed(self) -> bool:
        """The list gives out the code, and a guest needs nothing else."""
        return self.watchers is Watchers.ANYONE and not self.has_had_guests

    @property
    def is_listed(self) -> bool:
        return self.wants_listing and self.may_be_listed

    def after(self, change: SetDoor) -> "Door":
        def either(new: bool | None, old: bool) -> bool:
            return old if new is None else new

        return Door(
            is_locked=either(change.locked, self.is_locked),
            allows_guests=either(change.guests, self.allows_guests),
            has_had_guests=self.has_had_guests or bool(change.guests),
            wants_listing=either(change.listed, self.wants_listing),
            watchers=change.watchers or self.watchers,
        )


class RoomState(Struct):
    occasion: Occasion
    bot_seed: str
    door: Door = field(default_factory=Door)
    is_paused: bool = False
    people: dict[int, Actor] = {}  # those with a seat, apart from bots
    muted_ids: list[int] = []
    barred: dict[int, Bar] = {}
    incidents: list[Remark] = []
    incident_count: int = 0
    bots_made: int = 0


def check_permission(room: RoomState, actor: Actor, command: Command, *, is_seated: bool) -> None:
    if command.staff_only:
        if not actor.is_staff:
            raise NotAllowed("Only a teacher can do that.")
    elif actor.id in room.barred:
        raise NotAllowed(REMOVED)
    elif isinstance(command, Join) and not is_seated:
        _check_door(room, actor)
    elif not is_seated and not isinstance(command, Leave):
        raise NotAllowed("You don't have a seat in this room.")
    elif command.is_speech and actor.id in room.muted_ids:
        raise NotAllowed("A teacher has muted you for now. You can still play.")
    elif command.is_speech:
        _check_for_own_name(actor, command)
    if room.is_paused and not command.works_while_paused:
        raise Refused("The game is paused.")


def _check_for_own_name(actor: Actor, command: Command) -> None:
    for text in (value for value in astuple(command) if isinstance(value, str)):
        if any(name in fold(text[:1000]) for name in actor.private_names):
            raise Refused("Keep your real name secret here. Anyone could be watching!")


def _check_door(room: RoomState, actor: Actor) -> None:
    if room.door.is_locked and not actor.is_staff:
        raise NotAllowed("This room is locked. Ask your teacher to unlock it.")
    if actor.is_guest and not room.door.allows_guests and room.occasion is not Occasion.PRACTICE:
        raise NotAllowed("This room isn't taking guests. Sign in to join it.")


def set_door(room: RoomState, change: SetDoor) -> None:
    if change.guests and room.occasion is not Occasion.CLASS:
        raise Refused("Only a class room can take guests, since the open room's code is public.")
    room.door = room.door.after(change)


def mute(room: RoomState, change: Mute) -> None:
    room.muted_ids = [each for each in room.muted_ids if each != change.player_id]
    if change.muted and change.player_id in room.people:
        room.muted_ids.append(change.player_id)


def bar(room: RoomState, barring: Bar) -> None:
    room.barred[barring.player_id] = barring
    # A guest has only to clear their cookies to be somebody new.
    if room.people[barring.player_id].is_guest:
        room.door = room.door.after(SetDoor(guests=False))


def note_incident(room: RoomState, remark: Remark) -> None:
    room.incidents = [*room.incidents, remark][-MOST_INCIDENTS:]
    room.incident_count += 1


def forget(room: RoomState, player_id: int) -> None:
    room.barred.pop(player_id, None)
    room.incidents = [each for each in room.incidents if each.player_id != player_id]


class Paused(View, frozen=True):
    pass


class RoomControls(View, frozen=True):
    is_paused: bool
    players: int
    incident_count: int


class DoorControls(View, frozen=True):
    door: Door
    may_take_guests: bool


class BotControls(View, frozen=True):
    wanted: int
    playing: int


class Register(View, frozen=True):
    people: tuple[Actor, ...]
    muted_ids: tuple[int, ...]
    barred: tuple[Bar, ...]

    def named_players(self) -> list[int]:
        return [each.id for each in self.people] + [each.player_id for each in self.barred]


class Incidents(View, frozen=True):
    remarks: tuple[Remark, ...]

    def named_players(self) -> list[int]:
        return [n for each in self.remarks for n in (each.player_id, each.reporter_id) if n]


def room_views(room: RoomState) -> Views:
    return {"paused": {EVERYONE: Paused()} if room.is_paused else {}}


def desk_views(room: RoomState, bots: BotControls) -> Views:
    people = tuple(room.people.values())
    for_staff = {
        "controls": RoomControls(room.is_paused, len(people), room.incident_count),
        "door": DoorControls(room.door, room.occasion is Occasion.CLASS),
        "bots": bots,
        "register": Register(people, tuple(room.muted_ids), tuple(room.barred.values())),
        "incidents": Incidents(tuple(room.incidents)),
    }
    return {region: {Role.MODERATOR: view} for region, view in for_staff.items()}
