"""The ledger of points. Rows are only ever added; a correction is a new row."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, String, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, upsert, utc_now
from models.houses import House
from models.players import Player
from models.rankings import Ranking, add_to_ranking


class Points(Base):
    __tablename__ = "points"
    __table_args__ = (Index(None, "room_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    house_id: Mapped[int | None] = mapped_column(ForeignKey("houses.id"))  # at the time
    game: Mapped[str] = mapped_column(String(16))
    amount: Mapped[int]
    room_id: Mapped[int | None] = mapped_column(ForeignKey("rooms.id"))
    cause: Mapped[str] = mapped_column(String(200), unique=True)
    created_at: Mapped[datetime]


class Payment(NamedTuple):
    player_id: int
    amount: int
    cause: str


def pay(session: Session, game: str, room_id: int | None, payments: Sequence[Payment]) -> None:
    """Add the payments whose causes are new, and bring the rankings up to date with them."""
    if not payments:
        return
    player_ids = {payment.player_id for payment in payments}
    found = session.execute(select(Player.id, Player.house_id).where(Player.id.in_(player_ids)))
    house_of = {player_id: house_id for player_id, house_id in found}  # noqa: C416
    now = utc_now()
    rows = [
        {
            **payment._asdict(),
            "house_id": house_of[payment.player_id],
            "game": game,
            "room_id": room_id,
            "created_at": now,
        }
        for payment in payments
    ]
    insert = upsert(session, Points).values(rows).on_conflict_do_nothing(index_elements=["cause"])
    for player_id, amount in session.execute(
        insert.returning(Points.player_id, Points.amount)
    ).all():
        add_to_ranking(session, player_id, game, amount)


def earned_in_room(room_id: int, player_id: int) -> int:
    total = select(func.sum(Points.amount)).filter_by(room_id=room_id, player_id=player_id)
    return db.session.scalar(total) or 0


def totals_for_export() -> Iterator[tuple[str, str, str, int]]:
    """Username, house, game and points."""
    totals = (
        select(Player.username, func.coalesce(House.name, ""), Ranking.game, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .outerjoin(House, House.id == Player.house_id)
        .order_by(Player.username, Ranking.game)
    )
    yield from db.session.execute(totals)
