"""Making a set from a paste or a file, with a preview that follows the form as it is filled in."""

from pathlib import PurePath
from typing import NamedTuple

import htmx_flask
from babel.dates import format_skeleton
from flask import Blueprint, flash, redirect, request
from flask.typing import ResponseReturnValue

from blueprints.admin.teaching.sets import page_of_set
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import MOST_UPLOAD_BYTES, chosen_encoding, file_or_pasted, tidied
from blueprints.shared.in_place import page_or_fragment, wants_fragment
from importing.background import in_background
from importing.sets.editing import is_a_pair, with_sides_swapped
from importing.sets.reading import ReadSet, read_set
from importing.tables.decoding import ENCODINGS
from importing.tables.problems import ListError
from models.database import Rejected, db
from models.learning.question_sets import (
    StoredQuestion,
    add_set,
    available_name,
    name_from,
    unused_name,
)
from models.school import the_school
from text.messages import _, joined, ngettext, translated
from text.reading import locale_of, reader_language

blueprint = Blueprint("new_set", __name__, url_prefix="/sets/new")

MOST_SKIPPED_FLASHED = 5  # a flashed message goes in the cookie


class Draft(NamedTuple):
    read: ReadSet
    questions: list[StoredQuestion]
    usual_name: str

    @property
    def pairs(self) -> int:
        return sum(map(is_a_pair, self.questions))


def _draft() -> Draft:
    data, encoding, form = file_or_pasted(), chosen_encoding(), request.form
    separator = form.get("own_separator") or form.get("separator")
    read = in_background(lambda: read_set(data, encoding, separator))
    questions = with_sides_swapped(read.questions) if form.get("swap") else read.questions
    file = request.files.get("file")
    day = format_skeleton("MMMMd", the_school().today(), locale=locale_of(reader_language.get()))
    name = (
        name_from(read.title)
        or name_from(PurePath(file.filename or "").stem.replace("_", " ") if file else "")
        # Not its first words: pupils see the name, which would give them away.
        or translated(_("Questions from %(day)s", day=day))
    )
    return Draft(read, questions, unused_name(db.session(), name))


def _page(draft: Draft | None = None, problem: Exception | None = None) -> str:
    return page_or_fragment(
        "admin/sets/new.html",
        "admin/sets/fragments/preview.html",
        draft=draft,
        problem=problem and str(problem),
        encodings=ENCODINGS,
    )


@blueprint.get("")
@allow(Who.STAFF)
def form() -> str:
    return _page()


@blueprint.post("/preview")
@allow(Who.STAFF, most_bytes=MOST_UPLOAD_BYTES, long_fields=("pasted",), repeatable=True)
def preview() -> str:
    """Half-typed text is no error, so what is wrong with it is only a part of the preview."""
    if not request.files.get("file") and not request.form.get("pasted", "").strip():
        return _page()
    draft = None
    try:
        draft = _draft()
        available_name(db.session(), tidied(request.form.get("name")) or draft.usual_name)
    except (ListError, Rejected) as problem:
        return _page(draft, problem)
    return _page(draft)


@blueprint.post("")
@allow(Who.STAFF, most_bytes=MOST_UPLOAD_BYTES, long_fields=("pasted",))
def save() -> ResponseReturnValue:
    draft = None
    try:
        draft = _draft()
        name, size = tidied(request.form.get("name")) or draft.usual_name, len(draft.questions)
        made = Audited(
            _("Made the set “%(name)s”", name=name), details=_("Questions: %(count)s.", count=size)
        ).write(
            add_set,
            name,
            draft.questions,
            me().id,
            is_shared="is_shared" in request.form,
            accents_matter="accents_matter" in request.form or draft.read.accents_matter,
        )
    except (ListError, Rejected) as problem:
        return _page(draft, problem), 400
    flash_outcome(ngettext("Saved %(num)s question.", "Saved %(num)s questions.", size), draft.read)
    there = page_of_set(made.id)
    return htmx_flask.make_response("", redirect=there) if wants_fragment() else redirect(there)


def flash_outcome(saved: str, read: ReadSet) -> None:
    named = [each.in_words for each in read.skipped[:MOST_SKIPPED_FLASHED]]
    left_out = _("Left out: %(count)s.", count=len(read.skipped)) if named else ""
    flash(joined([saved, left_out, *named]))
