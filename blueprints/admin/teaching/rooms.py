"""The staff's list of live and past rooms, each room's desk, and deleting what a room kept."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.accounts.password_check import unlock_code
from blueprints.accounts.sign_in import next_page
from blueprints.lobby.room_lists import room_list
from blueprints.rooms.pages import live_page, page_of_room
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.reach import my_reach, require_the_whole_school
from blueprints.shared.room_lookup import directory, has_ended, record_or_404, tell_room
from games.contract import Role
from models.people.login_failures import people_locked_out
from models.people.players import Player
from models.rooms.lessons import not_arrived
from models.rooms.records import RoomKind, RoomRecord, ended_rooms, is_within_reach, live_room_ids
from models.rooms.saved_work import numbered, take_down
from models.school import change_school
from realtime.rooms.desk_commands import TakeDown
from text.messages import _

blueprint = Blueprint("rooms", __name__)


@blueprint.get("/")
@allow(Who.STAFF)
def live_rooms() -> str:
    mine = is_within_reach(my_reach())
    lessons = mine & RoomRecord.event_id.is_(None)  # an event's are on its own desk
    past, of_friends = ended_rooms(lessons, 30), ended_rooms(mine, 30, [RoomKind.FRIENDS])
    return room_list("admin/rooms.html", mine, for_staff=True, past=past, of_friends=of_friends)


@blueprint.post("/friends-rooms")
@allow(Who.STAFF)
def switch_friends_rooms() -> ResponseReturnValue:
    """Housekeeping ends those that are live, in whichever process runs them."""
    require_the_whole_school()
    switch, back = request.form.get("switch"), url_for(".live_rooms")
    if switch not in ("on", "off"):
        abort(400, _("Say whether friends' rooms are to be on or off."))
    if switch == "off" and live_room_ids(RoomKind.FRIENDS):
        ending = _("The friends' rooms that are open will end now. Their points are kept.")
        ask_first(_("Turn friends' rooms off?"), [ending], button=_("Turn them off"), back=back)
    action = _("Turned friends' rooms on") if switch == "on" else _("Turned friends' rooms off")
    Audited(action).write(change_school, friends_rooms=switch == "on")
    flash(_("Friends' rooms are on.") if switch == "on" else _("Friends' rooms are off."))
    return redirect(back)


@blueprint.app_template_global()
def locked_out() -> list[tuple[Player, str]]:
    return [(person, unlock_code(person.username)) for person in people_locked_out(my_reach())]


@blueprint.get("/rooms/<code>")
@allow(Who.STAFF)
def desk(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if has_ended(record):
        return redirect(page_of_room(record))
    return live_page(record, Role.MODERATOR)


@blueprint.get("/rooms/<code>/not-arrived")
@allow(Who.STAFF)
def absent(code: str) -> str:
    """A teacher who has lost the class keeps the room that they opened, but not its register."""
    record = record_or_404(code)
    if not (record.class_id and my_reach().has_class(record.class_id)):
        return ""
    pupils = not_arrived(record.id, record.class_id)
    return render_template("rooms/not_arrived.html", room=record, pupils=pupils)


@blueprint.post("/rooms/<code>/take-down/<id:number>")
@allow(Who.STAFF)
def take_down_work(code: str, number: int) -> ResponseReturnValue:
    record = record_or_404(code)
    action = _(
        "Room %(code)s: deleted what was kept of round %(round)s", code=record.code, round=number
    )
    tell_room(record.id, TakeDown(number))  # first, or the room could keep it again
    Audited(action).write(take_down, numbered(record.id, number), directory().without_the_work)
    flash(_("Deleted. Any points that it earned stay, unless you void them."))
    # Back to the same page, which may be on a projector.
    return redirect(next_page(url_for("rooms.summary.so_far", code=record.code)))
