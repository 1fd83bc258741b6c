"""The Messages page, which searches everything that pupils have typed."""

from functools import partial

import htmx_flask
from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement, false, or_

from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.dates import are_days_reversed, on_the_days_asked
from blueprints.shared.forms import tidied
from blueprints.shared.in_place import page_or_fragment, wants_fragment
from blueprints.shared.paging import page_of_log
from blueprints.shared.reach import my_reach
from models.people.players import Player
from models.people.search import people_called
from models.rooms.records import find_room
from models.safety.case_reading import gravest_entries, has_entry, latest_cases
from models.safety.cases import Case, CaseEntry, CaseKind
from models.safety.chat_log import ChatLogEntry
from models.safety.chat_search import has_words, latest_chat, was_blocked_about, was_seen_by
from realtime.rooms import incidents
from text.messages import _, pgettext

blueprint = Blueprint("messages", __name__)

MOST_PEOPLE = 8
MOST_CASES = 20


def _asked(field: str) -> str:
    return tidied(request.args.get(field))


class _Search:
    """Concerns are stored apart from the chat log, so each filter has a form for both."""

    def __init__(self) -> None:
        self.lines = on_the_days_asked(ChatLogEntry.created_at)
        self.entries = on_the_days_asked(CaseEntry.created_at)
        self.people: dict[str, list[Player]] = {}
        self.too_many: list[str] = []
        self.are_days_reversed = are_days_reversed()
        if words := _asked("words"):
            self._add(has_words(ChatLogEntry.folded, words), has_words(CaseEntry.folded, words))
        if code := _asked("room"):
            room = find_room(code)
            in_room = ChatLogEntry.room_id == room.id if room else false()
            self._add(in_room, CaseEntry.room_code == (room.code if room else code.upper()))
        if (ids := self._people("by")) is not None:
            self._add(ChatLogEntry.player_id.in_(ids), Case.player_id.in_(ids))
        if (ids := self._people("to")) is not None:
            blocked = map(was_blocked_about, self.people.get("to", ()))
            self._add(or_(was_seen_by(ids), *blocked), false())

    def _add(self, of_a_line: ColumnElement[bool], of_an_entry: ColumnElement[bool]) -> None:
        self.lines.append(of_a_line)
        self.entries.append(of_an_entry)

    def _people(self, field: str) -> list[int] | None:
        if not (name := _asked(field)):
            return None
        found = people_called(my_reach(), name, MOST_PEOPLE + 1)
        if len(found) > MOST_PEOPLE:
            self.too_many.append(name)
            return []
        self.people[field] = list(found)
        return [each.id for each in found]


@blueprint.get("/messages")
@allow(Who.STAFF)
def search() -> ResponseReturnValue:
    """With nothing asked for, it lists what was blocked, reported or unkind."""
    asked = _Search()
    kinds = [each.value for each in incidents.KINDS] if not asked.lines else []
    page = page_of_log(partial(latest_chat, my_reach(), asked.lines, kinds))
    if wants_fragment() and any(entry.drawing for entry in page.rows):
        # gallery.js paints drawings only as a page loads.
        whole_page: Response = htmx_flask.make_response("", redirect=request.full_path)
        return whole_page
    which = [Case.kind == CaseKind.CONCERN, has_entry(*asked.entries)]
    cases = latest_cases(me(), which, MOST_CASES)
    answer = page_or_fragment(
        "admin/messages.html",
        "admin/fragments/messages.html",
        page=page,
        asked=asked,
        cases=cases,
        gravest=gravest_entries(cases, *asked.entries),
    )
    _log_reading(asked)
    return answer


def _log_reading(asked: _Search) -> None:
    """The words that were looked for may be a name, so they are not logged."""
    readings = {
        "by": pgettext("past tense", "Read their messages"),
        "to": _("Read the messages that they were shown"),
    }
    people = {readings[field]: [p.id for p in found] for field, found in asked.people.items()}
    room = find_room(_asked("room"))
    if room:
        Audited(_("Room %(code)s: read the messages", code=room.code)).log_reading()
    elif not any(people.values()):
        Audited(_("Searched the messages") if asked.lines else _("Read the reports")).log_reading()
    for action, ids in people.items():
        Audited(action, ids).log_reading()
