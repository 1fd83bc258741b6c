"""The list of question sets, a set's own page, and what is done to a whole set."""

from itertools import groupby

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.admin.teaching.set_lookup import changeable_set, set_or_404
from blueprints.admin.teaching.set_ways import ways_to_play
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.chosen_set import my_sets
from blueprints.shared.confirming import ask_first
from blueprints.shared.downloads import csv_download
from blueprints.shared.forms import tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import numbered_page
from blueprints.shared.reach import classes_to_choose_from
from blueprints.shared.stale_forms import Edit, digest
from importing.sets.editing import is_a_pair, key_of, text_of, with_sides_swapped
from importing.sets.exporting import as_table
from models.database import Rejected, db
from models.learning.deleting_sets import delete_set
from models.learning.question_sets import (
    QuestionSetRecord,
    StoredQuestion,
    add_set,
    change_questions,
    unused_name,
)
from models.learning.set_settings import change_settings
from models.rooms.records import RoomKind, RoomRecord, live_room_ids
from text.folding import fold_words
from text.messages import _, ngettext

blueprint = Blueprint("sets", __name__, url_prefix="/sets")

TITLES = {"name": _("Name"), "is_shared": _("Shared"), "accents_matter": _("Accents matter")}


@blueprint.get("")
@allow(Who.STAFF)
def every_set() -> str:
    wanted = fold_words(request.args.get("search", "")).split()

    def is_wanted(record: QuestionSetRecord) -> bool:
        text = fold_words(f"{record.name} {record.owner.real_name if record.owner else ''}")
        return all(word in text for word in wanted)

    found = sorted(filter(is_wanted, my_sets()), key=_group_of)
    page = numbered_page(lambda most, skipped: found[skipped : skipped + most])
    groups = [(group, list(records)) for group, records in groupby(page.rows, _group_of)]
    return page_or_fragment("admin/sets/all.html", "admin/sets/list.html", page=page, groups=groups)


def _group_of(record: QuestionSetRecord) -> int:
    """Mine, then those that are shared, then the private ones that an administrator sees."""
    if record.owner_id == me().id:
        return 0
    return 1 if record.is_shared or record.owner_id is None else 2


def matching(record: QuestionSetRecord) -> list[tuple[int, StoredQuestion]]:
    """The questions that the search finds, each with its number."""
    wanted = request.args.get("search", "").casefold().split()

    def is_wanted(question: StoredQuestion) -> bool:
        text = " ".join([question["prompt"] or "", *question["answers"], *question["wrong"]])
        return all(word in text.casefold() for word in wanted)

    return [(number, each) for number, each in enumerate(record.questions, 1) if is_wanted(each)]


@blueprint.get("/<id:set_id>")
@allow(Who.STAFF)
def one(set_id: int) -> str:
    record = set_or_404(set_id)
    found = matching(record)
    return page_or_fragment(
        "admin/sets/set.html",
        "admin/sets/fragments/questions.html",
        record=record,
        may_change=record.may_be_changed_by(me()),
        page=numbered_page(lambda most, skipped: found[skipped : skipped + most]),
        key_of=key_of,
        digest_of=lambda question: digest(text_of(question)),
        has_pairs=any(map(is_a_pair, record.questions)),
        ways=ways_to_play(record),
        edit=_edit_of(record),
        **classes_to_choose_from(),
    )


def _edit_of(record: QuestionSetRecord) -> Edit:
    return Edit({field: getattr(record, field) for field in TITLES}, TITLES)


def page_of_set(set_id: int) -> str:
    return url_for("admin.sets.one", set_id=set_id)


