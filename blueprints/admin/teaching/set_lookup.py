"""The set that a staff page is about, if this person may see it or change it."""

from flask import abort

from blueprints.shared.access import me
from models.learning.question_sets import QuestionSetRecord, find_sets, is_open_to
from text.messages import _


def set_or_404(set_id: int) -> QuestionSetRecord:
    found = find_sets(is_open_to(me()) & (QuestionSetRecord.id == set_id))
    return found[0] if found else abort(404, _("That set has been deleted, or is not shared."))


def changeable_set(set_id: int) -> QuestionSetRecord:
    record = set_or_404(set_id)
    if not record.may_be_changed_by(me()):
        abort(403, _("Only its owner can change that set. Make a copy, and change that."))
    return record
