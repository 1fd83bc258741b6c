"""Starting, pausing and ending an event.

The event's row says what its rooms should be doing, and is changed first. Whoever changed it then
tells each room. If they are cut off, housekeeping finds the rooms behind, and tells them again.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import update
from sqlalchemy.orm import Session

from games.contract import MODERATOR, Command, End, Game, Refused
from models.database import db, utc_now, write
from models.rooms.events import Event, Status, rooms_of, unfinished_events
from models.rooms.records import RoomRecord
from realtime.events.entering import deal
from realtime.refusals import Ended
from realtime.rooms.desk_commands import Pause, Resume
from realtime.rooms.directory import RoomDirectory
from realtime.rooms.match import ENGINE
from text.messages import _

LONGEST_GATHERING = timedelta(days=4)
# By command: what it makes the event, and from what.
STEPS = {
    "start": (Status.PLAYING, {Status.GATHERING}),
    "pause": (Status.PAUSED, {Status.PLAYING}),
    "resume": (Status.PLAYING, {Status.PAUSED}),
    "end": (Status.ENDED, {Status.GATHERING, Status.PLAYING, Status.PAUSED}),
}
_FOR_ROOMS: dict[Status, Command] = {
    Status.PLAYING: Resume(),
    Status.PAUSED: Pause(),
    Status.ENDED: End(),
}


def take_step(session: Session, game: Game[Any], event_id: int, step: str) -> None:
    """One that has been taken already changes nothing, so two desks can both press it."""
    event, (status, before) = session.get_one(Event, event_id), STEPS[step]
    if event.status is Status.ENDED and step != "end":
        raise Ended
    if event.status is Status.GATHERING and Status.GATHERING not in before:
        raise Refused(_("The event hasn't started yet."))
    if event.status in before:
        if step == "start":
            deal(session, game, event)
        event.status, event.changes = status, event.changes + 1


def bring_rooms_into_step(directory: RoomDirectory, event_id: int) -> None:
    """Telling a room also loads it, so at the start every room's clock begins together."""
    while (event := db.session.get_one(Event, event_id)).changes_done < event.changes:
        status, changes = event.status, event.changes
        live = [room.id for room in rooms_of(db.session(), event_id) if room.ended_at is None]
        db.session.close()
        were_told = [_tell(directory, room_id, status) for room_id in live]
        if not all(were_told):
            return
        write(_note_done, event_id, changes, status)


def _tell(directory: RoomDirectory, room_id: int, status: Status) -> bool:
    """False if the room is away just now."""
    try:
        with suppress(Ended):
            directory.room(room_id).submit(ENGINE, _FOR_ROOMS[status])
    except Refused:
        return False
    return True


def _note_done(session: Session, event_id: int, changes: int, status: Status) -> None:
    """If the event changed meanwhile, we may have undone that in a room. So all are told again."""
    event = session.get_one(Event, event_id)
    if event.changes != changes:
        event.changes += event.changes_done == event.changes
    else:
        event.changes_done = changes
        event.ended_at = utc_now() if status is Status.ENDED else None


def seconds_left(
    directory: RoomDirectory, event: Event, rooms: Sequence[RoomRecord]
) -> float | None:
    """In the first room that is still playing. None if the game has no set end, or it is away."""
    playing = [room.id for room in rooms[: event.first_rooms] if room.ended_at is None]
    if playing and directory.game(event.game, event.language).is_timed:
        db.session.close()
        with suppress(Refused):
            return float(directory.room(playing[0]).summary(MODERATOR)["seconds_left"])
    return None


def look_after_events(directory: RoomDirectory, now: datetime) -> None:
    """An event is over when the rooms that it began with are, as when their time is up."""
    for event_id in [each.id for each in unfinished_events()]:
        event = db.session.get_one(Event, event_id)
        first = rooms_of(db.session(), event_id)[: event.first_rooms]
        is_stale = event.created_at < now - LONGEST_GATHERING
        if event.status is not Status.ENDED and (
            all(r.ended_at for r in first) if first else is_stale
        ):
            write(_end, event_id)
        bring_rooms_into_step(directory, event_id)


def _end(session: Session, event_id: int) -> None:
    ending = update(Event).filter_by(id=event_id, ended_at=None)
    session.execute(ending.values(status=Status.ENDED, changes=Event.changes + 1))
