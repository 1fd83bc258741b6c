"""Playing without an account. A guest is made only together with their seat."""

from flask_login import login_user
from sqlalchemy.orm import Session

from blueprints.rooms.seating import actor_for
from blueprints.shared.access import visitor
from blueprints.shared.room_lookup import running
from games.contract import Join, Refused
from models.database import write
from models.people.nicknames import random_nickname
from models.people.players import Player
from models.people.sign_ups import add_guest, remove_guest
from models.rooms.records import NewRoom, RoomKind, RoomRecord, ensure_sole_room
from models.rooms.visitor_limits import check_may_practise, check_room_takes_new_guests


def seat_new_guest(record: RoomRecord) -> None:
    def add(session: Session) -> Player:
        check_room_takes_new_guests(session, record.id)
        return add_guest(session, random_nickname, record.language)

    guest = write(add)
    try:
        running(record).submit(actor_for(guest, record), Join())
    except Refused:
        write(remove_guest, guest.id)
        raise
    login_user(guest)


def open_practice_room(room: NewRoom) -> RoomRecord:
    """For the visitor, who becomes a guest if they are nobody yet."""
    known = visitor()

    def add(session: Session) -> tuple[Player, RoomRecord]:
        player = known or add_guest(session, random_nickname, room.language)
        check_may_practise(session, player)
        return player, ensure_sole_room(session, RoomKind.PRACTICE, room, player.id)

    player, record = write(add)
    if not known:
        login_user(player)
    return record
