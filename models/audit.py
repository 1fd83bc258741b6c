"""Everything that staff do. People are named by id, so that erasing one erases them here too."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ForeignKey, String, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, db, utc_now
from models.players import Player, existing_ids

LONGEST_ACTION = 300


class AuditEntry(Base):
    __tablename__ = "audit"

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    # None for the command line, or once the account is erased.
    staff_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    action: Mapped[str] = mapped_column(String(LONGEST_ACTION))
    about_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))

    staff: Mapped[Player | None] = relationship(foreign_keys=staff_id, lazy="selectin")
    about: Mapped[Player | None] = relationship(foreign_keys=about_id, lazy="selectin")


class StaffAction(NamedTuple):
    staff_id: int | None
    action: str
    about_id: int | None = None


def audit(session: Session, done: StaffAction) -> None:
    known = existing_ids(session, [done.staff_id, done.about_id])
    staff_id, about_id = (n if n in known else None for n in (done.staff_id, done.about_id))
    session.add(
        AuditEntry(staff_id=staff_id, action=done.action[:LONGEST_ACTION], about_id=about_id)
    )


def latest_actions(count: int | None, skip: int = 0) -> Sequence[AuditEntry]:
    newest = select(AuditEntry).order_by(AuditEntry.id.desc())
    return db.session.scalars(newest.limit(count).offset(skip)).all()
