"""Entering an event, and starting it. Each is one transaction.

A room is stored with its pupils seated and its game begun, so a crash leaves no event half dealt.
"""

import secrets
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from games.contract import Actor, Game, Join, Occasion, Refused, Start
from models.people.players import Player, existing_player
from models.rooms.attendance import note_attendance
from models.rooms.events import MOST_ENTRANTS, Entrant, Event, Status, find_entrant, rooms_of
from models.rooms.records import NewRoom, RoomKind, RoomRecord, add_room
from realtime.events.spreading import room_for_a_latecomer, spread
from realtime.refusals import Ended
from realtime.rooms.actors import actor_of
from realtime.rooms.bots import AddBots
from realtime.rooms.door import Door
from realtime.rooms.match import ENGINE, Match
from realtime.rooms.snapshots import first_snapshot, room_state_in
from text.messages import _


def enter(session: Session, game: Game[Any], event_id: int, player_id: int) -> None:
    """A latecomer is given a room at once."""
    event = session.get_one(Event, event_id)
    if event.status is Status.ENDED:
        raise Ended
    if find_entrant(session, event_id, player_id):
        return
    entered = select(func.count()).select_from(Entrant).filter_by(event_id=event_id)
    if session.scalars(entered).one() >= MOST_ENTRANTS:
        raise Refused(
            _(
                "This event is full: it has %(most)s players. You can still watch.",
                most=MOST_ENTRANTS,
            )
        )
    player = existing_player(session, player_id)
    entrant = Entrant(event_id=event_id, player_id=player_id, house_id=player.house_id)
    if event.status is not Status.GATHERING:
        room_id = _unlocked_room(session, game, entrant)
        entrant.room_id = room_id or _open_room(session, game, event, [actor_of(player)])
    session.add(entrant)


def withdraw(session: Session, event_id: int, player_id: int) -> None:
    """Only before the start. Whoever has been dealt has taken part."""
    session.execute(delete(Entrant).filter_by(event_id=event_id, player_id=player_id, room_id=None))


def _unlocked_room(session: Session, game: Game[Any], latecomer: Entrant) -> int | None:
    """None if all are full. In a locked room, a pupil could only lower their house's score."""
    rooms = _houses_by_room(session, latecomer.event_id)
    had_rooms = bool(rooms)
    while room_id := room_for_a_latecomer(rooms, latecomer.house_id, game.fewest_of_a_house):
        if not room_state_in(session.get_one(RoomRecord, room_id).snapshot).door.is_locked:
            return room_id
        del rooms[room_id]
    if had_rooms and not rooms:
        raise Refused(_("Every room of this event is locked. Ask your teacher to unlock one."))
    return None


def _houses_by_room(session: Session, event_id: int) -> dict[int, Counter[int | None]]:
    live = (room.id for room in rooms_of(session, event_id) if room.ended_at is None)
    rooms = {room_id: Counter[int | None]() for room_id in live}
    counts = select(Entrant.room_id, Entrant.house_id, func.count()).filter_by(event_id=event_id)
    for room_id, house_id, n in session.execute(counts.group_by(Entrant.room_id, Entrant.house_id)):
        if room_id in rooms:
            rooms[room_id][house_id] = n
    return rooms


def deal(session: Session, game: Game[Any], event: Event) -> None:
    """Those who have since been erased, merged or marked as left take no part."""
    players = select(Player).join(Entrant).filter_by(event_id=event.id)
    pupils = session.scalars(players.where(Player.left_at.is_(None)).order_by(Player.id)).unique()
    actors = list(map(actor_of, pupils))
    if not actors:
        raise Refused(_("Nobody has joined yet."))
    session.execute(delete(Entrant).filter_by(event_id=event.id))
    for members in spread(actors, game.fewest_of_a_house, Random(secrets.randbits(63))):
        place = {"event_id": event.id, "room_id": _open_room(session, game, event, members)}
        session.add_all(
            Entrant(player_id=each.id, house_id=each.house and each.house[0], **place)
            for each in members
        )
        event.first_rooms += 1


def _open_room(session: Session, game: Game[Any], event: Event, pupils: Sequence[Actor]) -> int:
    settings = msgspec.json.decode(event.settings, type=game.settings_type)
    empty = first_snapshot(game, settings, secrets.randbits(63), Occasion.CLASS, Door(), event.pace)
    match = Match(game, empty, 0, lambda: 0.0)
    for pupil in pupils:
        match.apply(pupil, Join(), 0)
    try:
        match.apply(ENGINE, Start(), 0)
    except Refused:  # there are too few, in all or of one house
        match.apply(ENGINE, AddBots(), 0)
        match.apply(ENGINE, Start(), 0)
    match.room.is_of_an_event, match.room.is_paused = True, event.status is Status.PAUSED
    columns = {"kind": RoomKind.CLASS, "is_listed": False, "setup": event.setup}
    columns |= NewRoom(game.name, game.language, match.snapshot())._asdict()
    room = add_room(session, host_id=event.host_id, event_id=event.id, **columns)
    session.flush()
    note_attendance(session, room.id, [each.id for each in pupils])
    return room.id
