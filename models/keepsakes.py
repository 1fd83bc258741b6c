"""What games leave behind, such as finished stories. Each game decides what is in its own."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ForeignKey, String, Text, UniqueConstraint, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, upsert, utc_now
from models.players import existing_ids


class Keepsake(Base):
    __tablename__ = "keepsakes"
    __table_args__ = (UniqueConstraint("room_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"))
    number: Mapped[int]
    game: Mapped[str] = mapped_column(String(16))
    content: Mapped[str] = mapped_column(Text)  # JSON
    created_at: Mapped[datetime] = mapped_column(index=True)


class KeepsakePlayer(Base):
    __tablename__ = "keepsake_players"

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    keepsake_id: Mapped[int] = mapped_column(
        ForeignKey("keepsakes.id", ondelete="CASCADE"), primary_key=True, index=True
    )


class NewKeepsake(NamedTuple):
    number: int
    content: str
    player_ids: tuple[int, ...]


def keep(session: Session, game: str, room_id: int, new: NewKeepsake) -> None:
    row = upsert(session, Keepsake).values(
        room_id=room_id, number=new.number, game=game, content=new.content, created_at=utc_now()
    )
    replacing = row.on_conflict_do_update(
        index_elements=["room_id", "number"], set_={"content": new.content}
    )
    keepsake_id = session.scalar(replacing.returning(Keepsake.id))
    people = existing_ids(session, new.player_ids)
    if links := [{"player_id": each, "keepsake_id": keepsake_id} for each in people]:
        session.execute(upsert(session, KeepsakePlayer).values(links).on_conflict_do_nothing())


def delete_keepsake(session: Session, room_id: int, number: int) -> None:
    session.execute(delete(Keepsake).filter_by(room_id=room_id, number=number))


def keepsakes_of_room(room_id: int) -> Sequence[Keepsake]:
    in_order = select(Keepsake).filter_by(room_id=room_id).order_by(Keepsake.number)
    return db.session.scalars(in_order).all()


def keepsakes_of_player(
    player_id: int, game: str, count: int, before_id: int | None = None
) -> Sequence[Keepsake]:
    """The newest first."""
    mine = (
        select(Keepsake)
        .join(KeepsakePlayer, KeepsakePlayer.keepsake_id == Keepsake.id)
        .where(KeepsakePlayer.player_id == player_id, Keepsake.game == game)
        .order_by(Keepsake.id.desc())
        .limit(count)
    )
    return db.session.scalars(mine.where(Keepsake.id < before_id) if before_id else mine).all()


def latest_keepsakes(game: str, count: int) -> Sequence[Keepsake]:
    latest = select(Keepsake).filter_by(game=game).order_by(Keepsake.id.desc()).limit(count)
    return db.session.scalars(latest).all()
