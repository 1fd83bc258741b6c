"""The school's own settings."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow
from blueprints.auditing import Audited
from blueprints.school_form import SchoolForm
from models.database import Rejected

blueprint = Blueprint("school", __name__)


@blueprint.route("/school", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    form = SchoolForm.as_stored()
    if form.validate_on_submit():
        try:
            Audited("Changed the school or its houses").write(form.save)
            flash("Saved.")
            return redirect(url_for(".edit"))
        except Rejected as reason:
            form.reject(reason)
    return render_template("admin/school.html", form=form), form.status
