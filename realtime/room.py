"""A running room. One greenlet owns its match, so the rules need no locks.

The greenlet waits on its inbox until the next deadline. Others use it as a `RoomHandle`, whose
methods only put work in that inbox.
"""

import logging
import time
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

import gevent
from sqlalchemy.exc import OperationalError

from games.contract import (
    PROJECTOR,
    SPECTATOR,
    Actor,
    Blocked,
    Command,
    Connect,
    Drop,
    Effect,
    End,
    Refused,
    Role,
    Signal,
    Viewer,
)
from realtime.connection import Connection, Goodbye
from realtime.handle import Seat
from realtime.inbox import Inbox
from realtime.mailboxes import Mailboxes, Poll
from realtime.match import ENGINE, Match
from realtime.messages import RELOAD, Message, clock_message, refusal_message
from realtime.metrics import COMMANDS, ROOM_FAULTS
from realtime.refusals import CANNOT_SAVE, Ended, TooFast, Unavailable
from realtime.room_rules import Door
from realtime.saving import Superseded, Unsaved
from realtime.screens import Renderer, Screens
from realtime.throttle import Throttle

FLUSH_SECONDS = 0.05
HEARTBEAT_SECONDS = 10
BOTS_REST_SECONDS = 30
IDLE_SECONDS = 300
MOST_TABS = 6
RETRY_SECONDS = 1

