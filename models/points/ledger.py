"""The ledger of points. Rows are only ever added; a correction is a new row.

A correction names the award that it corrects, and counts for that award's player, house, day and
term. What is left of an award after its corrections is its net amount.
"""

import re
from collections.abc import Collection, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Double, Executable, ForeignKey, Index, String, bindparam, func, select, text
from sqlalchemy.orm import Mapped, Session, aliased, mapped_column

from models.database import Base, Upsert, db, upsert, utc_now
from models.people.players import Player, Rank
from models.points.totals import Entry, add_to_totals, under_the_cap
from models.school import current_term, the_school
from text.messages import _

LONGEST_REASON = 200
_PRIZE_REASON = re.compile(r"Place (\d+) in the (.+) event (\S+)")
_IS_CORRECTION = text("voids_id IS NOT NULL")
_IS_BY_STAFF = text("staff_id IS NOT NULL")


class Points(Base):
    __tablename__ = "points"
    __table_args__ = (
        # It finds the awards that share a day's cap, and a best award needs no table.
        Index(None, "player_id", "game", "day", "amount", "voids_id"),
        Index(None, "room_id", "player_id", "amount"),
        # With the awards in it, SQLite would take it for a short cut to one, and read them all.
        Index(None, "voids_id", sqlite_where=_IS_CORRECTION, postgresql_where=_IS_CORRECTION),
        Index(None, "staff_id", sqlite_where=_IS_BY_STAFF, postgresql_where=_IS_BY_STAFF),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    # The player's house at the time.
    house_id: Mapped[int | None] = mapped_column(ForeignKey("houses.id"), index=True)
    game: Mapped[str] = mapped_column(String(16))
    amount: Mapped[int]
    room_id: Mapped[int | None] = mapped_column(ForeignKey("rooms.id", ondelete="SET NULL"))
    cause: Mapped[str] = mapped_column(String(200), unique=True)
    reason: Mapped[str] = mapped_column(String(LONGEST_REASON), default="")  # given by staff
    corrects_id: Mapped[int | None] = mapped_column("voids_id", ForeignKey("points.id"))
    # The game's daily cap when this was won. A correction, and a row of release 0.1.0, has none.
    daily_cap: Mapped[int | None]
    # What each of its points counts for in the Cup, before its game's weight.
    worth: Mapped[float] = mapped_column(Double, default=1, server_default="1")
    # The school's day and term that it counts in.
    day: Mapped[date]
    term_id: Mapped[int] = mapped_column(ForeignKey("terms.id"), index=True)
    created_at: Mapped[datetime]
    # Who awarded it to a whole house. A correction has that of its award.
    staff_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))

    @property
    def reason_to_show(self) -> str:
        """A prize's reason is ours, and is translated. Any other was typed, whatever it says."""
        if not (prize := self.cause.startswith("event ") and _PRIZE_REASON.fullmatch(self.reason)):
            return self.reason
        place, title, code = prize.groups()
        return _(
            "Place %(place)s in the %(game)s event %(code)s", place=place, game=_(title), code=code
        )


class Payment(NamedTuple):
    player_id: int
    amount: int
    cause: str
    corrects: str = ""  # the cause of the award that it takes from
    effort: float = 0  # see `games.contract.Award`


def cause_prefix(room_id: int, player_id: int) -> str:
    return f"room {room_id}, player {player_id}, "


_EARNERS = select(Player.id, Player.house_id).where(
    Player.role != Rank.GUEST, Player.id.in_(bindparam("ids"))
)
_EARNINGS = (
    select(Player.id, func.coalesce(func.sum(Points.amount), 0))
    .outerjoin(Points, (Points.player_id == Player.id) & (Points.room_id == bindparam("room_id")))
    .where(Player.role != Rank.GUEST, Player.id.in_(bindparam("ids")))
    .group_by(Player.id)
)
_corrections = aliased(Points)
NET_AMOUNT = Points.amount + (
    select(func.coalesce(func.sum(_corrections.amount), 0))
    .where(_corrections.corrects_id == Points.id)
    .scalar_subquery()
)
IS_AWARD = Points.corrects_id.is_(None)
_BEST_AWARD = select(func.max(NET_AMOUNT)).where(
    IS_AWARD, Points.player_id == bindparam("player_id"), Points.game == bindparam("game")
)


def pay(
    session: Session,
    game: str,
    room_id: int | None,
    payments: Sequence[Payment],
    at: datetime | None = None,
    worth: float = 1,
) -> None:
    """Guests earn nothing, and neither does an account that has been erased meanwhile."""
    if not payments:
        return
    found = session.connection().execute(
        _EARNERS, {"ids": [*{each.player_id for each in payments}]}
    )
    house_of = dict(found.all())
    shared = {"room_id": room_id, **when(session, at or utc_now())}
    due = [payment for payment in payments if payment.player_id in house_of]
    answers_weight = the_school(session).cup_rule(game).answers_weight
    rows = [
        {"player_id": p, "house_id": house_of[p], "amount": amount, "cause": cause, **shared}
        | {"worth": worth * (effort * answers_weight if effort else 1)}
        for p, amount, cause, _corrects, effort in due
    ]
    if rows:
        add_awards(session, game, rows)


def when(session: Session, at: datetime) -> dict[str, Any]:
    day = the_school(session).local(at).date()
    return {"created_at": at, "day": day, "term_id": current_term(session).id}


def add_awards(session: Session, game: str, rows: Sequence[dict[str, Any]]) -> None:
    """Add those whose causes are new, and bring the totals up to date with them."""
    cap = the_school(session).cup_rule(game).daily_cap
    capped = [{**row, "game": game, "daily_cap": cap} for row in rows]
    added = session.connection().execute(_unless_paid(upsert(session, Points)), capped)
    add_to_totals(session, under_the_cap(session, [Entry(*row) for row in added], cap))


@cache
def _unless_paid(insert: Upsert) -> Executable:
    columns = (getattr(Points, name) for name in Entry._fields)
    return insert.on_conflict_do_nothing(index_elements=["cause"]).returning(*columns)


def last_points_id() -> int:
    return db.session.scalar(select(func.max(Points.id))) or 0


def earnings_in_room(session: Session, room_id: int, player_ids: Collection[int]) -> dict[int, int]:
    """Guests, who are in no ledger, are left out."""
    which = {"room_id": room_id, "ids": list(player_ids)}
    return dict(session.connection().execute(_EARNINGS, which).all())


def net_awards_in_room(room_id: int, player_ids: Collection[int]) -> dict[str, int]:
    """By cause."""
    awards = select(Points.cause, NET_AMOUNT).where(IS_AWARD, Points.room_id == room_id)
    return dict(db.session.execute(awards.where(Points.player_id.in_(player_ids))).all())


def best_award(player_id: int, game: str, session: Session | None = None) -> int:
    link = (session or db.session).connection()
    return link.scalar(_BEST_AWARD, {"player_id": player_id, "game": game}) or 0
