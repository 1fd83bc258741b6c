"""People: finding, adding, changing, exporting and erasing them."""

import msgspec
from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from blueprints.access import Who, allow, me
from blueprints.admin.paging import page_of
from blueprints.admin.person_form import PersonForm
from blueprints.auditing import Audited
from blueprints.downloads import csv_download, download
from blueprints.finding import directory
from blueprints.forms import tidied
from games.contract import Forget, Refused, RemarkKind
from models.corrections import latest_points
from models.database import Rejected, db
from models.people import change_player, class_names, find_people, refuse_if_last_admin
from models.players import Player, Rank, add_player
from models.privacy import erase_player, everything_about, live_rooms_of
from models.remarks import latest_remarks
from realtime.match import ENGINE
from realtime.refusals import Unavailable
from school.nicknames import random_nickname

blueprint = Blueprint("people", __name__, url_prefix="/people")


def person_or_404(player_id: int) -> Player:
    person = db.session.get(Player, player_id) or abort(404, "There is no such account.")
    if person.is_staff and not me().is_admin:
        abort(403, "Only an administrator can manage a member of staff.")
    return person


@blueprint.get("")
@allow(Who.STAFF)
def everyone() -> str:
    search, class_name = (tidied(request.args.get(name)) for name in ("search", "class"))
    page = page_of(lambda count, skip: find_people(search, class_name, count, skip))
    return render_template("admin/people.html", page=page, classes=class_names())


@blueprint.get("/people.csv")
@allow(Who.STAFF)
def export_people() -> Response:
    Audited("Exported the list of people").log()
    fields = ["username", "given_name", "family_name", "email", "school_id", "year", "class_name"]
    rows = (
        [*(getattr(p, name) for name in fields), p.house and p.house.name, p.role.value]
        for p in find_people("", "", None)
    )
    return csv_download("people", [*fields, "house", "role"], rows)


@blueprint.route("/new", methods=["GET", "POST"])
@allow(Who.STAFF)
def add() -> ResponseReturnValue:
    form = PersonForm.about(None)
    if form.validate_on_submit():
        username, columns = request.form.get("username", ""), form.columns()

        def add_with_details(session: Session) -> Player:
            person = add_player(
                session, username, None, Rank(form.role.data), None, random_nickname
            )
            session.flush()
            house_id = person.house_id if form.house_id.data is None else form.house_id.data
            change_player(session, person.id, **{**columns, "house_id": house_id})
            return person

        try:
            person = Audited(f"Added an account ({form.role.data})").write(add_with_details)
            flash("Added. Now make a card, which gives them a password.")
            return redirect(url_for(".person", player_id=person.id))
        except Rejected as reason:
            form.reject(reason)
    return render_template("admin/new_person.html", form=form), form.status


@blueprint.route("/<id:player_id>", methods=["GET", "POST"])
@allow(Who.STAFF)
def person(player_id: int) -> ResponseReturnValue:
    form = PersonForm.about(person_or_404(player_id))
    if form.validate_on_submit():
        try:
            changing = Audited(f"Changed an account ({form.role.data})", player_id)
            changing.write(change_player, player_id, **form.columns())
            flash("Saved.")
            return redirect(request.path)
        except Rejected as reason:
            form.reject(reason)
    page = render_template(
        "admin/person.html",
        form=form,
        person=person_or_404(player_id),
        ledger=latest_points(20, player_id=player_id),
        remarks=latest_remarks([kind.value for kind in RemarkKind], 30, player_id=player_id),
    )
    return page, form.status


@blueprint.get("/<id:player_id>/data.json")
@allow(Who.ADMIN)
def export_person(player_id: int) -> Response:
    data = msgspec.json.format(msgspec.json.encode(everything_about(person_or_404(player_id))))
    Audited("Exported everything about an account", player_id).log()
    return download(f"account-{player_id}.json", data.decode(), "application/json")


@blueprint.post("/<id:player_id>/erase")
@allow(Who.ADMIN)
def erase(player_id: int) -> ResponseReturnValue:
    refuse_if_last_admin(db.session(), person_or_404(player_id))
    for room_id in live_rooms_of(player_id):
        try:
            directory().room(room_id).submit(ENGINE, Forget(player_id))
        except Unavailable:
            raise  # the room would come back with their nickname and chat
        except Refused:
            pass  # it has just ended, and so is dealt with below; or it can never be loaded again
    expiring = directory().games_whose_keepsakes_expire()
    Audited("Erased an account").write(erase_player, player_id, expiring)
    flash("Erased. Their house keeps its points.")
    return redirect(url_for(".everyone"))
