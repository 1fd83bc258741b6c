"""The staff area: live rooms, each room's desk, and the school's settings."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow
from blueprints.rooms.finding import record_or_404, room_list
from blueprints.rooms.pages import live_page
from blueprints.school_form import SchoolForm
from games.contract import Role
from models.database import Rejected, write
from models.rooms import ended_rooms

blueprint = Blueprint("admin", __name__, url_prefix="/admin")


@blueprint.get("/")
@allow(Who.STAFF)
def live_rooms() -> str:
    return room_list("admin/rooms.html", listed_only=False, ended=ended_rooms(30))


@blueprint.get("/rooms/<code>")
@allow(Who.STAFF)
def desk(code: str) -> ResponseReturnValue:
    record = record_or_404(code)
    if record.ended_at:
        return redirect(url_for("rooms.pages.room_page", code=record.code))
    return live_page(record, Role.MODERATOR)


@blueprint.route("/school", methods=["GET", "POST"])
@allow(Who.ADMIN)
def school_settings() -> ResponseReturnValue:
    form = SchoolForm.as_stored()
    if form.validate_on_submit():
        try:
            write(form.save)
            flash("Saved.")
            return redirect(url_for(".school_settings"))
        except Rejected as reason:
            form.reject(reason)
    return render_template("admin/school.html", form=form), form.status
