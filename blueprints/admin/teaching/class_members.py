"""The page for changing a class: its name, its pupils and its teachers."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.accounts.sign_in import next_page
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.forms import chosen_pupil_ids, ids_in, tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.reach import NOT_MY_PUPIL, class_or_404, my_reach
from models.database import Rejected, db
from models.people import class_members
from models.people.class_members import is_in_class, pupils_in, teachers_of
from models.people.classes import NO_CLASS, delete_class, rename_class
from models.people.players import IS_CURRENT_PUPIL, Player, existing_player
from models.people.search import all_staff, find_people, is_called, is_in_class_named
from models.safety.audit import from_to
from text.messages import _, joined, pgettext

blueprint = Blueprint("class_members", __name__, url_prefix="/classes/<id:class_id>")

MOST_OFFERED = 60


def _back(class_id: int) -> ResponseReturnValue:
    return redirect(next_page(url_for(".edit", class_id=class_id)))


@blueprint.get("/edit")
@allow(Who.STAFF)
def edit(class_id: int) -> str:
    school_class, reach = class_or_404(class_id), my_reach()
    search, other_class = (tidied(request.args.get(name)) for name in ("search", "class"))
    which = (IS_CURRENT_PUPIL, ~is_in_class(class_id), is_called(search))
    is_asked = search or other_class  # until then, those who are in no class are offered
    in_other = is_in_class_named(reach, other_class if is_asked else NO_CLASS)
    found = find_people(reach, *which, in_other, count=MOST_OFFERED)
    return page_or_fragment(
        "admin/classes/edit.html",
        "admin/classes/fragments/offered.html",
        school_class=school_class,
        pupils=pupils_in(class_id),
        offered=found if found or is_asked else None,
        most_offered=MOST_OFFERED,
        teachers=teachers_of(class_id),
        staff=all_staff() if me().is_admin else [me()],
    )


@blueprint.post("/name")
@allow(Who.STAFF)
def rename(class_id: int) -> ResponseReturnValue:
    old, new = class_or_404(class_id).name, tidied(request.form.get("name"))
    if request.form.get("was", old) != old:
        raise Rejected(
            _("Somebody has just renamed this class “%(name)s”, so nothing was changed.", name=old)
        )
    renaming = Audited(_("Renamed a class"), details=from_to(_("Name"), old, new))
    renaming.write(rename_class, class_id, new)
    flash(_("Saved."))
    return _back(class_id)


def _ticked_pupils() -> list[int]:
    ids = chosen_pupil_ids()
    found = find_people(my_reach(), IS_CURRENT_PUPIL, Player.id.in_(ids))
    if not ids:
        raise Rejected(_("Tap at least one pupil first."))
    if len(found) < len(ids) and my_reach().is_limited:
        abort(403, NOT_MY_PUPIL)
    return [each.id for each in found]


@blueprint.post("/pupils")
@allow(Who.STAFF)
def add_pupils(class_id: int) -> ResponseReturnValue:
    name, ids = class_or_404(class_id).name, _ticked_pupils()
    adding = Audited(_("Added to the class “%(name)s”", name=name), ids)
    adding.write(class_members.add_pupils, class_id, ids)
    flash(_("Added to %(name)s: %(number)s.", name=name, number=len(ids)))
    return _back(class_id)


@blueprint.post("/pupils/remove")
@allow(Who.STAFF)
def remove_pupils(class_id: int) -> ResponseReturnValue:
    name, ids = class_or_404(class_id).name, _ticked_pupils()
    if my_reach().is_limited:
        ask_first(
            _("Take these pupils out of %(name)s?", name=name),
            [
                ", ".join(each.real_name for each in pupils_in(class_id, Player.id.in_(ids))),
                _("Unless you teach them elsewhere, only an administrator can put them back."),
            ],
            button=_("Take them out"),
            back=url_for(".edit", class_id=class_id),
        )
    removing = Audited(_("Took out of the class “%(name)s”", name=name), ids)
    removing.write(class_members.remove_pupils, class_id, ids)
    flash(
        _(
            "Taken out of %(name)s: %(number)s. They keep their accounts and points.",
            name=name,
            number=len(ids),
        )
    )
    return _back(class_id)


def _chosen_teacher() -> Player:
    ids = ids_in("teacher") or [me().id]
    if ids != [me().id] and not me().is_admin:
        abort(403, _("Only an administrator can change a colleague's classes."))
    return existing_player(db.session(), ids[0])


@blueprint.post("/teachers")
@allow(Who.STAFF)
def add_teacher(class_id: int) -> ResponseReturnValue:
    name, teacher = class_or_404(class_id).name, _chosen_teacher()
    adding = Audited(_("Made a teacher of “%(name)s”", name=name), teacher.id)
    adding.write(class_members.add_teacher, class_id, teacher.id)
    flash(_("%(teacher)s now teaches %(name)s.", teacher=teacher.real_name, name=name))
    return _back(class_id)


@blueprint.post("/teachers/remove")
@allow(Who.STAFF)
def remove_teacher(class_id: int) -> ResponseReturnValue:
    name, teacher, is_limited = (
        class_or_404(class_id).name,
        _chosen_teacher(),
        my_reach().is_limited,
    )
    if is_limited:
        ask_first(
            _("Stop teaching %(name)s?", name=name),
            [
                _(
                    "You will no longer see its pupils. "
                    "Only an administrator can give it back to you."
                )
            ],
            button=_("Stop teaching it"),
            back=url_for(".edit", class_id=class_id),
        )
    removing = Audited(_("Took off the teachers of “%(name)s”", name=name), teacher.id)
    removing.write(class_members.remove_teacher, class_id, teacher.id)
    flash(_("%(teacher)s no longer teaches %(name)s.", teacher=teacher.real_name, name=name))
    return redirect(url_for("admin.classes.mine")) if is_limited else _back(class_id)


@blueprint.post("/delete")
@allow(Who.STAFF)
def delete(class_id: int) -> ResponseReturnValue:
    name, size = class_or_404(class_id).name, len(pupils_in(class_id))
    teachers = ", ".join(each.real_name for each in teachers_of(class_id))
    pupils = _("Pupils: %(number)s.", number=size)
    taught_by = _("Teachers: %(names)s.", names=teachers) if teachers else _("Teachers: none.")
    ask_first(
        _("Delete the class %(name)s?", name=name),
        [
            joined([pupils, taught_by]),
            _(
                "It goes for every teacher. "
                "Its pupils keep their accounts, points and other classes."
            ),
        ],
        button=_("Delete the class"),
        back=url_for(".edit", class_id=class_id),
    )
    deleting = Audited(_("Deleted the class “%(name)s”", name=name), details=pupils)
    deleting.write(delete_class, class_id)
    flash(pgettext("class", "Deleted %(name)s.", name=name))
    return redirect(url_for("admin.classes.mine"))
