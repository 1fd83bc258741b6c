"""An event is a group of class rooms with one code. Its entrants are the pupils who take part."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ColumnElement, Enum, ForeignKey, String, Text, func, select, true
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, Rejected, db, utc_now
from models.people.players import Player
from models.people.reach import Reach
from models.rooms.codes import CODE_LENGTH, new_code, typed_code
from models.rooms.records import RoomRecord
from text.languages import ENGLISH
from text.messages import _

MOST_ENTRANTS = 1000
MOST_EVENTS_FOR_A_HOST = 20  # that have not ended


class Status(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"


class Event(Base):
    __tablename__ = "events"
    __table_args__ = ({"sqlite_autoincrement": True},)  # an id is part of each prize's cause

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(String(CODE_LENGTH), unique=True)
    game: Mapped[str] = mapped_column(String(16))
    language: Mapped[str] = mapped_column(String(8), default=ENGLISH, server_default=ENGLISH)
    host_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    settings: Mapped[str] = mapped_column(Text, deferred=True)  # JSON, for each of its rooms
    pace: Mapped[int]
    setup: Mapped[dict[str, str]] = mapped_column(JSON)
    # What its rooms should be doing. They are behind it while `changes_done` is behind `changes`.
    status: Mapped[Status] = mapped_column(
        Enum(Status, native_enum=False, length=16), default=Status.GATHERING
    )
    changes: Mapped[int] = mapped_column(default=0)
    changes_done: Mapped[int] = mapped_column(default=0)
    first_rooms: Mapped[int] = mapped_column(default=0)  # those dealt at the start
    prizes: Mapped[list[int]] = mapped_column(JSON, default=list)  # by place, once they are paid
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    ended_at: Mapped[datetime | None] = mapped_column(index=True)  # when its last room had ended

    host: Mapped[Player | None] = relationship(lazy="joined")


class Entrant(Base):
    """An erased pupil's row stays, as their points do, so that no result changes."""

    __tablename__ = "entrants"

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id", ondelete="CASCADE"), index=True)
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    house_id: Mapped[int | None] = mapped_column(
        ForeignKey("houses.id", ondelete="SET NULL"), index=True
    )
    room_id: Mapped[int | None] = mapped_column(
        ForeignKey("rooms.id", ondelete="SET NULL"), index=True
    )

    room: Mapped[RoomRecord | None] = relationship()


def find_event(code: str) -> Event | None:
    return db.session.scalar(select(Event).filter_by(code=typed_code(code)))


def event_code(event_id: int) -> str:
    return db.session.scalars(select(Event.code).filter_by(id=event_id)).one()


def add_event(session: Session, /, *, host_id: int, **columns: Any) -> Event:
    live = select(func.count()).select_from(Event).filter_by(host_id=host_id, ended_at=None)
    if session.scalars(live).one() >= MOST_EVENTS_FOR_A_HOST:
        raise Rejected(
            _("You have %(most)s events open. End some of them first.", most=MOST_EVENTS_FOR_A_HOST)
        )
    session.add(event := Event(code=new_code(session), host_id=host_id, **columns))
    return event


def is_run_by(reach: Reach) -> ColumnElement[bool]:
    return Event.host_id == reach.teacher_id if reach.is_limited else true()


def latest_events(which: ColumnElement[bool], count: int) -> Sequence[Event]:
    latest = select(Event).where(which).order_by(Event.id.desc())
    return db.session.scalars(latest.limit(count)).all()


def unfinished_events() -> Sequence[Event]:
    return db.session.scalars(select(Event).filter_by(ended_at=None)).all()


def rooms_of(session: Session, event_id: int) -> Sequence[RoomRecord]:
    """In the order that they were opened."""
    rooms = select(RoomRecord).filter_by(event_id=event_id).order_by(RoomRecord.id)
    return session.scalars(rooms).all()


def live_snapshots(event_id: int) -> dict[int, str]:
    """By room."""
    live = select(RoomRecord.id, RoomRecord.snapshot).filter_by(event_id=event_id, ended_at=None)
    return dict(db.session.execute(live).all())


def find_entrant(session: Session, event_id: int, player_id: int) -> Entrant | None:
    # The sum keeps SQLite from reading all of the event's entrants for one of them.
    theirs = select(Entrant).where(Entrant.player_id == player_id, Entrant.event_id + 0 == event_id)
    return session.scalar(theirs.order_by(Entrant.id).limit(1))


def room_of_entrant(event_id: int, player_id: int) -> RoomRecord | None:
    entrant = find_entrant(db.session(), event_id, player_id)
    return entrant.room if entrant else None