T = TypeVar("T")
log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, match: Match, unsaved: Unsaved, render: Renderer, store: Callable[["Room"], None]
    ) -> None:
        self.game_type = type(match.game)
        self.unsaved = unsaved
        self._match = match
        self._store = store
        self._screens = Screens(render)
        self._throttle = Throttle(time.monotonic)
        self._inbox = Inbox()
        self._mailboxes = Mailboxes(weakref.proxy(self))  # so an ended room is freed at once
        self._is_waiting_to_save = False
        self._arriving: set[Connection] = set()
        self._goodbye: Goodbye | None = None
        self._now = match.clock.now()
        self._shown_revision: int | None = None
        self._flush_at = 0.0
        self._heartbeat_at = self._last_wanted_at = time.monotonic()
        self.greenlet = gevent.spawn(self._run)

    @property
    def is_running(self) -> bool:
        return self._goodbye is None

    @property
    def connections(self) -> set[Connection]:
        return self._screens.connections

    def door(self) -> Door:
        return self._ask(lambda: self._match.room.door)

    def submit(self, actor: Actor, command: Command) -> None:
        self._admit(actor)
        self._ask(lambda: self._apply(actor, command))

    def post(self, actor: Actor, command: Command, sender: Connection) -> None:
        def apply_or_explain() -> None:
            try:
                self._apply(actor, command)
            except Refused as reason:
                sender.send(refusal_message(reason))

        self._admit(actor)
        self._inbox.tell(apply_or_explain)

    def seat_of(self, player_id: int) -> Seat:
        def look() -> Seat:
            if player_id in self._match.room.barred:
                return Seat.BARRED
            return Seat.TAKEN if player_id in self._match.seated() else Seat.NONE

        return self._ask(look)

    def summary(self, viewer: Viewer) -> dict[str, Any]:
        def describe() -> dict[str, Any]:
            if not self._has_place_for(viewer):
                raise Unavailable  # they left between being seen seated and asking
            return self._match.summary(viewer, time.time())

        return self._ask(describe)

    def poll(self, poll: Poll) -> list[str] | None:
        return self._mailboxes.collect(poll)

    def attach(self, connection: Connection) -> None:
        self._last_wanted_at = time.monotonic()
        self._arriving.add(connection)
        if self.is_running:
            self._inbox.tell(lambda: self._attach(connection))
        else:
            connection.close(Goodbye.RESTARTING)

    def detach(self, connection: Connection) -> None:
        self._arriving.discard(connection)
        self._inbox.tell(lambda: self._detach(connection))

    def save_alone(self) -> None:
        """After a regular save has failed."""
        if not self._is_waiting_to_save:
            self._inbox.tell(self._store_patiently)

    def stop(self, *, save: bool) -> None:
        def save_and_stop() -> None:
            if save and self.game_type.is_solo:
                self._apply(ENGINE, End())
            elif save:
                self._store(self)
            self._goodbye = Goodbye.RESTARTING

        self._inbox.tell(save_and_stop)

    def _admit(self, actor: Actor) -> None:
        COMMANDS.inc()
        if self._is_waiting_to_save:
            raise Unavailable(CANNOT_SAVE)
        if not self._throttle.allows(actor.id):
            raise TooFast

    def _ask(self, work: Callable[[], T]) -> T:
        if not self.is_running:
            raise self._closed_reason()
        if self._is_waiting_to_save:
            raise Unavailable(CANNOT_SAVE)
        self._last_wanted_at = time.monotonic()
        return self._inbox.ask(work)

    def _closed_reason(self) -> Refused:
        return Ended() if self._goodbye is Goodbye.ENDED else Unavailable()

    # Everything below runs in the room's own greenlet.

    def _run(self) -> None:
        try:
            while self.is_running:
                self._take_turn()
        except Superseded:
            self._goodbye = Goodbye.RESTARTING
        except Exception:
            # The state may be half changed, so it is not saved. Browsers reconnect to the last one.
            log.exception("A room of %s failed", self.game_type.name)
            ROOM_FAULTS.inc()
            self._goodbye = Goodbye.FAULT
        finally:
            self._close_down(self._goodbye or Goodbye.FAULT)

    def _take_turn(self) -> None:
        job = self._inbox.next_job(self._seconds_to_spare())
        try:
            self._now, effects = self._match.settle()
            self._carry_out(effects)
            if not self.is_running:
                raise self._closed_reason()
            if time.monotonic() - self._last_wanted_at < BOTS_REST_SECONDS:
                self._match.bots.wake(self._now)
            job.run()
        except Refused as reason:
            job.fail(reason)
        finally:
            job.fail(Unavailable())
        if self.is_running:
            self._keep_pages_fresh()

    def _seconds_to_spare(self) -> float:
        wake_at = self._heartbeat_at
        if self._shown_revision != self._match.views_revision:
            wake_at = min(wake_at, self._flush_at)
        seconds = max(0.0, wake_at - time.monotonic())
        to_deadline = self._match.seconds_to_deadline()
        return seconds if to_deadline is None else min(seconds, to_deadline)

    def _apply(self, actor: Actor, command: Command) -> None:
        room = self._match.room
        was_paused, watchers = room.is_paused, room.door.watchers
        try:
            effects = self._match.apply(actor, command, self._now)
        except Blocked as refusal:
            self._carry_out(self._match.note_blocked(actor, refusal.text))
            raise
        if command.staff_only and actor != ENGINE:
            self.unsaved.note_staff_command(actor, command)
        self._carry_out(effects)
        if room.is_paused != was_paused:
            self._screens.broadcast(clock_message(self._match.clock))
        if room.door.watchers != watchers:  # those who may still watch come straight back
            self._dismiss_viewers(lambda viewer: viewer in (SPECTATOR, PROJECTOR))

    def _dismiss_viewers(self, is_unwelcome: Callable[[Viewer], bool]) -> None:
        for viewer in filter(is_unwelcome, self._screens.viewers()):
            for connection in self._screens.connections_of(viewer):
                self._screens.remove(connection)
                _dismiss(connection, Goodbye.NO_SEAT)

    def _carry_out(self, effects: list[Effect]) -> None:
        self.unsaved.note(effects)
        if self.unsaved.is_urgent:
            self._store_patiently()
        if self._match.has_ended:
            self._goodbye = Goodbye.ENDED
        for effect in effects:
            if isinstance(effect, Signal):
                self._screens.broadcast(Message(effect.text))

    def _store_patiently(self) -> None:
        """While the database is away, room time stands still and nothing unsaved is shown."""
        clock = self._match.clock
        while True:
            try:
                self._store(self)
                break
            except OperationalError:
                self._is_waiting_to_save = True
                clock.set_running(False)
                self._screens.broadcast(clock_message(clock))
                self._screens.broadcast(Message(f"#{CANNOT_SAVE}"))
                gevent.sleep(RETRY_SECONDS)
        if self._is_waiting_to_save:
            self._is_waiting_to_save = False
            clock.set_running(not self._match.room.is_paused)
            self._screens.broadcast(clock_message(clock))

    def _keep_pages_fresh(self) -> None:
        """A lone change goes out at once; a burst is merged."""
        now = time.monotonic()
        if self._shown_revision != self._match.views_revision and now >= self._flush_at:
            self._shown_revision = self._match.views_revision
            self._flush_at = now + FLUSH_SECONDS
            if unseated := self._screens.player_ids.difference(self._match.seated()):
                self._dismiss_viewers(lambda viewer: viewer.player_id in unseated)
            if self._screens.connections:
                self._screens.refresh(self._match.views(), self._match.audiences)
        if now >= self._heartbeat_at:
            self._heartbeat_at = now + HEARTBEAT_SECONDS
            self._screens.broadcast(clock_message(self._match.clock))
            if self._screens.connections:
                self._last_wanted_at = now
            unwanted_seconds = now - self._last_wanted_at
            if unwanted_seconds > BOTS_REST_SECONDS:
                self._match.bots.are_awake = False
            if unwanted_seconds > IDLE_SECONDS and not self._match.is_waiting_for_people:
                self.stop(save=True)

    def _has_place_for(self, viewer: Viewer) -> bool:
        return viewer.role is not Role.PLAYER or viewer.player_id in self._match.seated()

    def _attach(self, connection: Connection) -> None:
        self._arriving.discard(connection)
        viewer = connection.viewer
        if not self._has_place_for(viewer):
            _dismiss(connection, Goodbye.NO_SEAT)
            return
        if viewer not in self._screens:
            self._shown_revision = None
        if viewer.role is Role.PLAYER:
            self._apply(Actor(viewer.player_id, ""), Connect())
        connection.send(clock_message(self._match.clock))
        for signal in self._match.game.catch_up(self._match.state):
            connection.send(Message(signal.text))
        self._screens.add(connection)
        # The oldest goes, since it may be what is left of a connection that died silently.
        if viewer.role is Role.PLAYER:
            for extra in self._screens.connections_of(viewer)[:-MOST_TABS]:
                self._screens.remove(extra)
                extra.send(Message("xYou have this game open in too many tabs. Use a newer one."))
                extra.close(Goodbye.REPLACED)

    def _detach(self, connection: Connection) -> None:
        if connection not in self._screens.connections:
            return
        self._screens.remove(connection)
        viewer = connection.viewer
        was_last_tab = viewer.role is Role.PLAYER and viewer not in self._screens
        if was_last_tab and self._has_place_for(viewer):
            self._apply(Actor(viewer.player_id, ""), Drop())

    def _close_down(self, goodbye: Goodbye) -> None:
        self._goodbye = goodbye
        for connection in [*self._screens.connections, *self._arriving]:
            _dismiss(connection, goodbye)
        self._inbox.close(self._closed_reason())


def _dismiss(connection: Connection, goodbye: Goodbye) -> None:
    if goodbye in (Goodbye.NO_SEAT, Goodbye.ENDED):
        connection.send(RELOAD)  # the page that loads says why
    connection.close(goodbye)
