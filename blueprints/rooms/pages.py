"""The pages of a room: for a player, a spectator, a moderator, and someone at the door."""

from contextlib import suppress

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow, me, member, visitor
from blueprints.addresses import address_for_pupils, is_unreachable, qr_svg
from blueprints.errors import refusal_status
from blueprints.finding import record_or_404, running
from blueprints.guests import visitor_or_new_guest
from blueprints.rooms.summary import summary_page
from blueprints.seating import actor_for, check_may_watch, my_seat
from games.contract import Join, Leave, Refused, Role
from models.attendance import note_attendance
from models.database import utc_now, write
from models.rooms import RoomKind, RoomRecord
from models.school import the_school
from realtime.handle import Seat
from realtime.refusals import Ended
from realtime.room_rules import REMOVED

blueprint = Blueprint("pages", __name__)


def page_of_room(record: RoomRecord) -> str:
    return url_for("rooms.pages.room_page", code=record.code)


@blueprint.get("")
@allow(Who.ANYONE)
def room_page(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if record.ended_at:
        return summary_page(record)
    if record.awaits_its_player:
        return live_page(record, Role.PLAYER)
    room, player = running(record), member()
    seat = my_seat(room)
    if seat is Seat.TAKEN:
        return live_page(record, Role.PLAYER)
    if player and player.is_staff:
        return live_page(record, Role.MODERATOR)
    if seat is Seat.BARRED:
        return render_template("rooms/door.html", room=record, refusal=REMOVED), 403
    if not (player or record.is_private or room.door().allows_guests):
        return redirect(url_for("auth.login", next=page_of_room(record)))
    return render_template("rooms/door.html", room=record)


@blueprint.post("/join")
@allow(Who.ANYONE)
def join(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if not (visitor() or record.ended_at) and running(record).door().allows_guests:
        visitor_or_new_guest()
    return take_seat(record)


def take_seat(record: RoomRecord) -> ResponseReturnValue:
    if record.ended_at:
        return summary_page(record), 410
    # Somebody who is not signed in is asked who they are by the room's page.
    if (player := visitor()) and not record.awaits_its_player:
        if record.kind is RoomKind.OPEN:
            check_opening_hours()
        room = running(record)
        try:
            room.submit(actor_for(player), Join())
        except Refused as refusal:
            page = render_template("rooms/door.html", room=record, refusal=refusal)
            return page, refusal_status(refusal)
        if not record.is_private:
            write(note_attendance, record.id, player.id)
    return redirect(page_of_room(record))


def check_opening_hours() -> None:
    if not the_school().is_open_at(utc_now()):
        raise Refused("The open rooms are closed just now. You can still practise!")


@blueprint.post("/leave")
@allow(Who.SIGNED_IN)
def leave(code: str) -> ResponseReturnValue:
    with suppress(Ended):
        running(record_or_404(code)).submit(actor_for(me()), Leave())
    return redirect(url_for("lobby.home"))


@blueprint.get("/watch")
@allow(Who.ANYONE)
def watch(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if record.ended_at:
        return summary_page(record)
    room = running(record)
    if my_seat(room) is Seat.TAKEN:
        return redirect(page_of_room(record))
    check_may_watch(room.door())
    return live_page(record, Role.SPECTATOR)


@blueprint.get("/projector")
@allow(Who.ANYONE)
def projector(code: str) -> ResponseReturnValue:
    """Like the spectator page it needs no sign-in, so a classroom's own computer can show it."""
    record = record_or_404(code)
    if record.ended_at:
        return summary_page(record, is_projected=True)
    check_may_watch(running(record).door())
    return live_page(record, Role.PROJECTOR)


@blueprint.get("/qr.svg")
@allow(Who.ANYONE, page=False)
def qr_code(code: str) -> Response:
    link = address_for_pupils() + page_of_room(record_or_404(code))
    return Response(qr_svg(link), mimetype="image/svg+xml")


def live_page(record: RoomRecord, role: Role) -> str:
    address = address_for_pupils() if role in (Role.MODERATOR, Role.PROJECTOR) else ""
    return render_template(
        f"{record.game}/room.html",
        room=record,
        role=role.value,
        address=address,
        is_unreachable=is_unreachable(address),
    )
