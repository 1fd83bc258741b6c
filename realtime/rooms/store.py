"""The store is the only way from a running room to the database.

Each save must match the room's epoch, which rises when a process takes the room. So a process that
has lost a room can neither save nor pay.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress

from gevent.lock import Semaphore
from sqlalchemy.exc import OperationalError

from models.database import Writer
from models.rooms.leases import claim_room
from models.rooms.records import RoomRecord
from models.rooms.saves import Save, Stored, abandon_room, save_rooms
from realtime import metrics
from realtime.rooms.saving import Unsaved

log = logging.getLogger(__name__)


class Superseded(Exception):
    """Another process has taken the room."""


class DatabaseAway(Exception):
    """Nothing was saved, and it is worth trying again."""


class RoomStore:
    def __init__(self, writer: Writer, process_id: str, lease_seconds: float | None) -> None:
        self._writer = writer
        self._process_id = process_id
        self._lease_seconds = lease_seconds  # none for a process that serves alone
        self._saving = Semaphore()  # one at a time, so that no record is in two saves
        self._waiting: dict[Unsaved, None] = {}
        self.can_save = True

    def claim(self, room_id: int) -> RoomRecord | None:
        """None if the room has ended."""
        return self._writer.run_alongside(
            claim_room, room_id, self._process_id, self._lease_seconds
        )

    def abandon(self, record: RoomRecord) -> None:
        self._writer.run_alongside(abandon_room, record.id, record.epoch)

    def save(self, unsaved: Unsaved) -> None:
        """Whoever's turn comes saves every room that is waiting, so the queue is one save long."""
        self._waiting[unsaved] = None
        try:
            with self._saving:
                # On a shared database, many rooms' points at once could deadlock with a peer's.
                serves_alone = self._lease_seconds is None
                if serves_alone and unsaved in self._waiting and len(self._waiting) > 1:
                    self._save_the_waiting()
                if unsaved in self._waiting and self._save([unsaved]):
                    raise Superseded
        finally:
            self._waiting.pop(unsaved, None)

    def _save_the_waiting(self) -> None:
        """Any that this leaves tries alone, so only the room that is at fault fails."""
        rooms = list(self._waiting)
        with suppress(Exception):
            for saved in set(rooms).difference(self._save(rooms)):
                self._waiting.pop(saved, None)

    def save_together(self, rooms: Sequence[Unsaved]) -> list[Unsaved]:
        """In one transaction. Returns those that another process has taken."""
        with self._saving:
            return self._save(rooms)

    def _save(self, rooms: Sequence[Unsaved]) -> list[Unsaved]:
        taken = {room: room.take() for room in rooms if not room.is_abandoned}
        stored = self._write([save for save, _ in taken.values()])
        for room, (save, revision) in taken.items():
            room.mark_stored(save, revision, stored.get(save.room_id, Stored()))
        return [room for room, (save, _) in taken.items() if save.room_id not in stored]

    def checkpoint(self) -> None:
        self._writer.checkpoint()

    def _write(self, saves: list[Save]) -> dict[int, Stored]:
        try:
            with metrics.SAVE_SECONDS.time():
                stored = self._writer.run_alongside(save_rooms, saves)
        except OperationalError as error:
            if self.can_save:
                log.error("Rooms cannot be saved, and wait until they can: %s", error.orig)
            self.can_save = False
            raise DatabaseAway from None
        self.can_save = True
        return stored
