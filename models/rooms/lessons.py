"""A lesson is a room that was opened for a class. These find what is on, and how it was set up."""

from typing import NamedTuple

from sqlalchemy import exists, select
from sqlalchemy.orm import aliased

from models.database import db
from models.people.class_members import pupils_in
from models.people.classes import SchoolClass
from models.people.players import Player
from models.rooms.attendance import Attendance
from models.rooms.records import RoomKind, RoomRecord


class Lesson(NamedTuple):
    code: str
    game: str
    class_name: str


_LATER = aliased(RoomRecord)
_WAS_FORGOTTEN = ~exists().where(Attendance.room_id == RoomRecord.id) & exists().where(
    _LATER.class_id == RoomRecord.class_id, _LATER.id > RoomRecord.id
)
_LIVE = (
    select(SchoolClass.id, RoomRecord.code, RoomRecord.game, SchoolClass.name)
    .join(RoomRecord.school_class)
    .where(RoomRecord.kind == RoomKind.CLASS, RoomRecord.ended_at.is_(None), ~_WAS_FORGOTTEN)
    .order_by(RoomRecord.id)
)


def live_lessons() -> dict[int, Lesson]:
    """By class, the latest. One that nobody joined is forgotten once another is opened."""
    return {class_id: Lesson(*rest) for class_id, *rest in db.session.execute(_LIVE)}


def has_taught(teacher_id: int) -> bool:
    theirs = select(RoomRecord.id).filter_by(kind=RoomKind.CLASS, host_id=teacher_id)
    return db.session.scalar(theirs.limit(1)) is not None


def last_setup(host_id: int, game: str, class_id: int | None) -> dict[str, str]:
    """What this teacher last used with the class or, failing that, with anybody.

    A lesson on only the hardest questions is for one day, so it is passed over.
    """
    theirs = select(RoomRecord.setup).filter_by(kind=RoomKind.CLASS, host_id=host_id, game=game)
    whole = theirs.filter_by(event_id=None).where(RoomRecord.setup["only"].as_string().is_(None))
    latest = whole.order_by(RoomRecord.id.desc()).limit(1)
    with_the_class = db.session.scalar(latest.filter_by(class_id=class_id)) if class_id else None
    return (db.session.scalar(latest) or {}) if with_the_class is None else with_the_class


def not_arrived(room_id: int, class_id: int) -> list[Player]:
    came = select(Attendance.player_id).filter_by(room_id=room_id)
    return pupils_in(class_id, Player.id.not_in(came))
