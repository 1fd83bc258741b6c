"""The School page, where an administrator changes its name, language, houses and time zone."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.school_form import SchoolChanges, SchoolForm
from models.database import Rejected, db
from models.people.house_changes import check_may_remove, people_in
from models.people.houses import all_houses
from text.messages import _, listed

blueprint = Blueprint("school", __name__)


@blueprint.route("/school", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    form = SchoolForm.as_stored()
    if form.validate_on_submit():
        try:
            changes = form.changes()
            _ask_before_removing_houses(changes)
            Audited(_("Changed the school or its houses"), details=changes.details).write(
                changes.save
            )
            flash(_("Saved."))
            return redirect(url_for(".edit"))
        except Rejected as reason:
            form.reject(reason)
    return render_template("admin/school.html", form=form), form.status


def _ask_before_removing_houses(changes: SchoolChanges) -> None:
    going = [house for house in all_houses() if changes.house_names.get(house.id) == ""]
    for house in going:
        check_may_remove(db.session(), house)
    if going:
        ask_first(
            _("Remove %(houses)s?", houses=listed(house.name for house in going)),
            [
                *(
                    _(
                        "People in %(house)s: %(number)s.",
                        house=house.name,
                        number=people_in(house.id),
                    )
                    for house in going
                ),
                _(
                    "They will be spread over the other houses. Naming the house again will "
                    "not bring them back."
                ),
            ],
            button=_("Remove, and move its people"),
            back=url_for(".edit"),
        )
