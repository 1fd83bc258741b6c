"""Friends' rooms: how many may be opened, and finding the ones that a pupil has been in."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select
from sqlalchemy.orm import Session

from models.database import Rejected, db, is_within
from models.rooms.attendance import Attendance
from models.rooms.records import RoomKind, RoomRecord, add_room
from text.messages import _

MOST_IN_PLAY = 300  # in the school, since their bots cost CPU
MOST_LIVE_FOR_A_PUPIL = 5
MOST_AN_HOUR_FOR_A_PUPIL = 30

_IS_FOR_FRIENDS = RoomRecord.kind == RoomKind.FRIENDS


def add_friends_room(
    session: Session, /, *, host_id: int, after_id: int | None, **columns: Any
) -> RoomRecord:
    """Everybody who plays again `after` one room is given the same new one."""
    sole_key = after_id and f"{RoomKind.FRIENDS} after {after_id}"
    if sole_key and (next_room := session.scalar(select(RoomRecord).filter_by(sole_key=sole_key))):
        return next_room

    def count(*which: ColumnElement[bool]) -> int:
        rooms = select(func.count()).select_from(RoomRecord).where(_IS_FOR_FRIENDS)
        return session.scalars(rooms.where(*which)).one()

    theirs, is_live = RoomRecord.host_id == host_id, RoomRecord.ended_at.is_(None)
    is_recent = is_within(RoomRecord.created_at, timedelta(hours=1))
    if count(theirs, is_recent) >= MOST_AN_HOUR_FOR_A_PUPIL:
        raise Rejected(_("You have opened lots of rooms in the last hour. Let a friend open one."))
    if count(theirs, is_live) >= MOST_LIVE_FOR_A_PUPIL:
        raise Rejected(_("Too many of your rooms are still open. Let a friend open one."))
    if count(is_live, is_within(RoomRecord.active_at, timedelta(minutes=1))) >= MOST_IN_PLAY:
        raise Rejected(_("Lots of friends are playing just now. Try again in a minute."))
    columns |= {"host_id": host_id, "sole_key": sole_key, "is_listed": False}
    return add_room(session, kind=RoomKind.FRIENDS, **columns)


_ONCE_SEATED_IN = (
    select(RoomRecord)
    .where(RoomRecord.ended_at.is_(None), _IS_FOR_FRIENDS)
    .where(
        select(Attendance.room_id)
        .filter_by(room_id=RoomRecord.id, player_id=bindparam("player_id"))
        .exists()
    )
    .order_by(RoomRecord.id.desc())
)


def live_friends_rooms_of(player_id: int) -> Sequence[RoomRecord]:
    """Those that they have had a seat in, the latest first."""
    return db.session.scalars(_ONCE_SEATED_IN, {"player_id": player_id}).all()
