"""What staff do with an event: open it, run it from one desk, and pay its prizes."""

import msgspec
from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace
from wtforms.validators import NumberRange, Optional

from blueprints.catalogue import plugin_or_404
from blueprints.events.lookup import my_event_or_404
from blueprints.lobby.class_rooms import settings_form
from blueprints.lobby.setups import (
    as_posted,
    at_the_pace,
    describe_setup,
    is_ticked,
    posted_settings,
)
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import Form, WholeNumberField
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.join_address import address_for_pupils, is_unreachable
from blueprints.shared.language import new_room_language
from blueprints.shared.reach import my_reach
from blueprints.shared.room_lookup import directory
from models.database import Rejected, db
from models.rooms import event_results as results
from models.rooms.events import Event, add_event, is_run_by, latest_events, live_snapshots, rooms_of
from realtime.events.running import STEPS, bring_rooms_into_step, seconds_left, take_step
from realtime.refusals import Malformed
from realtime.rooms import incidents
from realtime.rooms.audit_wording import command_in_words
from realtime.rooms.snapshots import room_state_in
from text.messages import _, joined, pgettext

blueprint = Blueprint("desk", __name__)

MOST_LISTED = 30
MOST_ALERTS = 20
_PRIZE = [Optional(), NumberRange(0, 10_000)]


class PrizeForm(Form):
    first = WholeNumberField(pgettext("prize", "First"), _PRIZE)
    second = WholeNumberField(pgettext("prize", "Second"), _PRIZE)
    third = WholeNumberField(pgettext("prize", "Third"), _PRIZE)


@blueprint.get("")
@allow(Who.STAFF)
def every_event() -> str:
    events = latest_events(is_run_by(my_reach()), MOST_LISTED)
    return render_template("events/list.html", events=events)


@blueprint.get("/new/<game>")
@allow(Who.STAFF)
def event_form(game: str) -> str:
    return settings_form(plugin_or_404(game).game, None, {}, is_event=True)


@blueprint.post("")
@allow(Who.STAFF)
def open_event() -> ResponseReturnValue:
    plugin = plugin_or_404(request.form.get("game", ""))
    game = plugin.game
    try:
        settings, posted = posted_settings(plugin)
    except Malformed as problem:
        return settings_form(game, None, as_posted(), str(problem), is_event=True), 400
    settings = replace(settings, **game.event_settings)
    settings, pace = at_the_pace(game, settings, is_slower=is_ticked("slower"))
    unused = ("guests", "listed", *game.event_settings)
    setup = {name: text for name, text in posted.items() if name not in unused}
    details = joined(describe_setup(game.name, setup), "; ")
    event = Audited(_("Opened an event of %(game)s", game=game.title), details=details).write(
        add_event,
        host_id=me().id,
        game=game.name,
        language=new_room_language(),
        settings=msgspec.json.encode(settings).decode(),
        pace=pace,
        setup=setup,
    )
    return redirect(url_for("events.pupils.page", code=event.code))


def desk_page(event: Event, prizes: PrizeForm | None = None) -> str:
    kinds, address = [each.value for each in incidents.KINDS], address_for_pupils()
    rooms = rooms_of(db.session(), event.id)
    return page_or_fragment(
        "events/desk.html",
        "events/fragments/desk.html",
        event=event,
        seconds_left=seconds_left(directory(), event, rooms),
        address=address,
        is_unreachable=is_unreachable(address),
        standings=results.event_standings(db.session(), event.id),
        rooms=rooms,
        states={room: room_state_in(saved) for room, saved in live_snapshots(event.id).items()},
        entrants=results.entrants_by_room(event.id),
        alerts=results.alerts_in(event.id, kinds),
        latest_alerts=results.latest_alerts(event.id, kinds, MOST_ALERTS),
        with_a_concern=results.rooms_with_a_concern(event.id),
        paid=results.prizes_paid(event.id) if event.prizes else [],
        prizes=prizes or PrizeForm(formdata=None, first=100, second=50, third=25),
    )


@blueprint.post("/<code>/do")
@allow(Who.STAFF, page=False, repeatable=True)
def do(code: str) -> Response:
    event, step = my_event_or_404(code), request.form.get("do", "")
    if step not in STEPS:
        abort(400, _("An event can be sent start, pause, resume or end."))
    event_id, game = event.id, directory().game(event.game, event.language)
    action = _("Event %(code)s: %(action)s", code=event.code, action=command_in_words(step))
    Audited(action).write(take_step, game, event_id, step)
    bring_rooms_into_step(directory(), event_id)
    return Response(status=204)


@blueprint.post("/<code>/prizes")
@allow(Who.STAFF)
def pay_prizes(code: str) -> ResponseReturnValue:
    event, form = my_event_or_404(code), PrizeForm()
    if event.ended_at is None:
        raise Rejected(_("End the event first."))
    if form.validate_on_submit():
        prizes = [each.data or 0 for each in (form.first, form.second, form.third)]
        paying = Audited(
            _("Event %(code)s: paid the prizes", code=event.code),
            details=", ".join(map(str, prizes)),
        )
        try:
            title = plugin_or_404(event.game).game.title
            paying.write(results.pay_prizes, event.id, prizes, title, me().id)
            flash(_("The prizes are paid."))
            return redirect(url_for("events.pupils.page", code=event.code))
        except Rejected as reason:
            form.reject(reason)
    return desk_page(my_event_or_404(code), form), 400
