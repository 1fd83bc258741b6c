"""The ledger: awarding, voiding, starting a term, and exports."""

from collections.abc import Iterator

import gevent
from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField
from wtforms.validators import DataRequired, InputRequired, Length, NumberRange

from blueprints.access import Who, allow
from blueprints.admin.paging import page_of
from blueprints.auditing import Audited
from blueprints.downloads import csv_download
from blueprints.forms import Form, tidied
from models.corrections import award, latest_points, ledger_pages, void
from models.database import Rejected, db
from models.houses import all_houses, house_named
from models.players import find_player
from models.points import EXPORT_HEADER, LONGEST_REASON, totals_for_export
from models.school import LONGEST_NAME, current_term, start_term

blueprint = Blueprint("points", __name__, url_prefix="/points")


class AwardForm(Form):
    to = StringField("House, or a pupil’s username", [DataRequired("Say who.")], filters=[tidied])
    amount = IntegerField("Points", [InputRequired("Say how many."), NumberRange(-10_000, 10_000)])
    reason = StringField(
        "Reason", [DataRequired("Give a reason."), Length(max=LONGEST_REASON)], filters=[tidied]
    )


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.STAFF)
def ledger() -> ResponseReturnValue:
    form = AwardForm()
    if form.validate_on_submit():
        try:
            player_id, house_id = _receiver(form.to.data or "")
            awarding = Audited(f"Awarded {form.amount.data} points", player_id)
            awarding.write(
                award, player_id, house_id, form.amount.data or 0, form.reason.data or ""
            )
            flash("Awarded.")
            return redirect(url_for(".ledger"))
        except Rejected as reason:
            form.reject(reason)
    context = {"form": form, "houses": all_houses(), "term": current_term(db.session())}
    return render_template("admin/points.html", page=page_of(latest_points), **context), form.status


def _receiver(name: str) -> tuple[int | None, int | None]:
    """A house comes first, so that no pupil can catch its points by choosing its name."""
    try:
        return None, house_named(db.session(), name).id
    except Rejected:
        player = find_player(db.session(), name)
        if player is None or player.is_guest:
            raise Rejected(f"There is no house or pupil called “{name}”.") from None
        return player.id, player.house_id


def _required_text(field: str, longest: int) -> str:
    text = tidied(request.form.get(field))
    if not 0 < len(text) <= longest:
        raise Rejected(f"Give a {field} of up to {longest} characters.")
    return text


@blueprint.post("/<id:points_id>/void")
@allow(Who.STAFF)
def void_points(points_id: int) -> ResponseReturnValue:
    reason = _required_text("reason", LONGEST_REASON)
    Audited(f"Voided row {points_id} of the ledger").write(void, points_id, reason)
    flash("Voided.")
    return redirect(url_for(".ledger"))


@blueprint.post("/term")
@allow(Who.ADMIN)
def new_term() -> ResponseReturnValue:
    name = _required_text("name", LONGEST_NAME)
    Audited(f"Started the term “{name}”").write(start_term, name)
    flash(f"{name} has begun. Earlier terms are still on the leaderboard.")
    return redirect(url_for(".ledger"))


@blueprint.get("/totals.csv")
@allow(Who.STAFF)
def export_totals() -> Response:
    Audited("Exported the totals").log()
    return csv_download("points", EXPORT_HEADER, totals_for_export())


@blueprint.get("/ledger.csv")
@allow(Who.STAFF)
def export_ledger() -> Response:
    def rows() -> Iterator[tuple[object, ...]]:
        for page in ledger_pages(500):
            yield from map(tuple, page)
            gevent.sleep(0.001)

    Audited("Exported the ledger").log()
    header = ["row", "day", "username", "house", "game", "points", "reason"]
    return csv_download("ledger", header, rows())
