"""Everything about one person, erasing it, and forgetting what is old."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

import msgspec
from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from models.attendance import Attendance
from models.audit import AuditEntry
from models.database import db
from models.keepsakes import Keepsake, KeepsakePlayer
from models.people import refuse_if_last_admin
from models.players import Player, Rank, sign_out_everywhere
from models.points import Points
from models.remarks import RemarkRecord
from models.rooms import RoomKind, RoomRecord
from models.school import the_school
from models.totals import Ranking

GUEST_DAYS = 2
_ACCOUNT = (
    *("username", "nickname", "role", "given_name", "family_name", "email", "school_id"),
    *("year", "class_name", "has_slower_pace", "provider_subject", "created_at"),
)


def everything_about(player: Player) -> dict[str, Any]:
    def rows(*columns: Any, where: Any) -> list[dict[str, Any]]:
        return [row._asdict() for row in db.session.execute(select(*columns).where(where))]

    points, remarks, audit = Points, RemarkRecord, AuditEntry
    kept = rows(Keepsake.created_at, Keepsake.game, Keepsake.content, where=_kept_by(player.id))
    return {
        "account": {name: getattr(player, name) for name in _ACCOUNT},
        "house": player.house.name if player.house else None,
        "points": rows(
            *(points.created_at, points.game, points.amount, points.reason),
            where=points.player_id == player.id,
        ),
        "rooms": rows(RoomRecord.created_at, RoomRecord.game, where=_attended_by(player.id)),
        "messages": rows(
            *(remarks.created_at, remarks.kind, remarks.text, remarks.drawing),
            where=remarks.player_id == player.id,
        ),
        "reports_made": rows(remarks.created_at, where=remarks.reporter_id == player.id),
        "drawings_and_stories": [{**k, "content": msgspec.json.decode(k["content"])} for k in kept],
        "staff_actions": rows(audit.created_at, audit.action, where=audit.about_id == player.id),
    }


def _kept_by(player_id: int) -> Any:
    return Keepsake.id.in_(select(KeepsakePlayer.keepsake_id).filter_by(player_id=player_id))


def _attended_by(player_id: int) -> Any:
    return RoomRecord.id.in_(select(Attendance.room_id).filter_by(player_id=player_id))


def live_rooms_of(player_id: int) -> list[int]:
    theirs = _attended_by(player_id) | (
        RoomRecord.host_id == player_id
    ) & RoomRecord.sole_key.is_not(None)
    return list(db.session.scalars(select(RoomRecord.id).where(theirs).filter_by(ended_at=None)))


def erase_player(session: Session, player_id: int, own_work_games: Collection[str]) -> None:
    """Their points stay with their house, as nobody's. So do their words in shared stories."""
    player = session.get_one(Player, player_id)
    refuse_if_last_admin(session, player)
    sign_out_everywhere(session, player)
    session.execute(delete(Keepsake).where(_kept_by(player_id), Keepsake.game.in_(own_work_games)))
    has_ended = RoomRecord.ended_at.is_not(None)
    session.execute(
        update(RoomRecord).where(_attended_by(player_id), has_ended).values(snapshot="")
    )
    session.execute(update(Points).filter_by(player_id=player_id).values(player_id=None, reason=""))
    session.execute(delete(Ranking).filter_by(player_id=player_id))
    hosted = RoomRecord.host_id == player_id
    session.execute(delete(RoomRecord).where(hosted, RoomRecord.kind != RoomKind.CLASS))
    session.delete(player)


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

    is_playing = exists().where(
        Attendance.player_id == Player.id,
        Attendance.room_id == RoomRecord.id,
        RoomRecord.ended_at.is_(None),
    )
    is_old = Player.created_at < now - timedelta(days=GUEST_DAYS)
    guests = select(Player.id).where(Player.role == Rank.GUEST, is_old, ~is_playing)
    session.execute(delete(RoomRecord).where(RoomRecord.host_id.in_(guests)))
    session.execute(delete(Player).where(Player.id.in_(guests.scalar_subquery().correlate(None))))
