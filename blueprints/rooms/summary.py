"""A room's summary page and its export of pupils, during the lesson or after it."""

from flask import Blueprint, Response, render_template

from blueprints.catalogue import CATALOGUE
from blueprints.rooms.seating import check_may_watch
from blueprints.shared.access import Who, allow, member, visitor
from blueprints.shared.auditing import Audited
from blueprints.shared.downloads import csv_download
from blueprints.shared.reach import i_moderate
from blueprints.shared.request_queue import giving_way
from blueprints.shared.room_lookup import record_or_404, stored_match
from games.contract import Badge, Role
from models.database import db
from models.learning.answer_reading import has_answers
from models.points.daily_cap import over_the_cap_in_room
from models.points.ledger import earnings_in_room
from models.rewards.badges import badges_of
from models.rooms.attendance import attended, house_points, participants
from models.rooms.records import RoomRecord
from models.rooms.saved_work import work_of_room
from text.messages import _

blueprint = Blueprint("summary", __name__)

MOST_WORK_SHOWN = 60


def summary_page(record: RoomRecord, window: Role | None = None) -> str:
    """Anyone sees the totals. What was drawn or written is for those who were there, and staff.

    A spectator's or projector's `window` is public whoever is signed in, so it names nobody.
    """
    player, plugin = visitor(), CATALOGUE[record.game]
    is_staff = i_moderate(record)
    for_staff = is_staff and window is None
    was_there = bool(player and (record.is_private or attended(record.id, player.id)))
    match = stored_match(record)
    if not was_there:
        check_may_watch(record, match.room.door)
    may_read = is_staff or was_there
    works = work_of_room(record.id, MOST_WORK_SHOWN) if may_read else []
    return render_template(
        f"{record.game}/ended.html",
        room=record,
        is_projected=window is Role.PROJECTOR,
        for_staff=for_staff,
        has_answers=for_staff and has_answers(record.id),
        may_tell=was_there and not (window or is_staff) and bool(member() or not record.is_private),
        was_removed=bool(player and player.id in match.room.barred),
        houses=house_points(db.session(), record.id),
        giving_way=giving_way,
        new_badges=[] if window else _my_new_badges(record),
        **_my_points(record),
        **plugin.ending(match, works),
        **plugin.scores(match, record.id),
        participants=list(giving_way(participants(record.id))) if for_staff else [],
    )


def _my_new_badges(record: RoomRecord) -> list[Badge]:
    player = member()
    won = badges_of(player.id) if player else {}
    here = {key for key, each in won.items() if each.room_id == record.id}
    return [each for each in CATALOGUE[record.game].game.badges if (record.game, each.id) in here]


def _my_points(record: RoomRecord) -> dict[str, int]:
    player, session = member(), db.session()
    earned = earnings_in_room(session, record.id, [player.id])[player.id] if player else 0
    over = over_the_cap_in_room(session, record.id, player.id) if player and earned else 0
    return {"earned": earned, "over_the_cap": over}


@blueprint.get("/summary")
@allow(Who.STAFF)
def so_far(code: str) -> str:
    return summary_page(record_or_404(code))


@blueprint.get("/pupils.csv")
@allow(Who.STAFF)
def export_pupils(code: str) -> Response:
    record = record_or_404(code)
    Audited(_("Room %(code)s: exported who took part", code=record.code)).log()
    header = ["name", "username", "nickname", "house", "points"]
    return csv_download(f"pupils-{record.code}", header, participants(record.id))
