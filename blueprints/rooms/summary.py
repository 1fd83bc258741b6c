"""The end of a lesson: what a room did. It can be read while the room is still open too."""

from flask import Blueprint, Response, render_template

from blueprints.access import Who, allow, visitor
from blueprints.auditing import Audited
from blueprints.catalogue import CATALOGUE
from blueprints.downloads import csv_download
from blueprints.finding import ended_match, record_or_404
from blueprints.seating import check_may_watch
from models.attendance import attended, house_points, participants
from models.keepsakes import keepsakes_of_room
from models.points import earned_in_room
from models.rooms import RoomRecord

blueprint = Blueprint("summary", __name__)

MOST_KEEPSAKES = 60


def summary_page(record: RoomRecord, *, is_projected: bool = False) -> str:
    """Anyone sees the totals. What was drawn or written is for those who were there, and staff."""
    player = visitor()
    is_staff = bool(player and player.is_staff)
    was_there = bool(player and attended(record.id, player.id))
    match = ended_match(record)
    if not was_there:
        check_may_watch(match.room.door)
    keepsakes = keepsakes_of_room(record.id)[-MOST_KEEPSAKES:] if is_staff or was_there else []
    return render_template(
        f"{record.game}/ended.html",
        room=record,
        is_projected=is_projected,
        earned=earned_in_room(record.id, player.id) if player else 0,
        houses=house_points(record.id),
        participants=participants(record.id) if is_staff and not is_projected else [],
        **CATALOGUE[record.game].ending(match, keepsakes),
    )


@blueprint.get("/summary")
@allow(Who.STAFF)
def so_far(code: str) -> str:
    return summary_page(record_or_404(code))


@blueprint.get("/pupils.csv")
@allow(Who.STAFF)
def export_pupils(code: str) -> Response:
    record = record_or_404(code)
    Audited(f"Room {record.code}: exported who took part").log()
    rows = (
        (p.real_name, p.username, p.nickname, p.house.name if p.house else "", points)
        for p, points in participants(record.id)
    )
    header = ["name", "username", "nickname", "house", "points"]
    return csv_download(f"pupils-{record.code}", header, rows)
