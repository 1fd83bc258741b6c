"""Deleting what is older than the school keeps things for."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from models.attendance import Attendance
from models.keepsakes import Keepsake
from models.players import Player, Rank
from models.remarks import RemarkRecord
from models.rooms import RoomKind, RoomRecord
from models.school import the_school

GUEST_DAYS = 2


def forget_the_old(session: Session, now: datetime, expiring_games: Collection[str]) -> None:
    cutoff = now - timedelta(days=the_school(session).retention_days)
    session.execute(delete(RemarkRecord).where(RemarkRecord.created_at < cutoff))
    expired = delete(Keepsake).where(
        Keepsake.created_at < cutoff, Keepsake.game.in_(expiring_games)
    )
    session.execute(expired)
    # A snapshot holds the latest chat and ink.
    ended = (RoomRecord.ended_at.is_not(None), RoomRecord.created_at < cutoff)
    session.execute(update(RoomRecord).where(*ended, RoomRecord.snapshot != "").values(snapshot=""))
    session.execute(
        delete(RoomRecord).where(*ended, RoomRecord.kind.in_([RoomKind.SOLO, RoomKind.PRACTICE]))
    )
    _forget_guests(session, now)


def _forget_guests(session: Session, now: datetime) -> None:
    is_playing = exists().where(
        Attendance.player_id == Player.id,
        Attendance.room_id == RoomRecord.id,
        RoomRecord.ended_at.is_(None),
    )
    is_old = Player.created_at < now - timedelta(days=GUEST_DAYS)
    guests = select(Player.id).where(Player.role == Rank.GUEST, is_old, ~is_playing)
    session.execute(delete(RoomRecord).where(RoomRecord.host_id.in_(guests)))
    session.execute(delete(Player).where(Player.id.in_(guests.scalar_subquery().correlate(None))))
