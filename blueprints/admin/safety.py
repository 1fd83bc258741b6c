"""The school's own filter words, opening hours, and how long things are kept."""

import calendar
import re

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, SelectMultipleField, TextAreaField, TimeField, ValidationError
from wtforms.validators import InputRequired, Length, NumberRange, Optional

from blueprints.access import Who, allow
from blueprints.auditing import Audited
from blueprints.forms import Form, tidied
from models.school import change_school, the_school

blueprint = Blueprint("safety", __name__)

SHORTEST_RETENTION_DAYS = 7  # longer than a room may sit idle, with its chat in its snapshot


class SafetyForm(Form):
    blocked = TextAreaField("Also block", [Length(max=10_000)])
    allowed = TextAreaField("Always allow", [Length(max=10_000)])
    open_days = SelectMultipleField(choices={day: day for day in "0123456"}, coerce=int)
    opens_at = TimeField("From", [Optional()])
    closes_at = TimeField("Until")
    retention_days = IntegerField(
        "Days to keep chat and drawings",
        [InputRequired(), NumberRange(SHORTEST_RETENTION_DAYS, 3650)],
    )

    def validate_closes_at(self, closes_at: TimeField) -> None:
        if not "".join(closes_at.raw_data or []):
            closes_at.errors = []
        elif closes_at.data and self.opens_at.data and closes_at.data <= self.opens_at.data:
            raise ValidationError("That must be later than the opening time.")


def _words(text: str | None) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidied, re.split(r"[\n,;]", text or "")))))


@blueprint.route("/safety", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    school = the_school()
    form = SafetyForm(
        obj=school, blocked="\n".join(school.blocked_words), allowed="\n".join(school.allowed_words)
    )
    if not form.validate_on_submit():
        return render_template("admin/safety.html", form=form, days=calendar.day_abbr), form.status
    Audited("Changed the filter, hours or retention").write(
        change_school,
        blocked_words=_words(form.blocked.data),
        allowed_words=_words(form.allowed.data),
        **{
            name: form[name].data
            for name in ("open_days", "opens_at", "closes_at", "retention_days")
        },
    )
    flash("Saved.")
    return redirect(url_for(".edit"))
