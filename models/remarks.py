"""What pupils typed for others, what the filter blocked, and what was reported."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, String, Text, insert, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, db, utc_now
from models.players import Player, existing_ids
from models.rooms import RoomRecord


class RemarkRecord(Base):
    __tablename__ = "remarks"
    __table_args__ = (Index(None, "kind", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str] = mapped_column(String(16))
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    text: Mapped[str] = mapped_column(Text)
    drawing: Mapped[str] = mapped_column(Text)
    reporter_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))

    room: Mapped[RoomRecord] = relationship(lazy="selectin")
    player: Mapped[Player] = relationship(foreign_keys=player_id, lazy="selectin")
    reporter: Mapped[Player | None] = relationship(foreign_keys=reporter_id, lazy="selectin")


class NewRemark(NamedTuple):
    kind: str
    player_id: int
    text: str
    drawing: str
    reporter_id: int | None


_ADD = insert(RemarkRecord)


def add_remarks(session: Session, room_id: int, remarks: Sequence[NewRemark]) -> None:
    known = existing_ids(
        session, [n for each in remarks for n in (each.player_id, each.reporter_id)]
    )
    rows = [
        {"room_id": room_id, **each._asdict()}
        for each in remarks
        if each.player_id in known and each.reporter_id in (None, *known)
    ]
    if rows:
        session.connection().execute(_ADD, rows)


def latest_remarks(
    kinds: Collection[str], count: int, skip: int = 0, **only: int
) -> Sequence[RemarkRecord]:
    found = select(RemarkRecord).where(RemarkRecord.kind.in_(kinds)).filter_by(**only)
    return db.session.scalars(
        found.order_by(RemarkRecord.id.desc()).limit(count).offset(skip)
    ).all()
