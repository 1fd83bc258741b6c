"""From a code or a game to its room."""

from typing import Any

from flask import abort, current_app

from blueprints.access import visitor
from games.contract import Game, Occasion
from models.database import db, write
from models.rooms import (
    RoomKind,
    RoomRecord,
    ensure_sole_room,
    find_room,
    find_sole_room,
    stored_snapshot,
)
from realtime.directory import RoomDirectory
from realtime.handle import RoomHandle
from realtime.match import Match
from realtime.refusals import Ended
from realtime.room_rules import Door

NO_SUCH_ROOM = "No room has that code. Check each letter and try again."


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
