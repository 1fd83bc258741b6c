"""The staff pages for finding, adding, changing and exporting people."""

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.orm import Session

from blueprints.admin.people.person_form import ROLES, PersonForm
from blueprints.admin.points.award_form import AwardForm
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.downloads import csv_download, json_download
from blueprints.shared.forms import tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import Page, numbered_page
from blueprints.shared.reach import my_reach, person_or_404
from models.database import Rejected
from models.people.accounts import change_player
from models.people.class_members import find_classes, has_member
from models.people.classes import NO_CLASS, class_label
from models.people.former_nicknames import former_nicknames
from models.people.houses import House
from models.people.nicknames import random_nickname
from models.people.players import Player, Rank, add_player
from models.people.search import (
    IS_ON_THE_ROLL,
    count_people,
    every_person,
    find_people,
    is_called,
    is_in_class_named,
)
from models.points.ledger import Points
from models.points.ledger_rows import latest_points
from models.safety.audit import ROLE_NAMES
from models.safety.leads import is_lead
from models.safety.privacy import everything_about
from text.messages import _

blueprint = Blueprint("people", __name__, url_prefix="/people")
blueprint.add_app_template_filter(class_label)
blueprint.add_app_template_global(ROLES.get, "role_label")


@blueprint.app_template_global()
def class_names() -> list[str]:
    """A template asks, since a whole page needs them and each keystroke of a search does not."""
    names = [each.name for each in find_classes(my_reach().covers_class())]
    return names if my_reach().is_limited else [*names, NO_CLASS]


@blueprint.get("")
@allow(Who.STAFF)
def everyone() -> str:
    search, class_name = (tidied(request.args.get(name)) for name in ("search", "class"))
    reach = my_reach()
    which = (IS_ON_THE_ROLL, is_called(search), is_in_class_named(reach, class_name))
    return page_or_fragment(
        "admin/people.html",
        "admin/fragments/people.html",
        page=numbered_page(lambda count, skip: find_people(reach, *which, count=count, skip=skip)),
        total=count_people(reach, *which),
        class_name=class_name,
    )


@blueprint.get("/people.csv")
@allow(Who.STAFF)
def export_people() -> Response:
    Audited(_("Exported the list of people")).log()
    fields = ["username", "given_name", "family_name", "email", "school_id", "year", "class_name"]
    columns = [*(getattr(Player, name) for name in fields), House.name, Player.role]
    rows = every_person(my_reach(), IS_ON_THE_ROLL, columns)
    return csv_download("people", [*fields, "house", "role"], rows)


@blueprint.route("/new", methods=["GET", "POST"])
@allow(Who.STAFF)
def add() -> ResponseReturnValue:
    form = PersonForm.about(None, class_name=request.args.get("class"))
    if form.validate_on_submit():
        username, columns = request.form.get("username", ""), form.columns()

        def add_with_details(session: Session) -> Player:
            person = add_player(
                session, username, None, Rank(form.role.data), None, random_nickname
            )
            session.flush()
            house_id = person.house_id if form.house_id.data is None else form.house_id.data
            change_player(session, person.id, **{**columns, "house_id": house_id})
            return person

        try:
            form.check_class_is_mine()
            class_name, role = form.class_name.data, ROLE_NAMES[Rank(form.role.data)]
            details = _("Class: %(name)s.", name=class_name) if class_name else ""
            adding = Audited(_("Added an account (%(role)s)", role=role), details=details)
            person = adding.write(add_with_details)
            flash(_("Added. Now make a card, which gives them a password."))
            return redirect(url_for(".person", player_id=person.id))
        except Rejected as reason:
            form.reject(reason)
    return render_template("admin/new_person.html", form=form), form.status


@blueprint.route("/<id:player_id>", methods=["GET", "POST"])
@allow(Who.STAFF)
def person(player_id: int) -> ResponseReturnValue:
    form = PersonForm.about(shown := person_or_404(player_id))
    if _save(form, shown):
        return redirect(request.path)
    return _person_page(player_id, form, AwardForm(formdata=None)), form.status


@blueprint.get("/<id:player_id>/row")
@allow(Who.STAFF)
def row(player_id: int) -> str:
    return render_template("admin/fragments/person_row.html", person=person_or_404(player_id))


@blueprint.route("/<id:player_id>/row/edit", methods=["GET", "POST"])
@allow(Who.STAFF)
def edit_row(player_id: int) -> ResponseReturnValue:
    """Only htmx comes here. Without it, the same link and form lead to the person's page."""
    form = PersonForm.about(shown := person_or_404(player_id))
    if _save(form, shown):
        return redirect(url_for(".row", player_id=player_id))
    context = {"form": form, "person": person_or_404(player_id)}
    return render_template("admin/fragments/person_row_form.html", **context), form.status


@blueprint.post("/<id:player_id>/points")
@allow(Who.STAFF)
def award_points(player_id: int) -> ResponseReturnValue:
    receiver, award = person_or_404(player_id), AwardForm()
    if award.validate_on_submit():
        award.award_to([receiver])
        return redirect(url_for(".person", player_id=player_id))
    return _person_page(player_id, PersonForm.about(receiver, formdata=None), award), award.status


def _save(form: PersonForm, person: Player) -> bool:
    """False if the form was not sent or was refused, and so is to be shown."""
    if not form.validate_on_submit():
        return False
    try:
        changes = form.edit.changes(form.columns())
        if "class_name" in changes:
            form.check_class_is_mine()
        if changes:
            changing = Audited(_("Changed an account"), person.id, form.describe(changes))
            changing.write(change_player, person.id, **changes)
    except Rejected as reason:
        form.reject(reason)
        return False
    flash(_("Saved."))
    if "role" in changes and not person.is_staff:
        flash(
            _(
                "A pupil's password is too easy for staff, so it has stopped working. "
                "Make a new one."
            )
        )
    return True


def _person_page(player_id: int, form: PersonForm, award: AwardForm) -> str:
    return page_or_fragment(
        "admin/person.html",
        "admin/fragments/ledger.html",
        form=form,
        award=award,
        person=person_or_404(player_id),
        former_nicknames=former_nicknames(player_id),
        classes=find_classes(has_member(player_id) & my_reach().covers_class()),
        page=Page(latest_points(my_reach(), Points.player_id == player_id, 20), links={}),
        address=url_for(".person", player_id=player_id),
    )


@blueprint.get("/<id:player_id>/data.json")
@allow(Who.ADMIN)
def export_person(player_id: int) -> Response:
    data = everything_about(person_or_404(player_id), for_a_lead=is_lead(me()))
    Audited(_("Exported everything about an account"), player_id).log()
    return json_download(f"account-{player_id}", data)
