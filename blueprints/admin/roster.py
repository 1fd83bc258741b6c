"""Importing a class list: preview, correct the columns, apply.

The browser sends the file again at each step, so the server never stores it. It may hold birth
dates and medical notes.
"""

import hashlib
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Response, render_template, request, stream_with_context

from blueprints.access import Who, allow
from blueprints.admin.background import in_background
from blueprints.admin.importing import outcome, prepare_import
from blueprints.auditing import Audited
from blueprints.forms import MOST_UPLOAD_BYTES, file_or_pasted
from models.database import Rejected
from models.school import change_school
from realtime.messages import event_frame
from school.rosters.columns import Layout, guess_layout, headings
from school.rosters.problems import RosterError
from school.rosters.pupils import read_pupils
from school.rosters.rows import Table
from school.rosters.tables import read_table
from school.rosters.vocabulary import Column

blueprint = Blueprint("roster", __name__, url_prefix="/roster")


@blueprint.get("")
@allow(Who.STAFF)
def form() -> str:
    return render_template("admin/roster.html")


def _layout(table: Table, source: str) -> Layout:
    """The teacher's corrections, unless they were made for another file."""
    if request.form.get("source") != source:
        return in_background(lambda: guess_layout(table))
    chosen = {column: request.form.get(column, -1, type=int) for column in Column}
    header_row = request.form.get("header_row", -1, type=int)
    return Layout(
        header_row if 0 <= header_row < len(table.rows) else None,
        {column: index for column, index in chosen.items() if index >= 0},
    )


@blueprint.post("/preview")
@allow(Who.STAFF, page=False, most_bytes=MOST_UPLOAD_BYTES)
def preview() -> tuple[str, int]:
    data = file_or_pasted()
    context: dict[str, Any] = {"source": hashlib.sha256(data).hexdigest(), "columns": Column}
    try:
        table = in_background(lambda: read_table(data))
        layout = _layout(table, context["source"])
        context |= {"layout": layout, "headings": headings(table, layout), "rows": table.rows[:10]}
        context["planned"] = prepare_import(in_background(lambda: read_pupils(table, layout)))
    except RosterError as problem:
        return render_template("admin/roster_preview.html", problem=problem, **context), 400
    return render_template("admin/roster_preview.html", **context), 200


@blueprint.post("/apply")
@allow(Who.STAFF, page=False, most_bytes=MOST_UPLOAD_BYTES)
def apply() -> Response:
    """An event stream, so that the page can show each step."""
    data = file_or_pasted()

    def step(**context: object) -> bytes:
        return event_frame(render_template("admin/roster_progress.html", **context))

    def steps() -> Iterator[bytes]:
        try:
            yield step(done=0, doing="Reading the list")
            table = in_background(lambda: read_table(data))
            layout = _layout(table, hashlib.sha256(data).hexdigest())
            roster = in_background(lambda: read_pupils(table, layout))
            yield step(done=1, doing=f"Matching {len(roster.pupils):,} pupils")
            planned = prepare_import(roster)
            if planned.fingerprint != request.form.get("fingerprint"):
                raise Rejected(
                    "The list or the school has changed since the preview. Preview again."
                )
            yield step(done=2, doing="Saving")
            Audited(f"Imported a class list: {outcome(planned.plan)}").write(planned.as_change())
            if request.form.get("close_signup"):
                Audited("Closed sign-up").write(change_school, signup_is_open=False)
            yield step(outcome=outcome(planned.plan))
        except (RosterError, Rejected) as problem:
            yield step(problem=problem)

    headers = {"X-Accel-Buffering": "no"}
    return Response(stream_with_context(steps()), mimetype="text/event-stream", headers=headers)
