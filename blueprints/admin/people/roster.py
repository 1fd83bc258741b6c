"""Importing a class list: preview, correct the columns, say who is who, apply.

The browser sends the file again at each step, so the server never stores it. It may hold birth
dates and medical notes.
"""

from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Response, render_template, request, stream_with_context
from sqlalchemy.exc import OperationalError

from blueprints.admin.people.roster_form import SentList, chosen_class
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import MOST_UPLOAD_BYTES
from importing.background import in_background
from importing.rosters.audit_entries import imported, outcome, summary
from importing.rosters.changes import TITLES
from importing.rosters.column_titles import COLUMN_TITLES
from importing.rosters.columns import headings, unread_headings
from importing.rosters.enrolling import prepare_import
from importing.rosters.pupils import read_pupils
from importing.rosters.questions import Question
from importing.tables.decoding import ENCODINGS, EncodingError
from importing.tables.problems import ListError
from models.database import Rejected, db
from models.people.class_members import find_classes, has_member
from models.school import change_school
from realtime.delivery.messages import event_frame
from text.messages import _, ngettext
from text.reading import read_in, reader_language

blueprint = Blueprint("roster", __name__, url_prefix="/roster")

QUESTIONS_A_PAGE = 25
_LONG_FIELDS = ("pasted", "answers")


@blueprint.get("")
@allow(Who.STAFF)
def form() -> str:
    into = chosen_class(request.args.get("class"))
    return render_template("admin/roster.html", into=into, mine=find_classes(has_member(me().id)))


@blueprint.post("/preview")
@allow(
    Who.STAFF, page=False, most_bytes=MOST_UPLOAD_BYTES, long_fields=_LONG_FIELDS, repeatable=True
)
def preview() -> tuple[str, int]:
    sent = SentList()
    db.session.close()
    context: dict[str, Any] = {"sent": sent, "columns": COLUMN_TITLES, "encodings": ENCODINGS}
    try:
        upload = sent.read()
        table, layout = upload.table, sent.layout(upload)
        context["asks_encoding"] = table.is_encoding_assumed
        context |= {"layout": layout, "headings": headings(table, layout), "rows": table.rows[:10]}
        roster = in_background(lambda: read_pupils(upload, layout))
        context |= {"warnings": roster.warnings, "unread": unread_headings(table, layout)}
        planned = prepare_import(roster, sent.choices)
    except ListError as problem:
        if isinstance(problem, EncodingError):
            context["asks_encoding"] = True
        return render_template("admin/roster_preview.html", problem=str(problem), **context), 400
    context |= {"planned": planned, "warnings": planned.plan.warnings, "titles": TITLES}
    context |= _page_of(planned.plan.questions)
    return render_template("admin/roster_preview.html", **context), 200


def _page_of(questions: list[Question]) -> dict[str, Any]:
    wanted = request.form.get("turn_to", request.form.get("first_question", 0, int), int)
    first = wanted if 0 <= wanted < len(questions) else 0
    given = (f"{each.pupil.line}:{each.answer}" for each in questions if each.answer)
    return {"first": first, "page_size": QUESTIONS_A_PAGE, "answers": " ".join(given)}


@blueprint.post("/apply")
@allow(Who.STAFF, page=False, most_bytes=MOST_UPLOAD_BYTES, long_fields=_LONG_FIELDS)
def apply() -> Response:
    """An event stream, so that the page can show each step."""
    sent, staff_id, language = SentList(), me().id, reader_language.get()

    def step(**context: object) -> bytes:
        with read_in(language):  # the request's own may be forgotten before its stream is read
            return event_frame(render_template("admin/roster_progress.html", **context))

    def steps() -> Iterator[bytes]:
        try:
            yield step(done=0, doing=_("Reading the list…"))
            upload = sent.read()
            layout = sent.layout(upload)
            roster = in_background(lambda: read_pupils(upload, layout))
            doing = ngettext(
                "Matching %(num)s pupil…", "Matching %(num)s pupils…", len(roster.pupils)
            )
            yield step(done=1, doing=doing)
            planned = prepare_import(roster, sent.choices)
            if planned.fingerprint != request.form.get("fingerprint"):
                raise Rejected(
                    _("The list or the school has changed since the preview. Preview again.")
                )
            yield step(done=2, doing=_("Saving…"))
            plan = planned.plan
            audited = Audited(imported(plan), details=summary(plan))
            new_ids = audited.write(planned.as_change(staff_id))
            if sent.closes_sign_up:
                Audited(_("Closed sign-up")).write(change_school, signup_is_open=False)
            yield step(outcome=outcome(plan), plan=plan, new_ids=new_ids, sent=sent)
        except (ListError, Rejected) as problem:
            yield step(problem=str(problem))
        except OperationalError:  # the stream has begun, so no error page can say this
            yield step(problem=_("The server can't reach its database just now. Preview again."))

    headers = {"X-Accel-Buffering": "no"}
    return Response(stream_with_context(steps()), mimetype="text/event-stream", headers=headers)
