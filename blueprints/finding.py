"""From a code or a game to its room, and from the visitor to their place in it."""

from typing import Any

import htmx_flask
import msgspec
from flask import abort, current_app, render_template
from msgspec import Struct

from blueprints.access import member, visitor
from blueprints.front import Front
from games.contract import Actor, Game, Occasion
from games.text import fold
from models.database import db, write
from models.players import Player
from models.rooms import (
    RoomKind,
    RoomRecord,
    ensure_sole_room,
    find_room,
    find_sole_room,
    live_rooms,
    stored_snapshot,
)
from models.school import the_school
from realtime.directory import RoomDirectory
from realtime.handle import RoomHandle, Seat
from realtime.match import Match
from realtime.refusals import Ended
from realtime.room_rules import Door, Watchers

NO_SUCH_ROOM = "No room has that code. Check each letter and try again."
SHORTEST_PRIVATE_NAME = 6


def directory() -> RoomDirectory:
    rooms: RoomDirectory = current_app.extensions["rooms"]
    return rooms


def record_or_404(code: str, game: str | None = None) -> RoomRecord:
    """A private room is there for its host alone."""
    record, player = find_room(code), visitor()
    is_hidden = record and record.is_private and record.host_id != (player and player.id)
    if record is None or is_hidden or game not in (None, record.game):
        abort(404, NO_SUCH_ROOM)
    return record


def ended_match(record: RoomRecord) -> Match:
    return directory().stored_match(record.game, stored_snapshot(record.id), record.room_time)


def school_settings(front: Front) -> Struct:
    assert front.school_settings_type, f"{front.game.name} has none"
    stored = the_school().game_settings.get(front.game.name, {})
    return msgspec.convert(stored, front.school_settings_type)


def running(record: RoomRecord) -> RoomHandle:
    if record.ended_at:
        raise Ended
    db.session.close()  # the room may keep us waiting, or the request may be a stream
    return directory().room(record.id)


def open_room(game: type[Game[Any]]) -> RoomRecord:
    if record := find_sole_room(db.session(), RoomKind.OPEN, game.name, None):
        return record
    snapshot = directory().new_snapshot(
        game.name, game.settings_type(), Occasion.OPEN, Door(wants_listing=True)
    )
    return write(ensure_sole_room, RoomKind.OPEN, game.name, None, snapshot)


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


def room_list(template: str, *, listed_only: bool, **context: object) -> str:
    """A page that lists rooms, or only its list when htmx asks for a fresh one."""
    rooms = live_rooms(listed_only=listed_only)
    template = "rooms/list.html" if htmx_flask.request.htmx else template
    return render_template(template, rooms=rooms, for_staff=not listed_only, **context)
