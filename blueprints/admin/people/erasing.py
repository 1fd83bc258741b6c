"""Erasing accounts, and merging a duplicate into another. Each first leaves every room."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.forms import ids_in, tidied
from blueprints.shared.in_place import page_or_fragment
from blueprints.shared.reach import my_reach, person_or_404
from blueprints.shared.request_queue import giving_way
from blueprints.shared.room_lookup import directory, tell_room
from games.contract import Forget
from models.database import Rejected, db
from models.people.accounts import refuse_if_last_admin
from models.people.merging import check_may_merge, merge_accounts, whose_link_stays
from models.people.players import Player, Rank
from models.people.search import find_people, is_called
from models.safety.audit import ROLE_NAMES
from models.safety.case_reading import is_in_a_case_not_closed
from models.safety.privacy import erase_player, live_rooms_of
from text.messages import _

blueprint = Blueprint("erasing", __name__, url_prefix="/people/<id:player_id>")

MOST_OFFERED = 20


def _leave_every_room(player_id: int) -> None:
    for room_id in live_rooms_of(player_id):
        tell_room(room_id, Forget(player_id))


def case_warnings(people: Sequence[Player]) -> list[str]:
    in_cases = (each for each in giving_way(people) if is_in_a_case_not_closed(each.id))
    if names := ", ".join(each.real_name for each in in_cases):
        return [
            _("A safeguarding case that is not closed involves: %(names)s.", names=names),
            _(
                "Erasing deletes the cases about them, with their notes, and what they said around "
                "any other case. It takes their name off their reports. Ask a safeguarding lead to "
                "print or export those cases first."
            ),
        ]
    return []


def erase_person(person: Player) -> None:
    _leave_every_room(person.id)
    expiring, remains = directory().games_whose_work_expires(), directory().without_the_work
    action = _("Erased an account (%(role)s)", role=ROLE_NAMES[person.role])
    erasing = Audited(_("Erased a leaver") if person.left_at else action)
    erasing.write(erase_player, person.id, expiring, remains)


@blueprint.post("/erase")
@allow(Who.ADMIN)
def erase(player_id: int) -> ResponseReturnValue:
    refuse_if_last_admin(db.session(), person := person_or_404(player_id))
    if warnings := case_warnings([person]):
        back = url_for("admin.people.person", player_id=player_id)
        question = _("Erase %(name)s anyway?", name=person.real_name)
        ask_first(question, warnings, button=_("Erase for good"), back=back)
    erase_person(person)
    flash(_("Erased. Their house keeps its points."))
    return redirect(url_for("admin.people.everyone"))


@blueprint.get("/merge")
@allow(Who.STAFF)
def duplicates(player_id: int) -> str:
    """Leavers are offered too, since a new year's list may have taken a pupil for somebody new."""
    kept = person_or_404(player_id)
    search = tidied(request.args.get("search", kept.family_name or kept.given_name))
    others = (Player.role == Rank.PUPIL, Player.id != kept.id, is_called(search))
    found = find_people(my_reach(), *others, count=MOST_OFFERED) if search else []
    return page_or_fragment(
        "admin/merge.html",
        "admin/fragments/duplicates.html",
        person=kept,
        search=search,
        found=found,
    )


def _named(person: Player) -> str:
    return f"{person.real_name} ({person.username})"


def _two_ids(kept: Player, duplicate: Player) -> list[str]:
    if len({kept.school_id, duplicate.school_id} - {None, ""}) < 2:
        return []
    return [
        _(
            "The school gives them different ids (%(one)s and %(other)s), "
            "so they may well be two children.",
            one=kept.school_id,
            other=duplicate.school_id,
        )
    ]


def _lost_link(kept: Player, duplicate: Player) -> list[str]:
    if not (kept.provider_subject and duplicate.provider_subject):
        return []
    username = whose_link_stays(kept, duplicate).username
    return [
        _(
            "Each is linked to a school sign-in. Only the one that %(username)s has will work.",
            username=username,
        )
    ]


@blueprint.post("/merge")
@allow(Who.STAFF)
def merge(player_id: int) -> ResponseReturnValue:
    kept = person_or_404(player_id)
    if len(chosen := ids_in("duplicate")) != 1:
        raise Rejected(_("Choose the one account to merge into this one."))
    duplicate = person_or_404(chosen[0])
    check_may_merge(kept, duplicate)
    back = url_for("admin.people.person", player_id=kept.id)
    ask_first(
        _("Merge %(duplicate)s into %(kept)s?", duplicate=_named(duplicate), kept=_named(kept)),
        [
            _(
                "The account %(username)s stays, with its own password and card. It gains all the "
                "other's points, classes, messages, work and any safeguarding cases, and any "
                "detail that it lacks.",
                username=kept.username,
            ),
            _(
                "The account %(username)s is deleted, and its password and card stop working. "
                "This cannot be undone, so be sure that they are one child.",
                username=duplicate.username,
            ),
            *_two_ids(kept, duplicate),
            *_lost_link(kept, duplicate),
        ],
        button=_("Merge them"),
        back=back,
    )
    _leave_every_room(duplicate.id)
    details = _(
        "“%(duplicate)s” (%(name)s) → “%(kept)s”.",
        duplicate=duplicate.username,
        name=duplicate.real_name,
        kept=kept.username,
    )
    merging = Audited(_("Merged two accounts"), kept.id, details)
    merging.write(merge_accounts, kept.id, duplicate.id)
    flash(_("Merged. Every point has been kept."))
    return redirect(back)
