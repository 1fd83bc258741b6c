"""Rooms, each with the latest snapshot of its game."""

import secrets
import time
from collections.abc import Collection, Sequence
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
    update,
)
from sqlalchemy.orm import Mapped, Session, mapped_column, raiseload, relationship, undefer

from models.audit import StaffAction, audit
from models.database import Base, Rejected, db, utc_now
from models.keepsakes import NewKeepsake, keep
from models.players import Player
from models.points import Payment, pay
from models.remarks import NewRemark, add_remarks

# No two look alike on a projector, and none of them spell anything.
CODE_CHARACTERS = "CDGHMPRTVWXY2347"
CODE_LENGTH = 6
PAGE_LOAD_SECONDS = 3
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
        return is_unclaimed and self.age_seconds < PAGE_LOAD_SECONDS

    @property
    def is_private(self) -> bool:
        return self.kind not in _SHARED


Record = Payment | NewKeepsake | NewRemark | StaffAction


class Lease(NamedTuple):
    game: str
    owner: str
    epoch: int


class Save(NamedTuple):
    room_id: int
    epoch: int
    game: str
    room_time: float
    snapshot: str | None  # none when only time has passed
    records: Sequence[Record]
    players: int
    is_listed: bool
    has_ended: bool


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
_TO_CLAIM = (
    select(RoomRecord)
    .filter_by(id=bindparam("id"), ended_at=None)
    .with_for_update(of=RoomRecord)
    .options(undefer(RoomRecord.snapshot), raiseload(RoomRecord.host))
)
_STILL_MINE = update(RoomRecord).filter_by(id=bindparam("room_id"), epoch=bindparam("my_epoch"))


def find_room(code: str) -> RoomRecord | None:
    """Children type codes in any case, and with spaces."""
    code = "".join(filter(str.isalnum, code)).upper()
    return db.session.scalar(_BY_CODE, {"code": code})


def stored_snapshot(room_id: int) -> str:
    return db.session.scalars(_SNAPSHOT, {"id": room_id}).one()


def find_sole_room(
    session: Session, kind: RoomKind, game: str, host_id: int | None
) -> RoomRecord | None:
    return session.scalar(_BY_SOLE_KEY, {"key": f"{kind} {game} {host_id}"})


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
        sole_key=f"{kind} {game} {host_id}",
        is_listed=kind is RoomKind.OPEN,
    )


def _add(session: Session, **columns: Any) -> RoomRecord:
    while True:
        code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        if not session.scalar(_CODE_IS_TAKEN, {"code": code}):
            room = RoomRecord(code=code, **columns)
            session.add(room)
            return room


# Leases go by the database's clock, since hosts' own may differ.
_DATABASE_SECONDS = func.extract("epoch", func.clock_timestamp())
_NOW = select(_DATABASE_SECONDS)
_RUNNING_LEASES = select(RoomRecord.id, RoomRecord.game, RoomRecord.owner, RoomRecord.epoch).where(
    RoomRecord.id.in_(bindparam("ids")),
    RoomRecord.owner.is_not(None),
    RoomRecord.leased_until > _DATABASE_SECONDS,
)
_RENEW = (
    update(RoomRecord)
    .where(RoomRecord.id.in_(bindparam("ids")), RoomRecord.owner == bindparam("me"))
    .values(leased_until=_DATABASE_SECONDS + bindparam("seconds", type_=Double))
    .returning(RoomRecord.id, RoomRecord.epoch)
)


def claim_room(
    session: Session, room_id: int, owner: str, lease_seconds: float | None
) -> RoomRecord | None:
    """Take over a room, unless another's lease on it is running. None if it has ended."""
    room = session.scalar(_TO_CLAIM, {"id": room_id})
    if room is None:
        return None
    if lease_seconds is not None:
        now = float(session.execute(_NOW).scalar_one())
        if room.owner not in (None, owner) and room.leased_until > now:
            return room
        room.leased_until = now + lease_seconds
    room.owner = owner
    room.epoch += 1
    return room


def leases_of(session: Session, room_ids: Collection[int]) -> dict[int, Lease]:
    """Those that are still running."""
    running = session.connection().execute(_RUNNING_LEASES, {"ids": list(room_ids)})
    return {row.id: Lease(row.game, row.owner, row.epoch) for row in running}


def renew_leases(
    session: Session, owner: str, room_ids: Collection[int], seconds: float
) -> dict[int, int]:
    """The epoch of each room that is still this owner's."""
    which = {"ids": list(room_ids), "me": owner, "seconds": seconds}
    return {room_id: epoch for room_id, epoch in session.connection().execute(_RENEW, which)}  # noqa: C416


def release_rooms(session: Session, owner: str) -> None:
    session.execute(update(RoomRecord).filter_by(owner=owner).values(owner=None))


def save_rooms(session: Session, saves: Sequence[Save]) -> set[int]:
    """Snapshots and their points, all or nothing. Returns the rooms that were taken meanwhile."""
    lost = set()
    for save in saves:
        columns: dict[str, Any] = {"room_time": save.room_time}
        if save.snapshot is not None:
            columns |= {
                "snapshot": save.snapshot,
                "is_listed": save.is_listed,
                "players": save.players,
                "active_at": utc_now(),
            }
        if save.has_ended:
            columns |= {"ended_at": utc_now(), "sole_key": None}
        which = {"room_id": save.room_id, "my_epoch": save.epoch}
        if session.connection().execute(_STILL_MINE, which | columns).rowcount:
            _store_records(session, save)
        else:
            lost.add(save.room_id)
    return lost


def _store_records(session: Session, save: Save) -> None:
    pay(session, save.game, save.room_id, [r for r in save.records if isinstance(r, Payment)])
    if remarks := [record for record in save.records if isinstance(record, NewRemark)]:
        add_remarks(session, save.room_id, remarks)
    for record in save.records:
        if isinstance(record, NewKeepsake):
            keep(session, save.game, save.room_id, record)
        elif isinstance(record, StaffAction):
            audit(session, record)
