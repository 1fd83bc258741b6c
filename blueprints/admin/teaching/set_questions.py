"""Adding, editing and deleting one question of a set, in place."""

from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.admin.teaching.set_lookup import changeable_set
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.paging import ROWS_A_PAGE
from blueprints.shared.stale_forms import digest
from importing.sets.editing import Questions, key_of, label_of, text_of, with_added, with_edited
from importing.sets.questions import MOST_ANSWERS, checked
from importing.tables.problems import Unusable
from models.database import Rejected
from models.learning.question_sets import QuestionSetRecord, StoredQuestion, change_questions
from text.messages import _

blueprint = Blueprint("set_questions", __name__, url_prefix="/sets/<id:set_id>/questions")


def _typed() -> StoredQuestion:
    answers, wrong = (
        request.form.getlist(name)[: 2 * MOST_ANSWERS] for name in ("answer", "wrong")
    )
    try:
        return checked(request.form.get("prompt", "").strip() or None, answers, wrong)
    except Unusable as reason:
        raise Rejected(str(reason)) from None


def _as_it_was_shown(questions: Questions, key: str, shown: str | None) -> StoredQuestion:
    question = next((each for each in questions if key_of(each) == key), None)
    if question is None:
        raise Rejected(_("That question has been deleted or replaced. Load the page again."))
    if shown and shown != digest(text_of(question)):
        raise Rejected(
            _(
                "That question was changed after you opened this page, so nothing was done. It "
                "is now “%(text)s”. Load the page again to change it.",
                text=_in_words(question),
            )
        )
    return question


def _in_words(question: StoredQuestion) -> str:
    right = " / ".join(question["answers"])
    wrong = "".join(f" ✗ {each}" for each in question["wrong"])
    return f"{question['prompt']} → {right}{wrong}" if question["prompt"] else right


def _quoted(question: StoredQuestion) -> str:
    return _("“%(text)s”.", text=_in_words(question))


def _back_to(
    record: QuestionSetRecord, index: int, at: str, search: str = ""
) -> ResponseReturnValue:
    """To the page of the list that has that question or, in a search, to the one that was shown."""
    page = request.args.get("page", 1, type=int) if search else index // ROWS_A_PAGE + 1
    where: dict[str, Any] = {"search": search or None, "page": page if page > 1 else None, "at": at}
    return redirect(url_for("admin.sets.one", set_id=record.id, **where))


@blueprint.post("")
@allow(Who.STAFF)
def add(set_id: int) -> ResponseReturnValue:
    name, new = changeable_set(set_id).name, _typed()
    adding = Audited(_("Added a question to the set “%(name)s”", name=name), details=_quoted(new))
    record = adding.write(change_questions, set_id, lambda now: with_added(now, new))
    flash(_("Added “%(text)s”.", text=label_of(new)))
    return _back_to(record, record.size - 1, "new")


@blueprint.post("/edit")
@allow(Who.STAFF)
def edit(set_id: int) -> ResponseReturnValue:
    record, new = changeable_set(set_id), _typed()
    asked = request.form.get("key", ""), request.form.get("shown")
    old = _as_it_was_shown(record.questions, *asked)
    index = record.questions.index(old)
    details = _("It was “%(old)s”. It is now “%(new)s”.", old=_in_words(old), new=_in_words(new))
    record = Audited(
        _("Edited a question in the set “%(name)s”", name=record.name), details=details
    ).write(
        change_questions, set_id, lambda now: with_edited(now, _as_it_was_shown(now, *asked), new)
    )
    flash(_("Saved “%(text)s”.", text=label_of(new)))
    key = next(key_of(each) for each in record.questions if text_of(each) == new)
    return _back_to(record, index, key, request.args.get("search", ""))


@blueprint.post("/delete")
@allow(Who.STAFF)
def delete(set_id: int) -> ResponseReturnValue:
    record, asked = changeable_set(set_id), (request.form.get("key", ""), request.form.get("shown"))
    old = _as_it_was_shown(record.questions, *asked)
    index = record.questions.index(old)

    def without_it(now: Questions) -> Questions:
        gone = _as_it_was_shown(now, *asked)
        if len(now) == 1:
            raise Rejected(_("A set needs at least one question. You can delete the set instead."))
        return [each for each in now if each is not gone]

    deleting = Audited(
        _("Deleted a question from the set “%(name)s”", name=record.name), details=_quoted(old)
    )
    record = deleting.write(change_questions, set_id, without_it)
    flash(_("Deleted “%(text)s”.", text=label_of(old)))
    index = min(index, record.size - 1)
    return _back_to(record, index, key_of(record.questions[index]), request.args.get("search", ""))
