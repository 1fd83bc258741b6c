"""A room's connections, commands and JSON state."""

import time

import msgspec
from flask import Blueprint, Response, abort, g, request
from flask_sock import Sock
from simple_websocket import Server
from wsproto.utilities import RemoteProtocolError

from blueprints.access import Who, allow, me, visitor
from blueprints.errors import explain
from blueprints.finding import ended_match, record_or_404, running
from blueprints.live_view import live_view
from blueprints.seating import actor_for, check_may_watch, my_seat, my_session_id
from games.contract import MODERATOR, PROJECTOR, SPECTATOR, Refused, Viewer, player_viewer
from realtime.handle import RoomHandle, Seat
from realtime.parsing import command_from_form, command_from_json
from realtime.refusals import Ended
from realtime.room_rules import REMOVED
from realtime.websocket import prepare_handshake, serve_websocket

blueprint = Blueprint("live", __name__)

MOST_AT_ONCE = 100


def _my_viewer(room: RoomHandle) -> Viewer:
    """`?desk` asks for the moderator's view even when they also have a seat."""
    player, seat = visitor(), my_seat(room)
    if player and player.is_staff and (seat is not Seat.TAKEN or "desk" in request.args):
        return MODERATOR
    return player_viewer(player.id) if player and seat is Seat.TAKEN else SPECTATOR


def _my_place(code: str) -> tuple[RoomHandle, Viewer]:
    room = running(record_or_404(code))
    viewer = _my_viewer(room)
    if viewer == SPECTATOR:
        abort(403, REMOVED if my_seat(room) is Seat.BARRED else "Join the room first.")
    return room, viewer


@blueprint.before_request
def admit_socket() -> None:
    """Refuse here, while a refusal can still be HTTP."""
    if request.url_rule and request.url_rule.websocket and request.view_args:
        g.room, g.viewer = _my_place(request.view_args["code"])
        prepare_handshake(request.environ)


@blueprint.errorhandler(RemoteProtocolError)
def bad_handshake(_error: RemoteProtocolError) -> Response:
    return explain("That is not a WebSocket handshake.", 400)


@Sock().route("/ws", bp=blueprint)  # type: ignore[untyped-decorator]
@allow(Who.SIGNED_IN, page=False)
def websocket(ws: Server, code: str) -> None:
    serve_websocket(ws, g.room, actor_for(me()), g.viewer, my_session_id())


@blueprint.get("/events")
@allow(Who.SIGNED_IN, page=False)
def events(code: str) -> Response:
    return live_view(*_my_place(code))


@blueprint.get("/watch/events")
@allow(Who.ANYONE, page=False)
def watch_events(code: str) -> Response:
    room = running(record_or_404(code))
    if my_seat(room) is Seat.TAKEN:
        abort(403, "You are playing in this room, so you can't watch it too.")
    check_may_watch(room.door())
    return live_view(room, SPECTATOR)


@blueprint.get("/projector/events")
@allow(Who.ANYONE, page=False)
def projector_events(code: str) -> Response:
    room = running(record_or_404(code))
    check_may_watch(room.door())
    return live_view(room, PROJECTOR)


@blueprint.post("/do")
@allow(Who.SIGNED_IN, page=False)
def do(code: str) -> Response:
    room = running(record_or_404(code))
    room.submit(actor_for(me()), command_from_form(room.game_type, request.form))
    return Response(status=204)


@blueprint.post("/do-several")
@allow(Who.SIGNED_IN, page=False)
def do_several(code: str) -> Response:
    """For a page without a socket: takes the socket's messages, and gives any refusals."""
    room, reasons = running(record_or_404(code)), []
    for message in request.form.getlist("command")[:MOST_AT_ONCE]:
        try:
            room.submit(actor_for(me()), command_from_json(room.game_type, message))
        except Refused as reason:
            reasons.append(str(reason))
    return Response(msgspec.json.encode(reasons), mimetype="application/json")


@blueprint.get("/state")
@allow(Who.ANYONE, page=False)
def state(code: str) -> Response:
    try:
        room = running(record_or_404(code))
        viewer = _my_viewer(room)
        if viewer == SPECTATOR:
            check_may_watch(room.door())
        summary = room.summary(viewer)
    except Ended:
        match = ended_match(record_or_404(code))
        if not match.game.is_finished(match.state):  # it was stopped, so it has no last state
            raise
        summary = match.summary(SPECTATOR, time.time())
    return Response(msgspec.json.encode(summary), mimetype="application/json")
