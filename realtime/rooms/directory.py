"""The directory of the rooms that this process runs. It loads them when wanted, and stops them."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import gevent
import msgspec
from gevent.lock import Semaphore

from games.contract import Game, Occasion
from models.database import Writer
from models.rooms.records import RoomRecord
from realtime.admission import Admission
from realtime.capacity import Capacity
from realtime.delivery.connection import Connection
from realtime.delivery.live_pages import LivePages
from realtime.delivery.screens import Renderer
from realtime.delivery.spectator_batches import SpectatorBatches
from realtime.refusals import Ended, Unavailable
from realtime.rooms.door import Door, Watchers
from realtime.rooms.handle import RoomHandle
from realtime.rooms.match import Match
from realtime.rooms.room import Room
from realtime.rooms.snapshots import Unreadable, first_snapshot
from realtime.rooms.store import RoomStore
from safety.school_checks import SchoolChecks
from text.languages import ENGLISH, LANGUAGES

SAVE_SECONDS = 1
STOP_SECONDS = 5
LOADING_LANES = 16  # a room is loaded once, but need not wait for every other
MOST_FAILURES = 3  # after which a room that keeps failing by itself is ended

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
        self.checks = SchoolChecks()  # housekeeping adds the school's own words and names
        self._games = {
            name: {language: self._rules(game, language) for language in LANGUAGES}
            for name, game in games.items()
        }
        self._renderers = renderers
        self._rooms: dict[int, Room] = {}
        self._failures: Counter[int] = Counter()
        self._loading = [Semaphore() for _ in range(LOADING_LANES)]
        self._saver: gevent.Greenlet[[], None] | None = None
        self.process_id = secrets.token_hex(8)
        self.is_stopping = False
        self.store = RoomStore(writer, self.process_id, self.lease_seconds)
        self.capacity: Capacity | None = Capacity()  # none if the school has set a number
        self.admission = Admission(self.capacity.measure())
        self.live_pages = LivePages()
        self.spectator_batches = SpectatorBatches()

    def _rules(self, game_type: type[Game[Any]], language: str) -> Game[Any]:
        game = game_type(lambda text: self.checks.is_clean(text, language))
        game.language = language
        return game

    def game(self, name: str, language: str = ENGLISH) -> Game[Any]:
        """A room outlives a language whose folder is taken away, and goes on in English."""
        return self._games[name].get(language) or self._games[name][ENGLISH]

    def stored_match(self, record: RoomRecord, snapshot: str) -> Match:
        """A game as it was last saved, for reading; or a new one, if that is lost or forgotten."""
        game = self.game(record.game, record.language)
        with suppress(Unreadable):
            return Match(game, snapshot, record.room_time, lambda: 0.0)
        shut = Door(watchers=Watchers.STAFF)  # who might watch has been forgotten too
        snapshot = first_snapshot(game, game.settings_type(), 0, Occasion.CLASS, shut)
        return Match(game, snapshot, record.room_time, lambda: 0.0)

    def games_whose_work_expires(self) -> list[str]:
        return [name for name in self._games if self.game(name).saved_work_expires]

    def without_the_work(self, game: str, work: str) -> str | None:
        try:
            remains = self.game(game).without_the_work(work)
        except (KeyError, msgspec.DecodeError):  # what cannot be read must still be deletable
            return None
        return None if remains is None else msgspec.json.encode(remains).decode()

    @property
    def is_cut_off(self) -> bool:
        """From Redis, and so from the other processes. One that serves alone never is."""
        return False

    @property
    def room_count(self) -> int:
        return len(self._rooms)

    def connections(self) -> list[Connection]:
        return [each for room in self._rooms.values() for each in room.connections]

    def connections_by_room(self) -> dict[int, list[Connection]]:
        return {room_id: list(room.connections) for room_id, room in self._rooms.items()}

    def running(self, room_id: int) -> Room | None:
        room = self._rooms.get(room_id)
        return room if room and room.is_running else None

    def room(self, room_id: int) -> RoomHandle:
        """The room, resumed from its snapshot if it is not running."""
        if room := self.running(room_id):
            return room
        with self._loading[room_id % LOADING_LANES]:
            return self.running(room_id) or self._load(room_id)

    def stop(self) -> None:
        """Save every room and tell its browsers to come back."""
        self.is_stopping = True
        self.live_pages.stop()
        for lane in self._loading:
            lane.wait()
        rooms = list(self._rooms.values())
        for room in rooms:
            room.stop(save=True)
        gevent.joinall([room.greenlet for room in rooms], timeout=STOP_SECONDS)
        self.store.checkpoint()

    def _load(self, room_id: int) -> RoomHandle:
        if self.is_stopping:
            raise Unavailable
        record = self.store.claim(room_id)
        if record is None:
            raise Ended
        return self._start(record)

    def _start(self, record: RoomRecord) -> RoomHandle:
        match = self._resume(record, record.room_time)
        room = self._rooms[record.id] = Room(
            match, record, self._renderers[record.game], self.store
        )
        room.greenlet.link(lambda _ended: self._note_how_it_stopped(record.id, room))
        self._saver = self._saver or gevent.spawn(self._save_regularly)
        return room

    def _resume(self, record: RoomRecord, room_time: float) -> Match:
        """One that cannot go on is ended, or it would hold its game's open room for good."""
        try:
            if record.game not in self._games or self._failures[record.id] >= MOST_FAILURES:
                raise Unreadable("Its rules keep failing, or are not installed.")
            game = self.game(record.game, record.language)

            def is_unkind(text: str, nicknames: Iterable[str]) -> bool:
                return self.checks.is_unkind(text, nicknames, game.language)

            return Match(game, record.snapshot, room_time, time.monotonic, is_unkind)
        except Unreadable as cause:
            log.error("Room %s is ended, with the points that it has paid. %s", record.code, cause)
            self.store.abandon(record)
            self._failures.pop(record.id, None)
            raise Ended from None

    def _note_how_it_stopped(self, room_id: int, room: Room) -> None:
        if room.has_failed_by_itself:
            self._failures[room_id] += 1

    def _save_regularly(self) -> None:
        while not self.is_stopping:
            gevent.sleep(SAVE_SECONDS)
            self._rooms = {key: room for key, room in self._rooms.items() if room.is_running}
            self._save([room for room in self._rooms.values() if room.unsaved.is_needed])

    def check_rooms_are_mine(self) -> None:
        """After a restore they are not, and a room with nothing to save would not find out."""
        self._save([room for room in self._rooms.values() if room.is_running])

    def _save(self, rooms: list[Room]) -> None:
        by_changes = {room.unsaved: room for room in rooms}
        try:
            for lost in self.store.save_together([*by_changes]) if rooms else []:
                by_changes[lost].stop(save=False)
        except Exception:
            # Each tries alone, so that all wait out an outage and only the one at fault fails.
            for room in rooms:
                room.save_alone()
