"""The Safety page: the school's filter words, opening hours, and how long things are kept."""

import re

from babel.dates import get_day_names
from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import get_locale
from wtforms import SelectMultipleField, TextAreaField, TimeField, ValidationError
from wtforms.validators import InputRequired, Length, NumberRange, Optional

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.forms import Form, WholeNumberField, tidied
from blueprints.shared.stale_forms import Edit
from models.database import Rejected, utc_now
from models.school import change_school, the_school
from text.limits import TooLong, bounded
from text.messages import _, ngettext, pgettext

blueprint = Blueprint("safety", __name__)

SHORTEST_RETENTION_DAYS = 7  # longer than a room may sit idle, with its chat in its snapshot

# Not Babel's, since the audit log is read later, in anybody's language.
LOGGED_DAYS = (
    pgettext("weekday", "Mon"),
    pgettext("weekday", "Tue"),
    pgettext("weekday", "Wed"),
    pgettext("weekday", "Thu"),
    pgettext("weekday", "Fri"),
    pgettext("weekday", "Sat"),
    pgettext("weekday", "Sun"),
)

COLUMNS = {
    "blocked": "blocked_words",
    "allowed": "allowed_words",
    **{name: name for name in ("open_days", "opens_at", "closes_at", "retention_days")},
}


def _entries(text: str | None) -> list[str]:
    return re.split(r"[\n,;]", text or "")


def _each_is_bounded(_form: Form, words: TextAreaField) -> None:
    try:
        for entry in _entries(words.data):
            bounded(entry)
    except TooLong as reason:
        raise ValidationError(str(reason)) from None


class SafetyForm(Form):
    blocked = TextAreaField(_("Also block"), [Length(max=10_000), _each_is_bounded])
    allowed = TextAreaField(_("Always allow"), [Length(max=10_000), _each_is_bounded])
    open_days = SelectMultipleField(_("Days"), choices={day: day for day in "0123456"}, coerce=int)
    opens_at = TimeField(pgettext("time of day", "From"), [Optional()])
    closes_at = TimeField(pgettext("time of day", "Until"))
    retention_days = WholeNumberField(
        _("Days to keep chat and drawings"),
        [InputRequired(), NumberRange(SHORTEST_RETENTION_DAYS, 3650)],
    )

    def validate_closes_at(self, closes_at: TimeField) -> None:
        if not "".join(closes_at.raw_data or []):
            closes_at.errors = []
        elif closes_at.data and self.opens_at.data and closes_at.data <= self.opens_at.data:
            raise ValidationError(_("That must be later than the opening time."))


def _words(text: str | None) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidied, _entries(text)))))


@blueprint.route("/safety", methods=["GET", "POST"])
@allow(Who.ADMIN, long_fields=("blocked", "allowed"))
def edit() -> ResponseReturnValue:
    school = the_school()
    form = SafetyForm(
        obj=school, blocked="\n".join(school.blocked_words), allowed="\n".join(school.allowed_words)
    )
    stored = {column: getattr(school, column) for column in COLUMNS.values()}
    edit = Edit(stored, {column: form[name].label.text for name, column in COLUMNS.items()})
    if form.validate_on_submit():
        posted = {column: form[name].data for name, column in COLUMNS.items()}
        posted |= {column: _words(posted[column]) for column in ("blocked_words", "allowed_words")}
        try:
            changes = edit.changes(posted)
            _ask_before_keeping_less(changes.get("retention_days", school.retention_days))
            details = edit.describe(changes, {"open_days": dict(enumerate(LOGGED_DAYS))})
            changing = Audited(_("Changed the filter, hours or retention"), details=details)
            changing.write(change_school, **changes)
            flash(_("Saved."))
            return redirect(url_for(".edit"))
        except Rejected as reason:
            form.reject(reason)
    days = get_day_names("abbreviated", "stand-alone", get_locale())
    page = render_template("admin/safety.html", form=form, edit=edit, days=days)
    return page, form.status


def _ask_before_keeping_less(days: int) -> None:
    if days < the_school().retention_days:
        ask_first(
            ngettext(
                "Keep things for only %(num)s day?", "Keep things for only %(num)s days?", days
            ),
            [_("Chat, reports and drawings older than that will be deleted within the hour.")],
            button=_("Save, and delete them"),
            back=url_for(".edit"),
        )


@blueprint.post("/clock")
@allow(Who.ADMIN)
def confirm_clock() -> ResponseReturnValue:
    confirming = Audited(_("Confirmed that the server's clock is right"))
    confirming.write(change_school, trusted_time=utc_now(), clock_jumped_at=None)
    flash(_("Thank you. Old chat, reports and drawings will be deleted as usual."))
    return redirect(url_for(".edit"))
