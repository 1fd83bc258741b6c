"""The rooms that this process is running: loading them when wanted, saving them, stopping them."""

import logging
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

import gevent
from gevent.lock import Semaphore
from msgspec import Struct
from sqlalchemy.exc import OperationalError

from games.contract import Actor, End, Game, Join, Occasion, TextFilter
from models.database import Writer
from models.leases import claim_room
from models.room_saves import Save, save_rooms
from models.rooms import RoomKind, RoomRecord
from realtime import metrics
from realtime.bulletins import Bulletins
from realtime.connection import Connection
from realtime.crowd import Crowd
from realtime.handle import RoomHandle
from realtime.match import ENGINE, Match, first_snapshot
from realtime.refusals import Ended, Unavailable
from realtime.room import Room
from realtime.room_rules import Door, Watchers
from realtime.saving import Superseded, Unsaved
from realtime.screens import Renderer
from school.chat_filter import is_clean

SAVE_SECONDS = 1
STOP_SECONDS = 5

log = logging.getLogger(__name__)


class RoomDirectory:
    # None for a process that serves alone, and so takes any room whoever had it last.
    lease_seconds: float | None = None

    def __init__(
        self,
        writer: Writer,
        games: Mapping[str, type[Game[Any]]],
        renderers: Mapping[str, Renderer],
    ) -> None:
        self._writer = writer
        self.is_clean: TextFilter = is_clean  # housekeeping adds the school's own words
        self._saving = Semaphore()
        self._games = {name: game(lambda text: self.is_clean(text)) for name, game in games.items()}
        self._renderers = renderers
        self._rooms: dict[int, Room] = {}
        self._loading = Semaphore()
        self._saver: gevent.Greenlet[[], None] | None = None
        self.process_id = secrets.token_hex(8)
        self.is_stopping = False
        self.can_save = True
        self.bulletins = Bulletins()
        self.crowd = Crowd()

    def new_snapshot(self, game: str, settings: Struct, occasion: Occasion, door: Door) -> str:
        return first_snapshot(self._games[game], settings, secrets.randbits(63), occasion, door)

    def stored_match(self, game: str, snapshot: str, room_time: float) -> Match:
        """An ended game as it was left, for reading; or a new one, if that has been forgotten."""
        settings = self._games[game].settings_type()
        shut = Door(watchers=Watchers.STAFF)  # who might watch has been forgotten too
        snapshot = snapshot or self.new_snapshot(game, settings, Occasion.CLASS, shut)
        return Match(self._games[game], snapshot, room_time, lambda: 0.0)

    def games_whose_keepsakes_expire(self) -> list[str]:
        return [name for name, game in self._games.items() if game.keepsakes_expire]

    @property
    def room_count(self) -> int:
        return len(self._rooms)

    def connections(self) -> list[Connection]:
        return [each for room in self._rooms.values() for each in room.connections]

    def running(self, room_id: int) -> Room | None:
        room = self._rooms.get(room_id)
        return room if room and room.is_running else None

    def room(self, room_id: int) -> RoomHandle:
        """The room, resumed from its snapshot if it is not running."""
        if room := self.running(room_id):
            return room
        with self._loading:
            return self.running(room_id) or self._load(room_id)

    def stop(self) -> None:
        """Save every room and tell its browsers to come back."""
        self.is_stopping = True
        self.bulletins.stop()
        with self._loading:
            rooms = list(self._rooms.values())
        for room in rooms:
            room.stop(save=True)
        gevent.joinall([room.greenlet for room in rooms], timeout=STOP_SECONDS)
        self._writer.checkpoint()

    def _load(self, room_id: int) -> RoomHandle:
        if self.is_stopping:
            raise Unavailable
        record = self._writer.run_alongside(
            claim_room, room_id, self.process_id, self.lease_seconds
        )
        if record is None:
            raise Ended
        return self._start(record)

    def _start(self, record: RoomRecord) -> RoomHandle:
        is_new_solo = record.kind is RoomKind.SOLO and record.epoch == 1
        room_time = record.age_seconds if is_new_solo else record.room_time  # it began at Play
        match = Match(self._games[record.game], record.snapshot, room_time, time.monotonic)
        unsaved = Unsaved(match, record)
        room = self._rooms[record.id] = Room(
            match, unsaved, self._renderers[record.game], self._store
        )
        if is_new_solo and record.host_id:
            room.submit(Actor(record.host_id, ""), Join())
        elif match.game.is_solo and record.epoch > 1:  # the process that was running it has died
            room.submit(ENGINE, End())
            raise Ended
        self._saver = self._saver or gevent.spawn(self._save_regularly)
        return room

    def _store(self, room: Room) -> None:
        if self._store_together([room]):
            raise Superseded

    def _store_together(self, rooms: Sequence[Room]) -> list[Room]:
        """Returns those that another process has taken."""
        with self._saving:  # one at a time, so that no record is in two saves
            taken = [room.unsaved.take() for room in rooms]
            lost_ids = self._write([save for save, _ in taken])
            for room, (save, revision) in zip(rooms, taken, strict=True):
                room.unsaved.mark_stored(save, revision)
        return [
            room for room, (save, _) in zip(rooms, taken, strict=True) if save.room_id in lost_ids
        ]

    def _write(self, saves: list[Save]) -> set[int]:
        try:
            with metrics.SAVE_SECONDS.time():
                lost_ids = self._writer.run_alongside(save_rooms, saves)
        except OperationalError as error:
            if self.can_save:
                log.error("Rooms cannot be saved, and wait until they can: %s", error.orig)
            self.can_save = False
            raise
        self.can_save = True
        return lost_ids

    def _save_regularly(self) -> None:
        while not self.is_stopping:
            gevent.sleep(SAVE_SECONDS)
            self._rooms = {key: room for key, room in self._rooms.items() if room.is_running}
            self._save([room for room in self._rooms.values() if room.unsaved.is_needed])

    def check_rooms_are_mine(self) -> None:
        """After a restore they are not, and a room with nothing to save would not find out."""
        self._save([room for room in self._rooms.values() if room.is_running])

    def _save(self, rooms: list[Room]) -> None:
        try:
            for lost in self._store_together(rooms) if rooms else []:
                lost.stop(save=False)
        except Exception:
            # Each tries alone, so that all wait out an outage and only the one at fault fails.
            for room in rooms:
                room.save_alone()
