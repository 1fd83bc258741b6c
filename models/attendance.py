"""Who has had a seat in which room, and what they earned there."""

from typing import NamedTuple

from sqlalchemy import ForeignKey, bindparam, desc, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, upsert
from models.houses import House
from models.players import Player
from models.points import Points


class Attendance(Base):
    __tablename__ = "attendance"

    room_id: Mapped[int] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )


class Participant(NamedTuple):
    player: Player
    points: int


_ATTENDED = select(Attendance.room_id).filter_by(
    room_id=bindparam("room_id"), player_id=bindparam("player_id")
)
_HOUSE_POINTS = (
    select(House, func.sum(Points.amount).label("total"))
    .join(Points)
    .where(Points.room_id == bindparam("room_id"))
    .group_by(House.id)
    .order_by(desc("total"))
)


def note_attendance(session: Session, room_id: int, player_id: int) -> None:
    row = upsert(session, Attendance).values(room_id=room_id, player_id=player_id)
    session.execute(row.on_conflict_do_nothing())


def attended(room_id: int, player_id: int) -> bool:
    return db.session.scalar(_ATTENDED, {"room_id": room_id, "player_id": player_id}) is not None


def participants(room_id: int) -> list[Participant]:
    sums = select(Points.player_id, func.sum(Points.amount)).filter_by(room_id=room_id)
    earned = dict(db.session.execute(sums.group_by(Points.player_id)).all())
    players = select(Player).join(Attendance).where(Attendance.room_id == room_id)
    found = db.session.scalars(players.order_by(Player.username))
    return [Participant(player, earned.get(player.id, 0)) for player in found]


def house_points(room_id: int) -> list[tuple[House, int]]:
    return [
        (house, total) for house, total in db.session.execute(_HOUSE_POINTS, {"room_id": room_id})
    ]
