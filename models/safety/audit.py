"""The audit log of what staff do.

It names people by id. Whatever else it says of somebody is in the `details` of an entry about
them, so erasing a person can erase them here too.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import JSON, ColumnElement, ForeignKey, String, Text, exists, insert, select, true
from sqlalchemy.orm import Mapped, Session, aliased, mapped_column, relationship

from models.database import Base, db, is_within, utc_now
from models.database.paging import every_row, newest
from models.people.players import Player, Rank, existing_ids
from models.people.reach import Reach
from text.folding import fold_words
from text.messages import Message, _, as_data, from_data
from text.reading import catalogue, reader_language

LONGEST_ACTION = 300
LONGEST_DETAILS = 2000
ONE_READING = timedelta(minutes=10)
ROLE_NAMES = {
    Rank.GUEST: _("guest"),
    Rank.PUPIL: _("pupil"),
    Rank.MODERATOR: _("moderator"),
    Rank.ADMIN: _("admin"),
}

T = TypeVar("T")


class AuditEntry(Base):
    __tablename__ = "audit"

    id: Mapped[int] = mapped_column(primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    # None for the command line, or once the account is erased.
    staff_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    action: Mapped[str] = mapped_column(String(LONGEST_ACTION))
    about_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    details: Mapped[str] = mapped_column(Text, default="", server_default="")
    # The same two as they can be translated. See `as_data` in text/messages.py.
    action_message: Mapped[Any | None] = mapped_column(JSON(none_as_null=True))
    details_message: Mapped[Any | None] = mapped_column(JSON(none_as_null=True))

    staff: Mapped[Player | None] = relationship(foreign_keys=staff_id, lazy="selectin")
    about: Mapped[Player | None] = relationship(foreign_keys=about_id, lazy="selectin")

    @property
    def action_to_show(self) -> str:
        """An entry of release 0.1.0 is only English, and is translated if it has no values."""
        return str(from_data(self.action_message) or _(self.action))

    @property
    def details_to_show(self) -> str:
        return str(from_data(self.details_message) or self.details)


class StaffAction(NamedTuple):
    staff_id: int | None
    action: str
    about_id: int | None = None
    details: str = ""


def from_to(title: str, old: object, new: object) -> str:
    """One change, for an entry's details."""

    def shown(value: object) -> str:
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        return _("nothing") if value in (None, "") else _("“%(text)s”", text=str(value))

    return _("%(title)s: %(old)s → %(new)s.", title=title, old=shown(old), new=shown(new))


def audit(session: Session, *actions: StaffAction) -> None:
    known = existing_ids(session, {n for each in actions for n in (each.staff_id, each.about_id)})
    erased = {each.about_id for each in actions} - known - {None}
    rows = [
        {
            "staff_id": staff_id if staff_id in known else None,
            "about_id": about_id if about_id in known else None,
            **_both_ways("action", action, LONGEST_ACTION),
            **_both_ways("details", "" if about_id in erased else details, LONGEST_DETAILS),
        }
        for staff_id, action, about_id, details in actions
    ]
    if rows:
        session.connection().execute(insert(AuditEntry), rows)


def _both_ways(column: str, text: str, longest: int) -> dict[str, Any]:
    is_whole = isinstance(text, Message) and len(text) <= longest
    return {column: text[:longest], f"{column}_message": as_data(text) if is_whole else None}


def do_and_log(session: Session, change: Callable[[Session], T], *actions: StaffAction) -> T:
    """A change that makes an account returns it, and is logged as being about it."""
    result = change(session)
    session.flush()
    made_id = result.id if isinstance(result, Player) else None
    audit(session, *(each._replace(about_id=each.about_id or made_id) for each in actions))
    return result


def was_just_logged(done: StaffAction) -> bool:
    same = (getattr(AuditEntry, name) == value for name, value in done._asdict().items())
    lately = is_within(AuditEntry.created_at, ONE_READING)
    return bool(db.session.scalar(select(exists().where(lately, *same))))


def mentions(words: str) -> ColumnElement[bool]:
    """In the English that is stored, or in an action as the reader sees it."""
    found = (AuditEntry.action + " " + AuditEntry.details).icontains(words, autoescape=True)
    wanted, translations = fold_words(words), _translations(reader_language.get())
    if sentences := {english for english, folded in translations if wanted and wanted in folded}:
        # The command line's entries hold their action inside a sentence of its own.
        for path in (("texts", 1), ("values", "action", "texts", 1)):
            found |= AuditEntry.action_message[path].as_string().in_(sentences)
        found |= AuditEntry.action.in_(sentences)  # of release 0.1.0
    return found


@cache
def _translations(language: str) -> list[tuple[str, str]]:
    """Each English sentence, with each of its translated forms, folded and without its values."""
    known = getattr(catalogue(language), "_catalog", {})  # gettext has no other way to list them
    return [
        (english.rpartition("\x04")[2], fold_words(re.sub(r"%\(\w+\)s", "", text)))
        for key, text in known.items()
        if (english := key if isinstance(key, str) else key[0])
    ]


def _within(reach: Reach) -> ColumnElement[bool]:
    """A limited teacher sees what was done to their pupils, and what they did to nobody else."""
    if not reach.is_limited:
        return true()
    is_their_own = (AuditEntry.staff_id == reach.teacher_id) & (
        AuditEntry.about_id.is_(None) | (AuditEntry.about_id == reach.teacher_id)
    )
    return is_their_own | reach.covers(AuditEntry.about_id)


def latest_actions(
    reach: Reach, which: Sequence[ColumnElement[bool]], count: int, before: int | None = None
) -> Sequence[AuditEntry]:
    found = select(AuditEntry).where(_within(reach), *which)
    return db.session.scalars(newest(found, AuditEntry.id, count, before)).all()


def every_action(reach: Reach, which: Sequence[ColumnElement[bool]]) -> Iterator[tuple[Any, ...]]:
    """When, who, what, about whom and the details, the newest first."""
    staff, about = aliased(Player), aliased(Player)
    rows = (
        select(AuditEntry.id, AuditEntry.created_at, staff.username, AuditEntry.action)
        .add_columns(about.username, AuditEntry.details)
        .outerjoin(staff, AuditEntry.staff)
        .outerjoin(about, AuditEntry.about)
        .where(_within(reach), *which)
    )
    return (tuple(row)[1:] for row in every_row(rows, AuditEntry.id, newest_first=True))
