"""The staff page of the ledger: awarding points, voiding them, and exports."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.accounts.sign_in import next_page
from blueprints.admin.points.award_form import AwardByNameForm
from blueprints.admin.points.ledger_filter import LedgerFilter, sources_of_points, typed_filter
from blueprints.catalogue import CATALOGUE
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.downloads import csv_download
from blueprints.shared.forms import required_text, tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import asked_before, page_of_log
from blueprints.shared.reach import my_reach
from blueprints.shared.room_lookup import tell_room
from games.contract import Refused
from models.database import Rejected
from models.people.class_members import find_classes
from models.people.houses import all_houses
from models.people.players import IS_CURRENT_PUPIL
from models.people.search import find_people, is_called
from models.points.corrections import AlreadyVoided, void
from models.points.ledger import LONGEST_REASON, Points
from models.points.ledger_rows import (
    LEDGER_HEADER,
    TOTALS_HEADER,
    LedgerRow,
    latest_points,
    selected_totals,
    sums_by_house,
    whole_ledger,
)
from models.points.rankings import Standing, cup_standings
from models.school import all_terms
from realtime.rooms.desk_commands import Recount
from text.messages import _, joined, ngettext

blueprint = Blueprint("points", __name__, url_prefix="/points")


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.STAFF)
def ledger() -> ResponseReturnValue:
    form = AwardByNameForm()
    if form.validate_on_submit():
        try:
            form.award()
            return redirect(f"{url_for('.ledger')}?{urlencode(typed_filter())}".rstrip("?"))
        except Rejected as reason:
            form.reject(reason)
    terms = all_terms()
    asked = LedgerFilter.asked_for(terms[0])
    answer = page_or_fragment(
        "admin/points.html",
        "admin/fragments/ledger.html",
        award=form,
        page=page_of_log(partial(latest_points, my_reach(), asked.selection.condition)),
        address=f"{url_for('.ledger')}?{urlencode({**asked.query, 'before': asked_before()})}",
        asked=asked,
        sums=sums_by_house(my_reach(), asked.selection),
        cup=_the_cup(asked),
        houses=all_houses(),
        terms=terms,
        classes=[each.name for each in find_classes(my_reach().covers_class())],
        sources=sources_of_points(),
    )
    return answer, form.status


@blueprint.get("/receivers")
@allow(Who.STAFF)
def receivers() -> str:
    """What the box for a house or a pupil suggests as it is typed in."""
    typed = tidied(request.args.get("to"))
    people = find_people(my_reach(), IS_CURRENT_PUPIL, is_called(typed), count=10) if typed else []
    return render_template("admin/fragments/receivers.html", houses=all_houses(), people=people)


@blueprint.post("/<id:points_id>/void")
@allow(Who.STAFF)
def void_points(points_id: int) -> ResponseReturnValue:
    reason = required_text("reason", LONGEST_REASON)
    back = redirect(next_page(url_for(".ledger")))
    rows = latest_points(my_reach(), Points.id == points_id, 1)
    if not rows:
        raise Rejected(_("There are no such points to void."))
    try:
        room_id = _voiding(rows[0], reason).write(void, points_id, reason)
    except AlreadyVoided:
        flash(_("That had been voided already, so nothing more was changed."))
        return back
    if room_id:
        with suppress(Refused):  # a room that is restarting reads the ledger as it starts
            tell_room(room_id, Recount())
    flash(_("Voided."))
    return back


def _voiding(row: LedgerRow, reason: str) -> Audited:
    points = row.points
    title = CATALOGUE[points.game].game.title if points.game in CATALOGUE else ""
    details = [
        _("House: %(name)s.", name=row.house.name) if row.house else _("House: none."),
        _(
            "Won on %(day)s for “%(what)s”.",
            day=str(points.day),
            what=points.reason_to_show or title,
        ),
        _("Reason: “%(reason)s”.", reason=reason),
    ]
    action = ngettext(
        "Voided %(num)s point (row %(row)s)",
        "Voided %(num)s points (row %(row)s)",
        points.amount,
        row=str(points.id),
    )
    return Audited(action, points.player_id, joined(details))


@blueprint.get("/totals.csv")
@allow(Who.STAFF)
def export_totals() -> Response:
    asked = LedgerFilter.asked_for(None)
    period = asked.period
    Audited(_("Exported the totals")).log()
    rows = ((*row, period) for row in selected_totals(my_reach(), asked.selection))
    return csv_download("points", [*TOTALS_HEADER, "term"], rows)


@blueprint.get("/ledger.csv")
@allow(Who.STAFF)
def export_ledger() -> Response:
    selection = LedgerFilter.asked_for(None).selection
    Audited(_("Exported the ledger")).log()
    return csv_download("ledger", LEDGER_HEADER, whole_ledger(my_reach(), selection))


@blueprint.get("/houses.csv")
@allow(Who.STAFF)
def export_houses() -> Response:
    asked = LedgerFilter.asked_for(None)
    rows = [(each.house.name, each.score, asked.period) for each in _the_cup(asked)]
    return csv_download("house-cup", ["house", "points", "term"], rows)


def _the_cup(asked: LedgerFilter) -> list[Standing]:
    return cup_standings(CATALOGUE, asked.selection.term_id)
