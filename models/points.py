"""The ledger of points. Rows are only ever added; a correction is a new row."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, ForeignKey, Index, String, bindparam, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, Upsert, db, upsert, utc_now
from models.houses import House
from models.players import Player, Rank
from models.school import current_term, the_school
from models.totals import ALL_TIME, Entry, Ranking, add_to_totals

LONGEST_REASON = 200
EXPORT_HEADER = ["username", "house", "game", "points"]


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


_EARNERS = select(Player.id, Player.house_id).where(
    Player.role != Rank.GUEST, Player.id.in_(bindparam("ids"))
)
_EARNED_IN_ROOM = select(func.sum(Points.amount)).filter_by(
    room_id=bindparam("room_id"), player_id=bindparam("player_id")
)
_BEST_AWARD = select(func.max(Points.amount)).filter_by(
    player_id=bindparam("player_id"), game=bindparam("game")
)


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
    found = session.connection().execute(
        _EARNERS, {"ids": [*{each.player_id for each in payments}]}
    )
    house_of = dict(found.all())
    shared = {"game": game, "room_id": room_id, **when(session, at or utc_now())}
    due = [payment for payment in payments if payment.player_id in house_of]
    if rows := [{**each._asdict(), "house_id": house_of[each.player_id], **shared} for each in due]:
        add_rows(session, rows)


def when(session: Session, at: datetime) -> dict[str, Any]:
    day = the_school(session).local(at).date()
    return {"created_at": at, "day": day, "term_id": current_term(session).id}


def add_rows(session: Session, rows: Sequence[dict[str, Any]]) -> None:
    """Add those whose causes are new, and bring the totals up to date with them."""
    added = session.connection().execute(_unless_paid(upsert(session, Points)), rows)
    add_to_totals(session, [Entry(*row) for row in added])


@cache
def _unless_paid(insert: Upsert) -> Executable:
    columns = (getattr(Points, name) for name in Entry._fields)
    return insert.on_conflict_do_nothing(index_elements=["cause"]).returning(*columns)


def last_points_id() -> int:
    return db.session.scalar(select(func.max(Points.id))) or 0


def earned_in_room(room_id: int, player_id: int) -> int:
    return db.session.scalar(_EARNED_IN_ROOM, {"room_id": room_id, "player_id": player_id}) or 0


def best_award(player_id: int, game: str) -> int:
    return db.session.scalar(_BEST_AWARD, {"player_id": player_id, "game": game}) or 0


def totals_for_export() -> Iterator[tuple[str, str, str, int]]:
    totals = (
        select(Player.username, func.coalesce(House.name, ""), Ranking.game, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .outerjoin(House, House.id == Player.house_id)
        .where(Ranking.period == ALL_TIME)
        .order_by(Player.username, Ranking.game)
    )
    yield from db.session.execute(totals)
