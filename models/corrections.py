"""Points that staff award or void. Both are new rows in the ledger, with a reason."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Row, exists, select
from sqlalchemy.orm import Session, aliased

from models.database import Rejected, db, utc_now
from models.houses import House
from models.players import Player
from models.points import Points, add_rows, when
from models.school import AWARDS


def award(
    session: Session, player_id: int | None, house_id: int | None, amount: int, reason: str
) -> None:
    row = {"player_id": player_id, "house_id": house_id, "amount": amount, "reason": reason}
    cause = f"award {secrets.token_hex(8)}"
    add_rows(session, [{**row, "game": AWARDS, "cause": cause, **when(session, utc_now())}])


def void(session: Session, points_id: int, reason: str) -> None:
    """It counts on the day, in the term and for the house that the points did."""
    voided = session.get(Points, points_id)
    if voided is None or voided.voids_id:
        raise Rejected("There are no such points to void.")
    same = ("player_id", "house_id", "game", "room_id", "day", "term_id")
    row = {name: getattr(voided, name) for name in same}
    row |= {"amount": -voided.amount, "reason": reason, "voids_id": voided.id}
    add_rows(session, [{**row, "cause": f"void {voided.id}", "created_at": utc_now()}])


def latest_points(
    count: int, skip: int = 0, player_id: int | None = None
) -> Sequence[Row[Points, Player, House, bool]]:
    """Each row with its player and house, if it has them, and whether it has been voided."""
    voiding = aliased(Points)
    is_void = exists().where(voiding.voids_id == Points.id).label("is_void")
    rows = (
        select(Points, Player, House, is_void)
        .outerjoin(Player, Player.id == Points.player_id)
        .outerjoin(House, House.id == Points.house_id)
    )
    if player_id:
        rows = rows.where(Points.player_id == player_id)
    return db.session.execute(rows.order_by(Points.id.desc()).limit(count).offset(skip)).all()


def ledger_pages(size: int) -> Iterator[Sequence[Row[Any]]]:
    """Day, username, house, game, amount and reason; a page at a time, to let rooms run between."""
    rows = (
        select(Points.id, Points.day, Player.username, House.name, Points.game)
        .add_columns(Points.amount, Points.reason)
        .outerjoin(Player, Player.id == Points.player_id)
        .outerjoin(House, House.id == Points.house_id)
        .order_by(Points.id)
        .limit(size)
    )
    last_id = 0
    while page := db.session.execute(rows.where(Points.id > last_id)).all():
        last_id = page[-1].id
        yield page
