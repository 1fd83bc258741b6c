"""The ledger of points. Rows are only ever added; a correction is a new row."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ForeignKey, Index, String, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, upsert, utc_now
from models.houses import House
from models.players import Player, Rank
from models.school import current_term, the_school
from models.totals import ALL_TIME, Entry, Ranking, add_to_totals

LONGEST_REASON = 200


class Points(Base):
    __tablename__ = "points"
    __table_args__ = (Index(None, "player_id", "game", "amount"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    house_id: Mapped[int | None] = mapped_column(ForeignKey("houses.id"))  # at the time
    game: Mapped[str] = mapped_column(String(16))
    amount: Mapped[int]
    room_id: Mapped[int | None] = mapped_column(
        ForeignKey("rooms.id", ondelete="SET NULL"), index=True
    )
    cause: Mapped[str] = mapped_column(String(200), unique=True)
    reason: Mapped[str] = mapped_column(String(LONGEST_REASON), default="")  # given by staff
    voids_id: Mapped[int | None] = mapped_column(ForeignKey("points.id"), index=True)
    # The school's day and term that it counts in.
    day: Mapped[date]
    term_id: Mapped[int] = mapped_column(ForeignKey("terms.id"))
    created_at: Mapped[datetime]


class Payment(NamedTuple):
    player_id: int
    amount: int
    cause: str


def pay(
    session: Session,
    game: str,
    room_id: int | None,
    payments: Sequence[Payment],
    at: datetime | None = None,
) -> None:
    """Guests earn nothing, and neither does an account that has been erased meanwhile."""
    if not payments:
        return
    player_ids = {payment.player_id for payment in payments}
    earners = select(Player.id, Player.house_id).where(Player.role != Rank.GUEST)
    found = session.execute(earners.where(Player.id.in_(player_ids)))
    house_of = {player_id: house_id for player_id, house_id in found}  # noqa: C416
    shared = {"game": game, "room_id": room_id, **when(session, at or utc_now())}
    due = [payment for payment in payments if payment.player_id in house_of]
    if rows := [{**each._asdict(), "house_id": house_of[each.player_id], **shared} for each in due]:
        add_rows(session, rows)


def when(session: Session, at: datetime) -> dict[str, Any]:
    day = the_school(session).local(at).date()
    return {"created_at": at, "day": day, "term_id": current_term(session).id}


def add_rows(session: Session, rows: Sequence[dict[str, Any]]) -> None:
    """Add those whose causes are new, and bring the totals up to date with them."""
    insert = upsert(session, Points).on_conflict_do_nothing(index_elements=["cause"])
    columns = (getattr(Points, name) for name in Entry._fields)
    added = session.connection().execute(insert.returning(*columns), rows)
    add_to_totals(session, [Entry(*row) for row in added])


def last_points_id() -> int:
    return db.session.scalar(select(func.max(Points.id))) or 0


def earned_in_room(room_id: int, player_id: int) -> int:
    total = select(func.sum(Points.amount)).filter_by(room_id=room_id, player_id=player_id)
    return db.session.scalar(total) or 0


def best_award(player_id: int, game: str) -> int:
    best = select(func.max(Points.amount)).filter_by(player_id=player_id, game=game)
    return db.session.scalar(best) or 0


def totals_for_export() -> Iterator[tuple[str, str, str, int]]:
    """Username, house, game and points."""
    totals = (
        select(Player.username, func.coalesce(House.name, ""), Ranking.game, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .outerjoin(House, House.id == Player.house_id)
        .where(Ranking.period == ALL_TIME)
        .order_by(Player.username, Ranking.game)
    )
    yield from db.session.execute(totals)
