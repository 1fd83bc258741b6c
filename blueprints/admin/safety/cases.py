"""The pages of safeguarding cases, and the alert for those that nobody has taken."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.dates import local_timestamp
from blueprints.shared.downloads import csv_download
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import page_of_log
from blueprints.shared.room_lookup import record_or_404
from models.database import Rejected, db
from models.people.players import real_names
from models.rooms.records import RoomRecord
from models.safety import case_reading as reading
from models.safety.cases import (
    LONGEST_NOTE,
    Case,
    CaseEntry,
    Status,
    add_note,
    set_status,
    times_raised,
)
from models.safety.chat_search import said_around
from models.safety.leads import is_lead, leads
from text.messages import _
from text.tidying import tidy

blueprint = Blueprint("cases", __name__, url_prefix="/cases")

MOST_OTHERS = 10


@blueprint.app_template_global()
def concerns_waiting(room: RoomRecord | None = None) -> int:
    """That I may read. A desk also counts its own room's, whoever is at it."""
    mine = reading.readable_by(me())
    return reading.count_waiting((mine | (Case.room_id == room.id)) if room else mine)


@blueprint.get("/alert")
@allow(Who.STAFF)
def alert() -> str:
    room = record_or_404(request.args["room"]) if "room" in request.args else None
    context = {"number": concerns_waiting(room), "is_discreet": "loud" not in request.args}
    return render_template("admin/cases/fragments/alert.html", **context)


@blueprint.get("")
@allow(Who.STAFF)
def every_case() -> str:
    """Those that wait come first, however many others there are."""
    Audited(_("Read the list of cases")).log_reading()
    is_closed = "closed" in request.args
    which = Case.status == Status.CLOSED if is_closed else reading.IS_NOT_CLOSED
    page = page_of_log(partial(reading.latest_cases, me(), [which, ~reading.IS_WAITING]))
    waiting = [] if is_closed else reading.latest_cases(me(), [reading.IS_WAITING], 100)
    return page_or_fragment(
        "admin/cases/list.html",
        "admin/cases/fragments/list.html",
        page=page,
        waiting=waiting,
        gravest=reading.gravest_entries([*waiting, *page.rows]),
        is_closed=is_closed,
        leads=leads(db.session()),
        am_lead=is_lead(me()),
    )


def _case_or_404(case_id: int) -> Case:
    """One that is not for me is no different from one that does not exist."""
    found = reading.latest_cases(me(), [Case.id == case_id], 1)
    return found[0] if found else abort(404, _("There is no such case, or it isn't one for you."))


# The audit log is for all staff, so its entries about a case name no pupil.
@blueprint.get("/<id:case_id>")
@allow(Who.STAFF)
def one(case_id: int, problem: str = "") -> str:
    _case_or_404(case_id)
    Audited(_("Read case %(case)s", case=str(case_id))).log_reading()
    case = _case_or_404(case_id)
    same_pupil = [Case.player_id == case.player_id, Case.id != case.id]
    others = reading.latest_cases(me(), same_pupil, MOST_OTHERS)
    return render_template(
        "admin/cases/case.html",
        case=case,
        entries=reading.entries_of(me(), case),
        most_entries=reading.MOST_ENTRIES,
        around=said_around(case),
        others=others,
        gravest=reading.gravest_entries(others),
        seen=times_raised(db.session(), case_id),
        may_decide=reading.may_decide(me(), case),
        longest_note=LONGEST_NOTE,
        problem=problem,
    )


@blueprint.post("/<id:case_id>")
@allow(Who.STAFF, long_fields=("note",))
def change(case_id: int) -> ResponseReturnValue:
    """A note, a new status, or both."""
    case, note, status = _case_or_404(case_id), request.form.get("note", ""), _asked_status()
    if status and not reading.may_decide(me(), case):
        abort(403, _("Only a safeguarding lead can take or close a concern."))
    staff_id, seen = me().id, request.form.get("seen", type=int)

    def save(session: Session) -> None:
        if note:
            add_note(session, case_id, staff_id, note)
        if status:
            set_status(session, case_id, staff_id, status, seen)

    try:
        note = _tidied_note(note)
        if not (note or status):
            raise Rejected(_("Write a note first."))
        Audited(_change_in_words(str(case_id), status)).write(save)
    except Rejected as reason:
        return one(case_id, str(reason)), 400
    flash(_("Saved."))
    return redirect(url_for(".one", case_id=case_id))


def _change_in_words(case: str, status: Status | None) -> str:
    return {
        None: _("Noted on case %(case)s", case=case),
        Status.OPEN: _("Marked case %(case)s as open", case=case),
        Status.TAKEN: _("Marked case %(case)s as taken", case=case),
        Status.CLOSED: _("Marked case %(case)s as closed", case=case),
    }[status]


def _asked_status() -> Status | None:
    try:
        return Status(request.form["status"]) if request.form.get("status") else None
    except ValueError:
        abort(400, _("A case is open, taken or closed."))


def _tidied_note(note: str) -> str:
    lines = note[: 2 * LONGEST_NOTE].splitlines()  # a browser sends two characters for a line's end
    if len(note) > 2 * LONGEST_NOTE or len("\n".join(lines)) > LONGEST_NOTE:
        raise Rejected(
            _("A note can have %(most)s characters. Split it into two.", most=LONGEST_NOTE)
        )
    return "\n".join(map(tidy, lines)).strip()


@blueprint.get("/<id:case_id>/case.csv")
@allow(Who.STAFF)
def export_one(case_id: int) -> Response:
    case = _case_or_404(case_id)
    which, about = reading.entries_for(me(), case), case.player.real_name
    around = [
        (e.created_at, f"chat ({e.kind})", e.player.real_name, e.text) for e in said_around(case)
    ]
    Audited(_("Exported case %(case)s", case=str(case_id))).log()

    def rows() -> Iterator[tuple[datetime, str, str, str]]:
        said = (CaseEntry.created_at, CaseEntry.kind, CaseEntry.author_id, CaseEntry.text)
        for time, kind, author_id, text, _id in reading.every_entry(which, *said):
            yield time, kind, real_names([author_id])[author_id], text
        yield from around

    numbered = ((case_id, about, local_timestamp(time), *rest) for time, *rest in rows())
    return csv_download(
        f"case-{case_id}", ["case", "about", "time", "kind", "by", "text"], numbered
    )


@blueprint.get("/concerns.csv")
@allow(Who.STAFF)
def export_concerns() -> Response:
    concerns = reading.every_concern(reading.readable_by(me()))
    Audited(_("Exported the concerns")).log()
    rows = ((local_timestamp(time), *rest) for time, *rest in concerns)
    return csv_download("concerns", reading.EXPORT_HEADER, rows)
