"""What pupils have said and what staff have done, and taking down what should not be kept."""

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow
from blueprints.admin.paging import page_of
from blueprints.auditing import Audited
from blueprints.dates import local_time
from blueprints.downloads import csv_download
from blueprints.finding import record_or_404
from games.contract import RemarkKind
from models.audit import latest_actions
from models.keepsakes import delete_keepsake
from models.remarks import latest_remarks

blueprint = Blueprint("logs", __name__)


@blueprint.get("/messages")
@allow(Who.STAFF)
def messages() -> str:
    """What was blocked or reported anywhere; or, given a room, everything said in it."""
    room = record_or_404(request.args["room"]) if "room" in request.args else None
    kinds = [kind.value for kind in RemarkKind if room or kind is not RemarkKind.SAID]
    only = {"room_id": room.id} if room else {}
    page = page_of(lambda count, skip: latest_remarks(kinds, count, skip, **only))
    return render_template("admin/messages.html", page=page, room=room)


@blueprint.get("/audit")
@allow(Who.STAFF)
def audit_log() -> str:
    return render_template("admin/audit.html", page=page_of(latest_actions))


@blueprint.get("/audit.csv")
@allow(Who.ADMIN)
def export_audit() -> Response:
    Audited("Exported the audit log").log()
    rows = (
        (
            local_time(e.created_at),
            e.staff and e.staff.username,
            e.action,
            e.about and e.about.username,
        )
        for e in latest_actions(None)
    )
    return csv_download("audit", ["when", "who", "action", "about"], rows)


@blueprint.post("/rooms/<code>/take-down/<id:number>")
@allow(Who.STAFF)
def take_down(code: str, number: int) -> ResponseReturnValue:
    record = record_or_404(code)
    action = f"Room {record.code}: deleted what was kept of round {number}"
    Audited(action).write(delete_keepsake, record.id, number)
    flash("Deleted.")
    return redirect(url_for("rooms.summary.so_far", code=record.code))
