"""My classes, which is a teacher's home; the list of all classes; and a class's own page."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from blueprints.admin.points.award_form import AwardForm
from blueprints.catalogue import CATALOGUE
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.chosen_set import my_set_called
from blueprints.shared.forms import chosen_pupil_ids, ids_in, tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import numbered_page
from blueprints.shared.reach import class_or_404, my_reach
from blueprints.shared.request_queue import giving_way
from models.database import Rejected, db
from models.learning.assignments import progress_of
from models.people.class_members import add_teacher, find_classes, has_member, pupils_in, summaries
from models.people.classes import SchoolClass, add_class, find_class
from models.people.players import IS_CURRENT_PUPIL, Player
from models.people.search import find_people
from models.points.rankings import Contest, scores_of
from models.points.totals import term_period
from models.rooms.lessons import has_taught, last_setup, live_lessons
from models.rooms.records import RoomRecord, ended_rooms, is_within_reach
from models.school import current_term
from text.folding import fold
from text.messages import _

blueprint = Blueprint("classes", __name__, url_prefix="/classes")

MOST_PAST_LESSONS = 10


@blueprint.app_template_global()
def my_last_setup(game: str, class_id: int) -> dict[str, str]:
    """One whose set has since been deleted, renamed or made private would not start."""
    setup = last_setup(me().id, game, class_id)
    return setup if "set" not in setup or my_set_called(setup["set"]) else {}


@blueprint.app_template_global()
def where_to_add_pupils(class_id: int) -> str:
    """A teacher picks from the pupils whom they can see or, if there are none, types a list."""
    if find_people(my_reach(), IS_CURRENT_PUPIL, count=1):
        return url_for("admin.class_members.edit", class_id=class_id)
    return f"{url_for('admin.roster.form')}?class={class_id}"


@blueprint.get("")
@allow(Who.STAFF)
def mine() -> str:
    return render_template(
        "admin/classes/mine.html",
        classes=summaries(find_classes(has_member(me().id))),
        has_others=bool(find_classes(my_reach().covers_class())),
        has_taught=has_taught(me().id),
        live=live_lessons(),
    )


@blueprint.get("/all")
@allow(Who.STAFF)
def every_class() -> str:
    wanted = fold(tidied(request.args.get("search")))
    found = [c for c in find_classes(my_reach().covers_class()) if wanted in fold(c.name)]
    return page_or_fragment(
        "admin/classes/all.html",
        "admin/classes/fragments/list.html",
        page=numbered_page(lambda count, skip: summaries(found[skip : skip + count])),
        my_ids={each.id for each in find_classes(has_member(me().id))},
    )


@blueprint.post("")
@allow(Who.STAFF)
def add() -> ResponseReturnValue:
    name, teacher_id = tidied(request.form.get("name")), me().id
    if existing := find_class(db.session(), name):
        return _offer(existing)

    def add_as_mine(session: Session) -> int:
        class_id = add_class(session, name).id
        add_teacher(session, class_id, teacher_id)
        return class_id

    class_id = Audited(_("Made the class “%(name)s”", name=name)).write(add_as_mine)
    flash(_("%(name)s is one of your classes. Now add its pupils.", name=name))
    return redirect(where_to_add_pupils(class_id))


def _offer(existing: SchoolClass) -> ResponseReturnValue:
    """A teacher who types the name of a class that exists most likely teaches it."""
    flash(_("There is already a class called “%(name)s”.", name=existing.name), category="notice")
    if my_reach().is_limited:  # their own page says how to get it
        return redirect(url_for(".mine"))
    return redirect(url_for(".every_class", search=existing.name))


@blueprint.get("/<id:class_id>")
@allow(Who.STAFF)
def one(class_id: int, award: AwardForm | None = None) -> str:
    school_class, pupils = class_or_404(class_id), pupils_in(class_id)
    term = term_period(current_term(db.session()).id)
    return page_or_fragment(
        "admin/classes/class.html",
        "admin/classes/fragments/award.html",
        school_class=school_class,
        pupils=pupils,
        scores=scores_of([each.id for each in pupils], Contest.of_the_cup(CATALOGUE), term),
        award=award or AwardForm(formdata=None, amount=1),
        ticked=ids_in("pupil"),
        is_mine=school_class in find_classes(has_member(me().id)),
        live=live_lessons(),
        practice=giving_way(progress_of(class_id, pupils)),
        past=ended_rooms(
            (RoomRecord.class_id == class_id) & is_within_reach(my_reach()), MOST_PAST_LESSONS
        ),
    )


@blueprint.post("/<id:class_id>/points")
@allow(Who.STAFF)
def award_points(class_id: int) -> ResponseReturnValue:
    class_or_404(class_id)
    award = AwardForm()
    if award.validate_on_submit():
        try:
            award.award_to(_receivers(class_id))
            return redirect(url_for(".one", class_id=class_id))
        except Rejected as reason:
            award.reject(reason)
    return one(class_id, award), award.status


def _receivers(class_id: int) -> Sequence[Player]:
    ids = chosen_pupil_ids()
    if not ids:
        raise Rejected(_("Tap the pupils who have earned them, or award the whole class."))
    pupils = pupils_in(class_id, Player.id.in_(ids))
    if len(pupils) < len(ids):
        raise Rejected(
            _("The class has changed, so nothing was awarded. Check it, and award again.")
        )
    return pupils
