"""The administrator's page of pupils who have left, to bring back or to erase."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement

from blueprints.accounts.sign_in import next_page
from blueprints.admin.people.erasing import case_warnings, erase_person
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.forms import chosen_pupil_ids, tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.paging import numbered_page
from blueprints.shared.reach import my_reach
from models.database import Rejected
from models.people.leavers import HAS_LEFT, bring_back, mark_as_left
from models.people.players import IS_CURRENT_PUPIL, Player
from models.people.search import count_people, find_people, is_called
from text.messages import _

blueprint = Blueprint("leavers", __name__, url_prefix="/leavers")


@blueprint.get("")
@allow(Who.ADMIN)
def everyone() -> str:
    reach, named = my_reach(), is_called(tidied(request.args.get("search")))
    page = numbered_page(lambda n, skip: find_people(reach, HAS_LEFT, named, count=n, skip=skip))
    context = {"page": page, "total": count_people(reach, HAS_LEFT)}
    return page_or_fragment("admin/leavers.html", "admin/fragments/leavers.html", **context)


def _chosen(among: ColumnElement[bool]) -> Sequence[Player]:
    is_for_all = request.form.get("all") and among is HAS_LEFT
    ticked = [] if is_for_all else [Player.id.in_(chosen_pupil_ids())]
    if pupils := find_people(my_reach(), among, *ticked):
        return pupils
    raise Rejected(_("Nobody was chosen, or a colleague has just done it. Nothing was changed."))


@blueprint.post("")
@allow(Who.ADMIN)
def add() -> ResponseReturnValue:
    ids = [each.id for each in _chosen(IS_CURRENT_PUPIL)]
    Audited(_("Marked as left"), ids).write(mark_as_left, ids)
    flash(_("Marked as left. They can't sign in, and their house keeps its points."))
    return redirect(next_page(url_for(".everyone")))


@blueprint.post("/bring-back")
@allow(Who.ADMIN)
def back() -> ResponseReturnValue:
    ids = [each.id for each in _chosen(HAS_LEFT)]
    Audited(_("Brought back a leaver"), ids).write(bring_back, ids)
    flash(
        _(
            "Brought back: %(number)s. They have their old classes, passwords and cards.",
            number=len(ids),
        )
    )
    return redirect(next_page(url_for(".everyone")))


@blueprint.post("/erase")
@allow(Who.ADMIN)
def erase() -> ResponseReturnValue:
    leavers = _chosen(HAS_LEFT)
    ask_first(
        _("Erase these leavers (%(number)s) for good?", number=len(leavers)),
        [
            _(
                "Their accounts, chat and drawings are deleted. Their houses keep their points. "
                "This cannot be undone."
            ),
            *case_warnings(leavers),
            ", ".join(each.real_name for each in leavers),
        ],
        button=_("Erase for good"),
        back=url_for(".everyone"),
    )
    for leaver in leavers:  # a transaction each, so that no room waits long to save
        erase_person(leaver)
    flash(_("Erased: %(number)s. Their houses keep their points.", number=len(leavers)))
    return redirect(url_for(".everyone"))
