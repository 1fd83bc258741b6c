"""What the import page has sent: the files, the columns, the options and the answers."""

import hashlib
import re

from flask import abort, request

from blueprints.shared.access import me
from blueprints.shared.forms import chosen_encoding
from blueprints.shared.reach import class_or_404, my_reach
from importing.background import in_background
from importing.rosters.columns import Layout, guess_layout
from importing.rosters.questions import NEW, SAME
from importing.rosters.school import Choices
from importing.rosters.uploads import File, Upload, read_upload
from importing.rosters.vocabulary import Column
from importing.tables.rows import MOST_COLUMNS, MOST_ROWS
from models.database import utc_now
from models.people.classes import SchoolClass
from text.messages import _

_ANSWER = re.compile(r"(\d{1,7}):(\w{1,10})", re.ASCII)


def chosen_class(field: str | None) -> SchoolClass | None:
    if not field:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", field):
        abort(404, _("There is no such class."))
    return class_or_404(int(field))


class SentList:
    """A choice that was made for another file, or another reading of it, is forgotten."""

    def __init__(self) -> None:
        files = [
            (each.filename or "", each.read()) for each in request.files.getlist("file") if each
        ]
        self._files: list[File] = files or [("", request.form.get("pasted", "").encode())]
        self.digest = self._digest("")
        is_for_this_file = request.form.get("encoding_for") in (None, self.digest)
        self.encoding = chosen_encoding() if is_for_this_file else ""
        self.source = self._digest(self.encoding)
        self.was_previewed = request.form.get("source") == self.source
        self.choices = self._choices()
        self.closes_sign_up = bool(request.form.get("close_signup"))
        if self.closes_sign_up and my_reach().is_limited:
            abort(403, _("Ask an administrator to stop pupils signing themselves up."))

    def _digest(self, encoding: str) -> str:
        return hashlib.sha256(
            b"\0".join(d for _name, d in self._files) + encoding.encode()
        ).hexdigest()

    def read(self) -> Upload:
        return in_background(lambda: read_upload(self._files, self.encoding, utc_now().date()))

    def layout(self, upload: Upload) -> Layout:
        if not self.was_previewed:
            return in_background(lambda: guess_layout(upload.table))
        chosen = {column: request.form.get(column, -1, type=int) for column in Column}
        header_row = request.form.get("header_row", -1, type=int)
        more_classes = set(request.form.getlist("more_classes", int)[:MOST_COLUMNS])
        return Layout(
            header_row if 0 <= header_row < len(upload.table.rows) else None,
            {column: index for column, index in chosen.items() if index >= 0},
            tuple(sorted(more_classes.difference(chosen.values()))),
        )

    def _choices(self) -> Choices:
        is_whole_school = bool(request.form.get("whole_school"))
        if is_whole_school and not me().is_admin:
            abort(403, _("Only an administrator can import the whole school."))
        into = chosen_class(request.form.get("into_class"))
        if is_whole_school and into:
            abort(400, _("A list of the whole school can't be imported into one class."))
        for_the_rest = request.form.get("answer_all", "") if self.was_previewed else ""
        return Choices(
            is_whole_school=is_whole_school,
            class_id=into.id if into else None,
            moderator_id=None if me().is_admin else me().id,
            limited_to=my_reach().teacher_id,
            answers=_answers() if self.was_previewed and for_the_rest != "clear" else {},
            answer_for_the_rest=for_the_rest if for_the_rest in (SAME, NEW) else "",
        )


def _answers() -> dict[int, str]:
    """The questions on other pages share one field, since a form may have only so many."""
    shown = (
        f"{name.removeprefix('answer-')}:{value}"
        for name, value in request.form.items()
        if name.startswith("answer-")
    )
    earlier = request.form.get("answers", "").split(maxsplit=MOST_ROWS)
    if not all(map(_ANSWER.fullmatch, earlier)):
        abort(400, _("The answers can't be read. Reload the page, and choose the list again."))
    pairs = [*earlier, *shown]
    return {int(found[1]): found[2] for found in map(_ANSWER.fullmatch, pairs) if found}
