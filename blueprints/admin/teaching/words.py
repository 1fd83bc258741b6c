"""Release 0.1.0's routes for word lists, which scripts still use. A list is now a shared set."""

from functools import partial

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from blueprints.admin.teaching.new_set import flash_outcome
from blueprints.admin.teaching.set_lookup import changeable_set
from blueprints.admin.teaching.sets import page_of_set
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import MOST_UPLOAD_BYTES, chosen_encoding, file_or_pasted, tidied
from blueprints.shared.room_lookup import directory
from importing.background import in_background
from importing.sets.reading import ReadSet, read_set
from importing.sets.saving import save_for_the_school
from importing.sets.separators import NONE, Doubt
from importing.tables.problems import ListError
from models.database import Rejected, db
from models.learning.deleting_sets import delete_set
from models.learning.question_sets import checked_name, find_set
from text.messages import _, ngettext
from text.reading import reader_language

blueprint = Blueprint("words", __name__, url_prefix="/words")


@blueprint.get("")
@allow(Who.STAFF)
def lists() -> ResponseReturnValue:
    return redirect(url_for("admin.sets.every_set"))


@blueprint.post("")
@allow(Who.STAFF, most_bytes=MOST_UPLOAD_BYTES, long_fields=("pasted",))
def save() -> ResponseReturnValue:
    name, data = checked_name(request.form.get("name", "")), file_or_pasted()
    encoding = chosen_encoding()
    is_clean = partial(directory().checks.is_clean, language=reader_language.get())
    try:
        read = in_background(lambda: _as_words_if_in_doubt(data, encoding))
    except ListError as problem:
        raise Rejected(str(problem)) from None
    kept = in_background(lambda: [q for q in read.questions if is_clean(q["answers"][0])])
    if not kept:
        raise Rejected(_("A list needs some words that pupils can type."))
    saving = Audited(
        _("Imported the set “%(name)s”", name=name),
        details=_("Questions: %(count)s.", count=len(kept)),
    )
    record = saving.write(save_for_the_school, name, replace(read, questions=kept))
    has_prompts = any(each["prompt"] for each in kept)
    saved = (
        ngettext("Saved %(num)s question.", "Saved %(num)s questions.", len(kept))
        if has_prompts
        else ngettext("Saved %(num)s word.", "Saved %(num)s words.", len(kept))
    )
    flash_outcome(saved, read)
    if blocked := len(read.questions) - len(kept):
        flash(_("Left out because the filter would block them: %(count)s.", count=blocked))
    for warning in read.warnings:
        flash(warning)
    return redirect(page_of_set(record.id))


def _as_words_if_in_doubt(data: bytes, encoding: str) -> ReadSet:
    try:
        read = read_set(data, encoding)
    except Doubt:
        return read_set(data, encoding, NONE)
    return read_set(data, encoding, NONE) if read.is_a_guess else read


@blueprint.post("/delete")
@allow(Who.STAFF)
def delete() -> ResponseReturnValue:
    if found := find_set(db.session(), tidied(request.form.get("name"))):
        name = changeable_set(found.id).name
        Audited(_("Deleted the set “%(name)s”", name=name)).write(delete_set, found.id)
        flash(_("Deleted “%(name)s”.", name=name))
    return redirect(url_for("admin.sets.every_set"))
