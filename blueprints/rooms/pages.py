"""The pages of a room: for a player, a spectator, a moderator, and someone at the door."""

from contextlib import suppress
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow, me, visitor
from blueprints.addresses import address_for_pupils, is_loopback
from blueprints.catalogue import CATALOGUE
from blueprints.errors import refusal_status
from blueprints.finding import actor_for, ended_match, my_seat, record_or_404, running
from games.contract import Join, Leave, Refused, Role
from models.points import earned_in_room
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
        return _ended(record)
    seat = my_seat(running(record))
    if seat is Seat.TAKEN:
        return live_page(record, Role.PLAYER)
    if me().is_staff:
        return live_page(record, Role.MODERATOR)
    if seat is Seat.BARRED:
        return render_template("rooms/door.html", room=record, refusal=REMOVED), 403
    return render_template("rooms/door.html", room=record)


@blueprint.post("/join")
@allow(Who.SIGNED_IN)
def join(code: str) -> ResponseReturnValue:
    return take_seat(record_or_404(code))


def take_seat(record: RoomRecord) -> ResponseReturnValue:
    if record.ended_at:
        return _ended(record), 410
    if player := visitor():  # otherwise the room's page asks them to sign in
        room = running(record)
        try:
            room.submit(actor_for(player), Join())
        except Refused as refusal:
            page = render_template("rooms/door.html", room=record, refusal=refusal)
            return page, refusal_status(refusal)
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
        return _ended(record)
    if my_seat(running(record)) is Seat.TAKEN:
        return redirect(url_for(".room_page", code=record.code))
    return live_page(record, Role.SPECTATOR)


@blueprint.get("/qr.svg")
@allow(Who.STAFF, page=False)
def qr_code(code: str) -> Response:
    link = address_for_pupils() + url_for(".room_page", code=record_or_404(code).code)
    svg = segno.make(link, micro=False).svg_inline(omitsize=True, border=2, light="#fff")
    namespaced = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(namespaced, mimetype="image/svg+xml")


def live_page(record: RoomRecord, role: Role) -> str:
    address = address_for_pupils() if role is Role.MODERATOR else ""
    return render_template(
        f"{record.game}/room.html",
        room=record,
        role=role.value,
        address=address,
        is_unreachable=is_loopback(urlsplit(address).hostname or ""),
    )


def _ended(record: RoomRecord) -> str:
    player = visitor()
    earned = earned_in_room(record.id, player.id) if player else 0
    context = CATALOGUE[record.game].ending(record, ended_match(record))
    return render_template(f"{record.game}/ended.html", room=record, earned=earned, **context)
