"""The Safeguarding page: who the leads are, what a worried pupil is told, and the email alerts."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session
from wtforms import SelectMultipleField, TextAreaField
from wtforms.validators import Length

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import Form, tidied
from blueprints.shared.stale_forms import Edit
from installation.environment import mail_server
from models.database import Rejected, db
from models.people.search import all_staff
from models.safety.alert_mails import mail_problems
from models.safety.leads import leads, name_leads
from models.school import LONGEST_ADVICE, change_school, the_school
from text.messages import _, translated
from text.reading import read_in

blueprint = Blueprint("leads", __name__, url_prefix="/safeguarding")

TEST_SUBJECT = _("A test of Housecup's safeguarding alerts")
TEST_BODY = _(
    "This is only a test. When a concern is waiting, you will be sent a link like this one."
)


class LeadsForm(Form):
    leads = SelectMultipleField(_("Safeguarding leads"), coerce=int)
    who_to_talk_to = TextAreaField(
        _("Who to talk to"), [Length(max=LONGEST_ADVICE)], filters=[tidied]
    )


@blueprint.app_template_global()
def alert_mail_problems() -> list[str]:
    return list(mail_problems()) if mail_server() else []


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    staff = all_staff()
    named = sorted(each.id for each in staff if each.is_lead)
    stored = {"leads": named, "who_to_talk_to": the_school().who_to_talk_to}
    form, names = LeadsForm(data=stored), {each.id: each.real_name for each in staff}
    form.leads.choices = list(names.items())
    edit = Edit(stored, {name: form[name].label.text for name in stored})
    if form.validate_on_submit():
        posted = {
            "leads": sorted(form.leads.data or []),
            "who_to_talk_to": form.who_to_talk_to.data,
        }
        try:
            changes = edit.changes(posted)
            details = edit.describe(changes, {"leads": names})
            Audited(_("Changed the safeguarding settings"), details=details).write(_save, **changes)
            flash(_("Saved."))
            return redirect(url_for(".edit"))
        except Rejected as reason:
            form.reject(reason)
    context = {"form": form, "edit": edit, "staff": staff, "leads": leads(db.session())}
    return render_template("admin/leads.html", mail=mail_server(), **context), form.status


def _save(session: Session, /, leads: list[int] | None = None, **columns: str) -> None:
    if leads is not None:
        name_leads(session, leads)
    change_school(session, **columns)


@blueprint.post("/test-mail")
@allow(Who.ADMIN)
def test_mail() -> ResponseReturnValue:
    usual = the_school().language
    addresses = [(each.email, each.language or usual) for each in leads(db.session()) if each.email]
    if not (mail := mail_server()) or not addresses:
        abort(400, _("An email needs a mail server, and a lead with an email address."))
    Audited(_("Sent the leads a test email")).log()
    for address, language in addresses:
        with read_in(language):
            subject, body = translated(TEST_SUBJECT), translated(TEST_BODY)
        try:
            mail.send(address, subject, body, url_for("admin.cases.every_case"))
        except OSError as error:
            raise Rejected(
                _("The email to %(address)s was not sent. %(why)s", address=address, why=error)
            ) from None
    sent_to = ", ".join(address for address, _language in addresses)
    flash(_("The mail server has taken a test email for %(addresses)s.", addresses=sent_to))
    return redirect(url_for(".edit"))
