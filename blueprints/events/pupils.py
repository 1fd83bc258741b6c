"""An event as pupils and onlookers meet it: joining, waiting, and the houses' live scores."""

from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from blueprints.events.desk import desk_page
from blueprints.events.lookup import event_or_404, i_run
from blueprints.rooms.pages import take_seat
from blueprints.shared.access import Who, allow, me, member
from blueprints.shared.fragments import compact
from blueprints.shared.join_address import address_for_pupils, is_unreachable, qr_svg
from blueprints.shared.live_view import live_page_view
from blueprints.shared.room_lookup import directory
from models.database import db, write
from models.rooms.event_results import event_standings
from models.rooms.events import Event, find_entrant, room_of_entrant
from realtime.events.entering import enter, withdraw
from text.messages import _

blueprint = Blueprint("pupils", __name__, url_prefix="/<code>")


@blueprint.app_template_global()
def event_board(event_id: int) -> Markup:
    """The public part, which is also streamed. It names no pupil."""
    event, standings = db.session.get_one(Event, event_id), event_standings(db.session(), event_id)
    template = current_app.jinja_env.get_template("events/board.html")
    return Markup(compact(template.render(event=event, standings=standings)))


@blueprint.get("")
@allow(Who.ANYONE)
def page(code: str) -> ResponseReturnValue:
    event, player = event_or_404(code), member()
    if i_run(event):
        return desk_page(event)
    entrant = find_entrant(db.session(), event.id, player.id) if player else None
    return render_template("events/page.html", event=event, entrant=entrant)


@blueprint.post("/join")
@allow(Who.MEMBER, repeatable=True)
def join(code: str) -> ResponseReturnValue:
    """A waiting page sends this again as the event starts, and is taken to its room."""
    event = event_or_404(code)
    if me().is_staff:
        abort(403, _("An event is for pupils. Staff can watch it."))
    if not find_entrant(db.session(), event.id, me().id):
        write(enter, directory().game(event.game, event.language), event.id, me().id)
    room = room_of_entrant(event.id, me().id)
    return take_seat(room) if room else redirect(url_for(".page", code=event.code))


@blueprint.post("/leave")
@allow(Who.MEMBER, repeatable=True)
def leave(code: str) -> ResponseReturnValue:
    write(withdraw, event_or_404(code).id, me().id)
    return redirect(url_for("lobby.home"))


@blueprint.get("/projector")
@allow(Who.ANYONE)
def projector(code: str) -> str:
    address = address_for_pupils()
    return render_template(
        "events/projector.html",
        event=event_or_404(code),
        address=address,
        is_unreachable=is_unreachable(address),
    )


@blueprint.get("/watch")
@allow(Who.ANYONE)
def watch(code: str) -> str:
    return render_template("events/page.html", event=event_or_404(code), is_watching=True)


@blueprint.get("/qr.svg")
@allow(Who.ANYONE, page=False)
def qr_code(code: str) -> Response:
    link = address_for_pupils() + url_for(".page", code=event_or_404(code).code)
    return Response(qr_svg(link), mimetype="image/svg+xml")


@blueprint.get("/live")
@allow(Who.ANYONE, page=False)
def live(code: str) -> Response:
    event_id = event_or_404(code).id

    def render(app: Flask) -> str:
        with app.app_context():
            return f'<div id="event-board" hx-swap-oob="innerMorph">{event_board(event_id)}</div>'

    return live_page_view(("event", event_id), render)


@blueprint.get("/state")
@allow(Who.ANYONE, page=False)
def state(code: str) -> dict[str, Any]:
    event, player = event_or_404(code), member()
    room = room_of_entrant(event.id, player.id) if player else None
    houses = [
        {"house": each.house.name, "players": each.pupils, "points": each.total, "score": each.each}
        for each in event_standings(db.session(), event.id)
    ]
    return {"status": event.status.value, "room": room and room.code, "houses": houses}