@blueprint.post("/<id:set_id>/settings")
@allow(Who.STAFF)
def settings(set_id: int) -> ResponseReturnValue:
    record, form = changeable_set(set_id), request.form
    posted = {"name": tidied(form.get("name")), "accents_matter": "accents_matter" in form}
    if record.owner_id is not None:
        posted["is_shared"] = "is_shared" in form
    edit = _edit_of(record)
    if changes := edit.changes(posted):
        changing = Audited(
            _("Changed the set “%(name)s”", name=record.name), details=edit.describe(changes)
        )
        changing.write(change_settings, set_id, changes)
    flash(_("Saved.") if changes else _("Nothing was changed."))
    return redirect(page_of_set(set_id))


@blueprint.post("/<id:set_id>/swap")
@allow(Who.STAFF)
def swap(set_id: int) -> ResponseReturnValue:
    record = changeable_set(set_id)
    if not (pairs := list(filter(is_a_pair, record.questions))):
        raise Rejected(_("Only pairs have sides to swap, and this set has none."))
    prompt, answer = pairs[0]["prompt"], pairs[0]["answers"][0]
    consequences = [
        _(
            "Pupils will be asked “%(answer)s” and must answer “%(prompt)s”, and so on for "
            "every pair.",
            answer=answer,
            prompt=prompt,
        ),
        _(
            "These are new questions, so pupils’ results for them start again. To keep "
            "both ways round, swap a copy."
        ),
    ]
    if len(pairs) < record.size:
        consequences.append(_("Single words and multiple-choice questions stay as they are."))
    if others := [other for each in pairs for other in each["answers"][1:]]:
        consequences.append(
            _("Other accepted answers, such as “%(text)s”, will be lost.", text=others[0])
        )
    question = _("Swap the sides of “%(name)s”?", name=record.name)
    ask_first(question, consequences, button=_("Swap them"), back=page_of_set(set_id))
    swapping = Audited(_("Swapped the sides of the set “%(name)s”", name=record.name))
    swapping.write(change_questions, set_id, with_sides_swapped)
    flash(_("The sides are swapped."))
    return redirect(page_of_set(set_id))


@blueprint.post("/<id:set_id>/copy")
@allow(Who.STAFF)
def copy(set_id: int) -> ResponseReturnValue:
    record = set_or_404(set_id)
    name = unused_name(db.session(), record.name)
    made = Audited(
        _("Copied the set “%(name)s”", name=record.name),
        details=_("The copy is “%(name)s”.", name=name),
    ).write(add_set, name, record.questions, me().id, accents_matter=record.accents_matter)
    flash(_("This is your own copy. Pupils’ results stay with the original."))
    return redirect(page_of_set(made.id))


@blueprint.get("/<id:set_id>/set.csv")
@allow(Who.STAFF)
def export(set_id: int) -> ResponseReturnValue:
    record = set_or_404(set_id)
    table = as_table(record.questions, accents_matter=record.accents_matter)
    return csv_download(f"set-{set_id}", *table)


@blueprint.post("/<id:set_id>/delete")
@allow(Who.STAFF)
def delete(set_id: int) -> ResponseReturnValue:
    record = changeable_set(set_id)
    name, size = record.name, record.size
    consequences = [
        ngettext("Its one question will be lost.", "Its %(num)s questions will be lost.", size),
        _(
            "Pupils’ results for it go too, and so does any practice that was given from "
            "it. House points stay."
        ),
    ]
    if record.is_shared or record.owner_id is None:
        consequences.append(_("It is shared, so colleagues and pupils will lose it as well."))
    if live_room_ids(RoomKind.CLASS, RoomRecord.setup["set"].as_string() == name):
        consequences.append(_("A room is using it. That game goes on, but makes no report."))
    ask_first(
        _("Delete “%(name)s”?", name=name),
        consequences,
        button=_("Delete it"),
        back=page_of_set(set_id),
    )
    Audited(
        _("Deleted the set “%(name)s”", name=name), details=_("Questions: %(count)s.", count=size)
    ).write(delete_set, set_id)
    flash(_("Deleted “%(name)s”.", name=name))
    return redirect(url_for(".every_set"))
