"""The page of the audit log, with its filters and its export."""

from functools import partial

from flask import Blueprint, Response, request
from sqlalchemy import ColumnElement, select

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.dates import local_time, on_the_days_asked
from blueprints.shared.downloads import csv_download
from blueprints.shared.forms import tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import page_of_log
from blueprints.shared.reach import my_reach
from models.people.players import Player
from models.people.search import is_called
from models.safety.audit import AuditEntry, every_action, latest_actions, mentions
from text.messages import _

blueprint = Blueprint("audit", __name__)


def _filters() -> list[ColumnElement[bool]]:
    filters = on_the_days_asked(AuditEntry.created_at)
    for field, column in (("by", AuditEntry.staff_id), ("about", AuditEntry.about_id)):
        if name := tidied(request.args.get(field)):
            filters.append(column.in_(select(Player.id).where(is_called(name))))
    if words := tidied(request.args.get("words")):
        filters.append(mentions(words))
    return filters


@blueprint.get("/audit")
@allow(Who.STAFF)
def log() -> str:
    page = page_of_log(partial(latest_actions, my_reach(), _filters()))
    return page_or_fragment("admin/audit.html", "admin/fragments/audit.html", page=page)


@blueprint.get("/audit.csv")
@allow(Who.ADMIN)
def export() -> Response:
    filters = _filters()
    Audited(_("Exported the audit log")).log()
    rows = ((local_time(time), *rest) for time, *rest in every_action(my_reach(), filters))
    return csv_download("audit", ["when", "who", "action", "about", "details"], rows)
