"""Live rooms, and each room's desk."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow
from blueprints.finding import record_or_404
from blueprints.room_lists import room_list
from blueprints.rooms.pages import live_page, page_of_room
from games.contract import Role
from models.rooms import ended_rooms

blueprint = Blueprint("rooms", __name__)


@blueprint.get("/")
@allow(Who.STAFF)
def live_rooms() -> str:
    return room_list("admin/rooms.html", listed_only=False, ended=ended_rooms(30))


@blueprint.get("/rooms/<code>")
@allow(Who.STAFF)
def desk(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if record.ended_at:
        return redirect(page_of_room(record))
    return live_page(record, Role.MODERATOR)
