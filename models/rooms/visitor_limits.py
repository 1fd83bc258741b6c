"""Limits on the practice rooms and guest accounts that visitors can make.

Each kind of visitor has an allowance of its own, so a script that uses up one takes nothing from
those whom the school knows, or from another room.
"""

from datetime import timedelta

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from models.database import Rejected, is_within
from models.people.players import Player, Rank
from models.people.sign_ups import SIGNED_THEMSELVES_UP
from models.rooms.attendance import Attendance
from models.rooms.records import RoomKind, RoomRecord
from text.messages import _

MOST_PRACTICE_ROOMS = 300  # in play at once, whose bots cost CPU
MOST_PRACTICE_ROOMS_FOR_GUESTS = 100
MOST_PRACTICES_AN_HOUR_FOR_GUESTS = 1000
MOST_GUESTS_AN_HOUR_IN_A_ROOM = 1000

_HOUR = timedelta(hours=1)
_IS_GUEST = Player.role == Rank.GUEST


def check_may_practise(session: Session, player: Player) -> None:
    def count(*which: ColumnElement[bool]) -> int:
        rooms = select(func.count()).select_from(RoomRecord).join(RoomRecord.host)
        return session.scalars(rooms.where(RoomRecord.kind == RoomKind.PRACTICE, *which)).one()

    in_play = RoomRecord.ended_at.is_(None) & is_within(RoomRecord.active_at, timedelta(minutes=1))
    if player.is_guest:
        is_busy = count(_IS_GUEST, in_play) >= MOST_PRACTICE_ROOMS_FOR_GUESTS
        opened = count(_IS_GUEST, is_within(RoomRecord.created_at, _HOUR))
        if is_busy or opened >= MOST_PRACTICES_AN_HOUR_FOR_GUESTS:
            raise Rejected(
                _("Lots of visitors are practising just now. Sign in, or try again later.")
            )
        return
    is_unlisted = player.role is Rank.PUPIL and player.given_name is None
    alike = SIGNED_THEMSELVES_UP if is_unlisted else ~(_IS_GUEST | SIGNED_THEMSELVES_UP)
    if count(alike, in_play) >= MOST_PRACTICE_ROOMS:
        raise Rejected(_("Lots of people are practising just now. Try again in a minute."))


def check_room_takes_new_guests(session: Session, room_id: int) -> None:
    guests = select(func.count()).select_from(Attendance).join(Player)
    recent = guests.where(
        Attendance.room_id == room_id, _IS_GUEST, is_within(Player.created_at, _HOUR)
    )
    if session.scalars(recent).one() >= MOST_GUESTS_AN_HOUR_IN_A_ROOM:
        raise Rejected(
            _("Too many guests have joined this room in the last hour. Sign in to join it.")
        )
