"""The pages of a room: for a player, a spectator, a moderator, and someone at the door."""

from contextlib import suppress
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow, me, member, visitor
from blueprints.addresses import address_for_pupils, is_loopback
from blueprints.errors import refusal_status
from blueprints.finding import actor_for, my_seat, record_or_404, running
from blueprints.rooms.summary import summary_page
from games.contract import Join, Leave, Refused, Role
from models.attendance import note_attendance
from models.database import write
from models.rooms import RoomRecord
from realtime.match import REMOVED
from realtime.refusals import Ended
from realtime.room import Seat

blueprint = Blueprint("pages", __name__)


@blueprint.get("")
@allow(Who.SIGNED_IN)
def room_page(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if record.ended_at:
        return summary_page(record)
    seat = my_seat(running(record))
    if seat is Seat.TAKEN:
        return live_page(record, Role.PLAYER)
    if me().is_staff:
        return live_page(record, Role.MODERATOR)
    if me().is_guest and not record.is_private:
        return redirect(url_for("auth.login", next=request.path))
    if seat is Seat.BARRED:
        return render_template("rooms/door.html", room=record, refusal=REMOVED), 403
    return render_template("rooms/door.html", room=record)


@blueprint.post("/join")
@allow(Who.SIGNED_IN)
def join(code: str) -> ResponseReturnValue:
    return take_seat(record_or_404(code))


def take_seat(record: RoomRecord) -> ResponseReturnValue:
    if record.ended_at:
        return summary_page(record), 410
    player = visitor() if record.is_private else member()
    if player:  # otherwise the room's page asks them to sign in
        room = running(record)
        try:
            room.submit(actor_for(player), Join())
        except Refused as refusal:
            page = render_template("rooms/door.html", room=record, refusal=refusal)
            return page, refusal_status(refusal)
        if not record.is_private:
            write(note_attendance, record.id, player.id)
    return redirect(url_for("rooms.pages.room_page", code=record.code))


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
    if my_seat(running(record)) is Seat.TAKEN:
        return redirect(url_for(".room_page", code=record.code))
    return live_page(record, Role.SPECTATOR)


@blueprint.get("/projector")
@allow(Who.ANYONE)
def projector(code: str) -> ResponseReturnValue:
    """It needs no sign-in, so a classroom's own computer can show it."""
    record = record_or_404(code)
    if record.ended_at:
        return summary_page(record, is_projected=True)
    return live_page(record, Role.PROJECTOR)


@blueprint.get("/qr.svg")
@allow(Who.ANYONE, page=False)
def qr_code(code: str) -> Response:
    link = address_for_pupils() + url_for(".room_page", code=record_or_404(code).code)
    svg = segno.make(link, micro=False).svg_inline(omitsize=True, border=2, light="#fff")
    namespaced = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(namespaced, mimetype="image/svg+xml")


def live_page(record: RoomRecord, role: Role) -> str:
    address = address_for_pupils() if role in (Role.MODERATOR, Role.PROJECTOR) else ""
    return render_template(
        f"{record.game}/room.html",
        room=record,
        role=role.value,
        address=address,
        is_unreachable=is_loopback(urlsplit(address).hostname or ""),
    )
