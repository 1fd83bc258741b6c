"""Rooms, each with the latest snapshot of its game."""

import secrets
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    Double,
    Enum,
    ForeignKey,
    String,
    Text,
    bindparam,
    exists,
    func,
    select,
)
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, Rejected, db, utc_now
from models.players import Player

# No two look alike on a projector, and none of them spell anything.
CODE_CHARACTERS = "CDGHMPRTVWXY2347"
CODE_LENGTH = 6
UNCLAIMED_SECONDS = 3  # after which any process starts a solo game whose socket has not come
MOST_ROOMS_FOR_A_HOST = 100
MOST_PRACTICE_ROOMS = 300  # anyone can open one, and its bots cost CPU


class RoomKind(StrEnum):
    OPEN = "open"
    CLASS = "class"
    SOLO = "solo"
    PRACTICE = "practice"


_SHARED = (RoomKind.OPEN, RoomKind.CLASS)


class RoomRecord(Base):
    __tablename__ = "rooms"
    __table_args__ = ({"sqlite_autoincrement": True},)  # an id is part of each cause in the ledger

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(String(CODE_LENGTH), unique=True)
    game: Mapped[str] = mapped_column(String(16))
    kind: Mapped[RoomKind] = mapped_column(Enum(RoomKind, native_enum=False, length=16))
    host_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    # Held until it ends, so that a game has one open room and a pupil one game of their own.
    sole_key: Mapped[str | None] = mapped_column(String(48), unique=True)
    is_listed: Mapped[bool]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    active_at: Mapped[datetime] = mapped_column(default=utc_now)
    ended_at: Mapped[datetime | None] = mapped_column(index=True)
    # Raised whenever a process takes the room. Only the latest holder can save or pay.
    epoch: Mapped[int] = mapped_column(default=0)
    owner: Mapped[str | None] = mapped_column(String(16), index=True)
    leased_until: Mapped[float] = mapped_column(Double, default=0.0)  # seconds since 1970
    players: Mapped[int] = mapped_column(default=0)
    room_time: Mapped[float] = mapped_column(Double, default=0.0)
    snapshot: Mapped[str] = mapped_column(Text, deferred=True)

    host: Mapped[Player | None] = relationship(lazy="joined")

    @property
    def age_seconds(self) -> float:
        return max(0.0, (utc_now() - self.created_at).total_seconds())

    @property
    def awaits_its_player(self) -> bool:
        """A new solo game is left for the process that gets its socket, so nothing is relayed."""
        is_unclaimed = self.kind is RoomKind.SOLO and self.epoch == 0
        return is_unclaimed and self.age_seconds < UNCLAIMED_SECONDS

    @property
    def is_private(self) -> bool:
        return self.kind not in _SHARED


class Unended(NamedTuple):
    id: int
    kind: RoomKind
    active_at: datetime
    leased_until: float

    @property
    def is_leased(self) -> bool:
        return self.leased_until > time.time()


_BY_CODE = select(RoomRecord).filter_by(code=bindparam("code"))
_BY_SOLE_KEY = select(RoomRecord).filter_by(sole_key=bindparam("key"))
_CODE_IS_TAKEN = select(exists().where(RoomRecord.code == bindparam("code")))
_SNAPSHOT = select(RoomRecord.snapshot).filter_by(id=bindparam("id"))


def find_room(code: str) -> RoomRecord | None:
    """Children type codes in any case, and with spaces."""
    code = "".join(filter(str.isalnum, code)).upper()
    return db.session.scalar(_BY_CODE, {"code": code})


def stored_snapshot(room_id: int) -> str:
    return db.session.scalars(_SNAPSHOT, {"id": room_id}).one()


def _sole_key(kind: RoomKind, game: str, host_id: int | None) -> str:
    return f"{kind} {game} {host_id}"


def find_sole_room(
    session: Session, kind: RoomKind, game: str, host_id: int | None
) -> RoomRecord | None:
    return session.scalar(_BY_SOLE_KEY, {"key": _sole_key(kind, game, host_id)})


def live_rooms(*, listed_only: bool) -> Sequence[RoomRecord]:
    live = select(RoomRecord).where(RoomRecord.ended_at.is_(None), RoomRecord.kind.in_(_SHARED))
    rooms = live.order_by(RoomRecord.id.desc())
    return db.session.scalars(rooms.filter_by(is_listed=True) if listed_only else rooms).all()


def unended_rooms() -> list[Unended]:
    rooms = select(*(getattr(RoomRecord, name) for name in Unended._fields))
    return [Unended(*row) for row in db.session.execute(rooms.filter_by(ended_at=None))]


def ended_rooms(count: int) -> Sequence[RoomRecord]:
    """The latest first."""
    ended = select(RoomRecord).where(RoomRecord.ended_at.is_not(None), RoomRecord.kind.in_(_SHARED))
    return db.session.scalars(ended.order_by(RoomRecord.ended_at.desc()).limit(count)).all()


def add_class_room(
    session: Session, game: str, snapshot: str, host_id: int, is_listed: bool
) -> RoomRecord:
    hosted = select(func.count()).where(
        RoomRecord.host_id == host_id, RoomRecord.ended_at.is_(None)
    )
    if session.execute(hosted).scalar_one() >= MOST_ROOMS_FOR_A_HOST:
        raise Rejected(f"You have {MOST_ROOMS_FOR_A_HOST} rooms open. End some of them first.")
    return _add(
        session,
        kind=RoomKind.CLASS,
        game=game,
        snapshot=snapshot,
        host_id=host_id,
        is_listed=is_listed,
    )


def ensure_sole_room(
    session: Session, kind: RoomKind, game: str, host_id: int | None, snapshot: str
) -> RoomRecord:
    if kind is RoomKind.PRACTICE:
        recent = RoomRecord.active_at > utc_now() - timedelta(minutes=1)
        busy = select(func.count()).where(
            RoomRecord.ended_at.is_(None), RoomRecord.kind == kind, recent
        )
        if session.execute(busy).scalar_one() >= MOST_PRACTICE_ROOMS:
            raise Rejected("Lots of people are practising just now. Try again in a minute.")
    return find_sole_room(session, kind, game, host_id) or _add(
        session,
        kind=kind,
        game=game,
        host_id=host_id,
        snapshot=snapshot,
        sole_key=_sole_key(kind, game, host_id),
        is_listed=kind is RoomKind.OPEN,
    )


def _add(session: Session, **columns: Any) -> RoomRecord:
    while True:
        code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        if not session.scalar(_CODE_IS_TAKEN, {"code": code}):
            room = RoomRecord(code=code, **columns)
            session.add(room)
            return room
