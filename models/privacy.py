"""Everything that is stored about one person: to export, or to erase."""

from collections.abc import Collection
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from models.attendance import Attendance
from models.audit import AuditEntry
from models.database import db
from models.keepsakes import Keepsake, KeepsakePlayer
from models.people import refuse_if_last_admin
from models.players import Player, sign_out_everywhere
from models.points import Points
from models.remarks import RemarkRecord
from models.rooms import RoomKind, RoomRecord
from models.totals import Ranking

_ACCOUNT = (
    *("username", "nickname", "role", "given_name", "family_name", "email", "school_id"),
    *("year", "class_name", "has_slower_pace", "provider_subject", "created_at"),
)


def everything_about(player: Player) -> dict[str, Any]:
    def rows(*columns: Any, where: ColumnElement[bool]) -> list[dict[str, Any]]:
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


def _kept_by(player_id: int) -> ColumnElement[bool]:
    return Keepsake.id.in_(select(KeepsakePlayer.keepsake_id).filter_by(player_id=player_id))


def _attended_by(player_id: int) -> ColumnElement[bool]:
    return RoomRecord.id.in_(select(Attendance.room_id).filter_by(player_id=player_id))


def live_rooms_of(player_id: int) -> list[int]:
    plays_alone_in = (RoomRecord.host_id == player_id) & RoomRecord.sole_key.is_not(None)
    theirs = _attended_by(player_id) | plays_alone_in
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
