"""The chat log: what pupils typed for others, what the filter blocked, and what was reported."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, String, Text, func, insert, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, is_within, utc_now
from models.people.players import Player, existing_ids
from models.rooms.records import RoomRecord
from models.safety.cases import EntryKind, Raised, raise_case
from text.folding import fold_words

BLOCKED, REPORTED = "blocked", "reported"
REPEATS_WITHIN = timedelta(hours=1)


class ChatLogEntry(Base):
    __tablename__ = "remarks"
    __table_args__ = (Index(None, "kind", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str] = mapped_column(String(16))
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    text: Mapped[str] = mapped_column(Text)
    folded: Mapped[str] = mapped_column(Text, server_default="")
    drawing: Mapped[str] = mapped_column(Text)
    reporter_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    times: Mapped[int] = mapped_column(server_default="1")  # that it was blocked
    # The players whom it was shown to, as `in_a_list` writes them. Empty for the whole room.
    seen_by: Mapped[str] = mapped_column(Text, server_default="")

    room: Mapped[RoomRecord] = relationship(lazy="selectin")
    player: Mapped[Player] = relationship(foreign_keys=player_id, lazy="selectin")
    reporter: Mapped[Player | None] = relationship(foreign_keys=reporter_id, lazy="selectin")


class NewLogEntry(NamedTuple):
    kind: str
    player_id: int
    text: str
    drawing: str = ""
    reporter_id: int | None = None
    seen_by: tuple[int, ...] = ()
    created_at: datetime | None = None  # for one that waited to be saved


_ADD = insert(ChatLogEntry)


def in_a_list(*player_ids: int) -> str:
    return "".join(f"<{each}>" for each in player_ids)


def add_to_chat_log(session: Session, room_id: int, entries: Sequence[NewLogEntry]) -> None:
    """A report also opens a case."""
    known = existing_ids(
        session, [n for each in entries for n in (each.player_id, each.reporter_id)]
    )
    for each in entries:
        if each.player_id not in known or each.reporter_id not in (None, *known):
            continue
        row = each._asdict() | {"room_id": room_id, "folded": fold_words(each.text)}
        row |= {"seen_by": in_a_list(*each.seen_by), "created_at": each.created_at or utc_now()}
        if not (each.kind == BLOCKED and _count_as_a_repeat(session, row)):
            session.connection().execute(_ADD, row)
        if each.reporter_id:
            report = Raised(EntryKind.REPORT, each.reporter_id, each.text, drawing=each.drawing)
            raise_case(session, each.player_id, room_id, report)


def _count_as_a_repeat(session: Session, row: dict[str, object]) -> bool:
    same = {name: row[name] for name in ("player_id", "room_id", "kind", "folded")}
    earlier = select(ChatLogEntry.id).filter_by(**same)
    found_id = session.scalar(earlier.where(is_within(ChatLogEntry.created_at, REPEATS_WITHIN)))
    if found_id:
        counting = update(ChatLogEntry).values(times=ChatLogEntry.times + 1)
        session.execute(counting.filter_by(id=found_id))
    return bool(found_id)


def move_what_was_seen(session: Session, from_id: int, to_id: int) -> None:
    """When two accounts are merged."""
    old, new = in_a_list(from_id), in_a_list(to_id)
    moving = update(ChatLogEntry).values(seen_by=func.replace(ChatLogEntry.seen_by, old, new))
    session.connection().execute(moving.where(ChatLogEntry.seen_by.contains(old)))
