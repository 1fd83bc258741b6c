"""One game in progress, with what every game shares: pausing, barring, ending, snapshots.

There is no I/O here, and the clock is passed in. A pause simply stops room time, so no game has to
know about it.
"""

from collections.abc import Callable, Collection
from typing import Any

import msgspec
from msgspec import Raw, Struct

from games.contract import (
    EVERYONE,
    Actor,
    Audience,
    Bar,
    Command,
    Drop,
    Effect,
    End,
    Game,
    Join,
    Leave,
    Refused,
    Role,
    StaffCommand,
    Start,
    View,
    Viewer,
    Views,
)
from realtime.clock import RoomClock
from realtime.refusals import Ended, NotAllowed

SNAPSHOT_VERSION = 1
ENGINE = Actor(0, "", is_staff=True)
REMOVED = "A teacher has taken you out of this room. Ask them to let you back in."


class Pause(StaffCommand, frozen=True):
    pass


class Resume(StaffCommand, frozen=True):
    pass


class Readmit(StaffCommand, frozen=True):
    player_id: int


ROOM_COMMANDS = (Join, Leave, Start, Pause, Resume, End, Readmit)


class Paused(View, frozen=True):
    pass


class RoomControls(View, frozen=True):
    is_paused: bool
    players: int


class BarredList(View, frozen=True):
    barred: tuple[Bar, ...]


class Snapshot(Struct):
    version: int
    state_version: int
    state: Raw
    is_paused: bool = False
    barred: dict[int, Bar] = {}


def first_snapshot(game: Game[Any], settings: Struct, seed: int, *, hosted: bool) -> str:
    return _encode(game, game.new(settings, seed, 0.0, hosted=hosted))


def _encode(game: Game[Any], state: object, **rest: Any) -> str:
    raw = Raw(msgspec.json.encode(state))
    return msgspec.json.encode(Snapshot(SNAPSHOT_VERSION, game.state_version, raw, **rest)).decode()


class Match:
    def __init__(
        self, game: Game[Any], snapshot: str, room_time: float, read_seconds: Callable[[], float]
    ) -> None:
        saved = msgspec.json.decode(snapshot, type=Snapshot)
        if (saved.version, saved.state_version) != (SNAPSHOT_VERSION, game.state_version):
            raise Refused("This room was saved by another version of Housecup.")
        self.game = game
        self.state = msgspec.json.decode(saved.state, type=game.state_type)
        self.barred = saved.barred
        self.is_paused = saved.is_paused
        self.has_ended = False
        self.clock = RoomClock(read_seconds, room_time)
        self.clock.set_running(not self.is_paused)
        self.revision = 0  # goes up with every change
        self.views_revision = 0  # and this with those that views may show
        self._views: Views | None = None
        # No connection outlives a process. Room time stood still, so being away starts only now.
        for player_id in list(self.seated()):
            game.apply(self.state, Actor(player_id, ""), Drop(), room_time)
        self._deadline = game.deadline(self.state)

    def snapshot(self) -> str:
        return _encode(self.game, self.state, is_paused=self.is_paused, barred=self.barred)

    def seated(self) -> Collection[int]:
        return self.game.seated(self.state)

    def seconds_to_deadline(self) -> float | None:
        if self._deadline is None or not self.clock.is_running:
            return None
        return max(0.0, self._deadline - self.clock.now())

    def settle(self) -> tuple[float, list[Effect]]:
        """Do everything that is due, each at its own time. Returns the time settled to."""
        now = self.clock.now()
        effects: list[Effect] = []
        while self._deadline is not None and self._deadline <= now and not self.has_ended:
            due = self._deadline
            effects += self.game.advance(self.state, due)
            self._note_change(shows=True)
            if self._deadline is not None and self._deadline <= due:
                raise RuntimeError(f"{self.game.name} is stuck at its deadline")
        return now, effects

    def apply(self, actor: Actor, command: Command, now: float) -> list[Effect]:
        """`now` is what `settle` last returned, so that no command slips past a deadline."""
        self._check(actor, command)
        effects: list[Effect] = []
        match command:
            case Pause() | Resume():
                self.is_paused = isinstance(command, Pause)
                self.clock.set_running(not self.is_paused)
            case Readmit(player_id=player_id):
                self.barred.pop(player_id, None)
            case _:
                effects = self.game.apply(self.state, actor, command, now)
                self.has_ended |= isinstance(command, End)
        self.barred |= {effect.player_id: effect for effect in effects if isinstance(effect, Bar)}
        self._note_change(shows=command.changes_views)
        return effects

    def _check(self, actor: Actor, command: Command) -> None:
        if self.has_ended:
            raise Ended
        if command.staff_only:
            if not actor.is_staff:
                raise NotAllowed("Only a teacher can do that.")
        elif actor.id in self.barred:
            raise NotAllowed(REMOVED)
        elif not isinstance(command, Join | Leave) and actor.id not in self.seated():
            raise NotAllowed("You don't have a seat in this room.")
        if self.is_paused and not command.works_while_paused:
            raise Refused("The game is paused.")

    def _note_change(self, *, shows: bool) -> None:
        self.revision += 1
        if shows:
            self.views_revision += 1
            self._views = None
            self._deadline = self.game.deadline(self.state)
            self.has_ended |= self.game.is_finished(self.state)

    def views(self) -> Views:
        if self._views is None:
            self._views = {
                **self.game.views(self.state),
                "paused": {EVERYONE: Paused()} if self.is_paused else {},
                "controls": {Role.MODERATOR: RoomControls(self.is_paused, len(self.seated()))},
                "barred": {Role.MODERATOR: BarredList(tuple(self.barred.values()))},
            }
        return self._views

    def audiences(self, viewer: Viewer) -> tuple[Audience, ...]:
        return self.game.audiences(self.state, viewer)

    def seen_by(self, viewer: Viewer) -> dict[str, View]:
        audiences = self.audiences(viewer)
        return {
            region: view
            for region, views in self.views().items()
            if (view := next((views[a] for a in audiences if a in views), None)) is not None
        }

    def summary(self, viewer: Viewer, utc_now: float) -> dict[str, Any]:
        return self.game.summary(self.seen_by(viewer), self.clock.now(), utc_now)
