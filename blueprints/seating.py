"""Who the visitor is to a room: their seat, or whether they may watch."""

from flask import abort

from blueprints.access import member, visitor
from games.contract import Actor
from games.text import fold
from models.players import Player
from realtime.handle import RoomHandle, Seat
from realtime.room_rules import Door, Watchers

SHORTEST_PRIVATE_NAME = 6


def actor_for(player: Player) -> Actor:
    # A first name or a plain username may be an everyday word, so those cannot be kept back.
    names = [player.real_name] if player.given_name and player.family_name else []
    names += [] if player.username.isalpha() else [player.username]
    private_names = tuple(name for name in map(fold, names) if len(name) >= SHORTEST_PRIVATE_NAME)
    return Actor(
        player.id, player.nickname, player.is_staff, player.is_guest, private_names=private_names
    )


def my_seat(room: RoomHandle) -> Seat:
    player = visitor()
    return room.seat_of(player.id) if player else Seat.NONE


def my_session_id() -> str:
    player = visitor()
    return player.get_id() if player else ""


def check_may_watch(door: Door) -> None:
    player = member()
    if door.watchers is Watchers.SCHOOL and player is None:
        abort(403, "Sign in to watch this room.")
    if door.watchers is Watchers.STAFF and not (player and player.is_staff):
        abort(403, "This room isn't open to spectators.")
