"""The administrator's page of terms, where one is started, renamed or removed."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import required_text
from models.database import db
from models.points.terms import is_empty, remove_term, rename_term, start_term
from models.safety.audit import from_to
from models.school import LONGEST_NAME, Term, all_terms, current_term
from text.messages import _, pgettext

blueprint = Blueprint("terms", __name__, url_prefix="/points")


@blueprint.get("/terms")
@allow(Who.ADMIN)
def every_term() -> str:
    terms = [(term, is_empty(db.session(), term.id)) for term in all_terms()]
    return render_template("admin/terms.html", terms=terms)


@blueprint.post("/term")
@allow(Who.ADMIN)
def start() -> ResponseReturnValue:
    name = required_text("name", LONGEST_NAME)
    after_term_id = request.form.get("after", type=int)
    details = from_to(pgettext("school", "Term"), current_term(db.session()).name, name)
    starting = Audited(_("Started the term “%(name)s”", name=name), details=details)
    starting.write(start_term, name, after_term_id)
    flash(_("%(name)s has begun. Earlier terms are still on the leaderboard.", name=name))
    return redirect(url_for(".every_term"))


def _name_of(term_id: int) -> str:
    return (db.session.get(Term, term_id) or abort(404, _("There is no such term."))).name


@blueprint.post("/terms/<id:term_id>/name")
@allow(Who.ADMIN)
def rename(term_id: int) -> ResponseReturnValue:
    old, name = _name_of(term_id), required_text("name", LONGEST_NAME)
    renaming = Audited(_("Renamed a term"), details=from_to(pgettext("school", "Term"), old, name))
    renaming.write(rename_term, term_id, name)
    flash(_("Renamed."))
    return redirect(url_for(".every_term"))


@blueprint.post("/terms/<id:term_id>/remove")
@allow(Who.ADMIN)
def remove(term_id: int) -> ResponseReturnValue:
    removing = Audited(_("Removed the empty term “%(name)s”", name=_name_of(term_id)))
    removing.write(remove_term, term_id)
    flash(_("Removed. The term now is %(name)s.", name=current_term(db.session()).name))
    return redirect(url_for(".every_term"))
