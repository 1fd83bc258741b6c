"""What a serving process does by itself: follow the school's settings, and tidy up."""

import logging
import time
from contextlib import suppress
from datetime import timedelta

import gevent
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from games.contract import End, Refused
from models.database import db, utc_now, write
from models.players import valid_sessions
from models.retention import forget_the_old
from models.rooms import RoomKind, Unended, unended_rooms
from models.school import School, the_school
from realtime.connection import Goodbye
from realtime.directory import RoomDirectory
from realtime.match import ENGINE
from realtime.messages import RELOAD
from school.chat_filter import school_filter

LOOK_SECONDS = 1
ROOMS_SECONDS = 20
RETENTION_SECONDS = 3600
# A class room may be opened on Friday for Monday.
IDLE_LIMITS = {RoomKind.CLASS: timedelta(days=4), RoomKind.OPEN: timedelta(hours=6)}
PRIVATE_IDLE_LIMIT = timedelta(hours=1)

log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, app: Flask, directory: RoomDirectory) -> None:
        self._app = app
        self._directory = directory
        self._revision: int | None = None
        self._rooms_at = self._retention_at = 0.0

    def run(self) -> None:
        while not self._directory.is_stopping:
            try:
                with self._app.app_context():
                    self._look()
            except SQLAlchemyError as error:
                log.error("Housekeeping is waiting for the database: %s", type(error).__name__)
            gevent.sleep(LOOK_SECONDS)

    def _look(self) -> None:
        """The database is asked, because a change may come from a command or another process."""
        school, now = the_school(), time.monotonic()
        has_changed, self._revision = school.revision != self._revision, school.revision
        if has_changed:
            self._directory.is_clean = school_filter(school.blocked_words, school.allowed_words)
            self._directory.check_rooms_are_mine()
        if has_changed or now >= self._rooms_at:
            self._rooms_at = now + ROOMS_SECONDS
            self._end_signed_out_connections()
            self.end_finished_rooms(school)
        if now >= self._retention_at:
            self._retention_at = now + RETENTION_SECONDS
            write(forget_the_old, utc_now(), self._directory.games_whose_keepsakes_expire())

    def _end_signed_out_connections(self) -> None:
        signed_in = [each for each in self._directory.connections() if each.session_id]
        valid = valid_sessions({each.session_id for each in signed_in})
        for connection in signed_in:
            if connection.session_id not in valid:
                connection.send(RELOAD)
                connection.close(Goodbye.SIGNED_OUT)

    def end_finished_rooms(self, school: School) -> None:
        finished = [record.id for record in unended_rooms() if self._is_finished(record, school)]
        db.session.close()
        for room_id in finished:
            with suppress(Refused):
                self._directory.room(room_id).submit(ENGINE, End())

    def _is_finished(self, record: Unended, school: School) -> bool:
        if record.kind is RoomKind.OPEN and not school.is_open_at(utc_now()):
            return True
        limit = IDLE_LIMITS.get(record.kind, PRIVATE_IDLE_LIMIT)
        is_running = self._directory.running(record.id) or record.is_leased
        return utc_now() - record.active_at > limit and not is_running
