"""Storing a room's snapshot together with the points and records that it owes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session

from models.audit import StaffAction, audit
from models.database import utc_now
from models.keepsakes import NewKeepsake, keep
from models.points import Payment, pay
from models.remarks import NewRemark, add_remarks
from models.rooms import RoomRecord

Record = Payment | NewKeepsake | NewRemark | StaffAction


class Save(NamedTuple):
    room_id: int
    epoch: int
    game: str
    room_time: float
    snapshot: str | None  # none when only time has passed
    records: Sequence[Record]
    players: int
    is_listed: bool
    has_ended: bool


_STILL_MINE = update(RoomRecord).filter_by(id=bindparam("room_id"), epoch=bindparam("my_epoch"))


def save_rooms(session: Session, saves: Sequence[Save]) -> set[int]:
    """Snapshots and their points, all or nothing. Returns the rooms that were taken meanwhile."""
    lost = set()
    for save in saves:
        columns: dict[str, Any] = {"room_time": save.room_time}
        if save.snapshot is not None:
            columns |= {
                "snapshot": save.snapshot,
                "is_listed": save.is_listed,
                "players": save.players,
                "active_at": utc_now(),
            }
        if save.has_ended:
            columns |= {"ended_at": utc_now(), "sole_key": None}
        which = {"room_id": save.room_id, "my_epoch": save.epoch}
        if session.connection().execute(_STILL_MINE, which | columns).rowcount:
            _store_records(session, save)
        else:
            lost.add(save.room_id)
    return lost


def _store_records(session: Session, save: Save) -> None:
    pay(session, save.game, save.room_id, [r for r in save.records if isinstance(r, Payment)])
    if remarks := [record for record in save.records if isinstance(record, NewRemark)]:
        add_remarks(session, save.room_id, remarks)
    for record in save.records:
        if isinstance(record, NewKeepsake):
            keep(session, save.game, save.room_id, record)
        elif isinstance(record, StaffAction):
            audit(session, record)
