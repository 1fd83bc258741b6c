"""One game in progress, with what every game shares: pausing, barring, bots, ending, snapshots.

There is no I/O here, and the clock is passed in. A pause simply stops room time, so no game has to
know about it.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from games.contract import (
    Actor,
    Audience,
    Award,
    Bar,
    Command,
    Connect,
    Drop,
    Effect,
    End,
    Forget,
    Game,
    Join,
    Keep,
    Leave,
    Occasion,
    Refused,
    Remark,
    RemarkKind,
    Start,
    View,
    Viewer,
    Views,
    is_bot,
    player_viewer,
)
from realtime import room_rules
from realtime.bots import MOST_BOTS, Bots, bot_actor
from realtime.clock import RoomClock
from realtime.refusals import Ended
from realtime.room_rules import (
    AddBots,
    Door,
    Mute,
    Pause,
    Readmit,
    Remove,
    RemoveBots,
    Resume,
    RoomState,
    SetDoor,
)

SNAPSHOT_VERSION = 1
ENGINE = Actor(0, "", is_staff=True)


class Snapshot(Struct):
    version: int
    state_version: int
    room: Raw
    state: Raw


def first_snapshot(
    game: Game[Any], settings: Struct, seed: int, occasion: Occasion, door: Door
) -> str:
    # The bots' seed is not the game's, which would tell them the word.
    room = RoomState(occasion, bot_seed=f"{seed % 9973}", door=door)
    return _encode(game, room, game.new(settings, seed, 0.0, occasion))


def _encode(game: Game[Any], room: RoomState, state: object) -> str:
    parts = (Raw(msgspec.json.encode(part)) for part in (room, state))
    return msgspec.json.encode(Snapshot(SNAPSHOT_VERSION, game.state_version, *parts)).decode()


class Match:
    def __init__(
        self, game: Game[Any], snapshot: str, room_time: float, read_seconds: Callable[[], float]
    ) -> None:
        saved = msgspec.json.decode(snapshot, type=Snapshot)
        if (saved.version, saved.state_version) != (SNAPSHOT_VERSION, game.state_version):
            raise Refused("This room was saved by another version of Housecup.")
        self.game = game
        self.state = msgspec.json.decode(saved.state, type=game.state_type)
        self.room = msgspec.json.decode(saved.room, type=RoomState)
        self.has_ended = False
        self.clock = RoomClock(read_seconds, room_time)
        self.clock.set_running(not self.room.is_paused)
        self.bots = Bots(game.make_bot)
        self.revision = 0  # goes up with every change
        self.views_revision = 0  # and this with those that views may show
        self._views: Views | None = None
        # No connection outlives a process. Room time stood still, so being away starts only now.
        for player_id in list(self.seated()):
            if is_bot(player_id):
                self.bots.add(player_id, self.room.bot_seed, room_time)
            else:
                game.apply(self.state, Actor(player_id, ""), Drop(), room_time)
        self._deadline = game.deadline(self.state)

    def snapshot(self) -> str:
        return _encode(self.game, self.room, self.state)

    def seated(self) -> Collection[int]:
        return self.game.seated(self.state)

    @property
    def is_waiting_for_people(self) -> bool:
        """Whether anything is counting down for a person, as their absence does."""
        return self.seconds_to_deadline() is not None and len(self.seated()) > len(self.bots.bots)

    def seconds_to_deadline(self) -> float | None:
        turn = self.bots.next_turn()
        times = [time for time in (self._deadline, turn and turn[0]) if time is not None]
        if not times or not self.clock.is_running:
            return None
        return max(0.0, min(times) - self.clock.now())

    def settle(self) -> tuple[float, list[Effect]]:
        """Do everything that is due, each at its own time. Returns the time settled to."""
        now = self.clock.now()
        effects: list[Effect] = []
        while not self.has_ended:
            due, turn = self._deadline, self.bots.next_turn()
            if turn and turn[0] <= now and (due is None or turn[0] < due):
                effects += self._let_bot_play(*turn)
            elif due is not None and due <= now:
                effects += self._accept(self.game.advance(self.state, due), shows=True)
                if self._deadline is not None and self._deadline <= due:
                    raise RuntimeError(f"{self.game.name} is stuck at its deadline")
            else:
                break
        return now, effects

    def _let_bot_play(self, now: float, bot_id: int) -> list[Effect]:
        seen, signals = self.seen_by(player_viewer(bot_id)), self.game.catch_up(self.state)
        turn = self.bots.bots[bot_id].take_turn(seen, signals, now)
        self.bots.turn_at[bot_id] = now + turn.wait_seconds
        with suppress(Refused):
            return self.apply(bot_actor(bot_id), turn.command, now) if turn.command else []
        return []

    def apply(self, actor: Actor, command: Command, now: float) -> list[Effect]:
        """`now` is what `settle` last returned, so that no command slips past a deadline."""
        if self.has_ended:
            raise Ended
        room_rules.check_permission(self.room, actor, command, is_seated=actor.id in self.seated())
        if actor.id in self.room.muted_ids:
            actor = replace(actor, is_muted=True)
        effects: list[Effect] = []
        match command:
            case Pause() | Resume():
                self.room.is_paused = isinstance(command, Pause)
                self.clock.set_running(not self.room.is_paused)
            case Readmit(player_id=player_id):
                self.room.barred.pop(player_id, None)
            case Mute():
                room_rules.mute(self.room, command)
            case SetDoor():
                room_rules.set_door(self.room, command)
            case Remove(player_id=player_id):
                if person := self.room.people.get(player_id):
                    effects = [
                        *self.game.apply(self.state, person, Leave(), now),
                        Bar(person.id, person.nickname),
                    ]
            case Forget(player_id=player_id):
                effects = self.game.apply(self.state, Actor(player_id, ""), Leave(), now)
                effects += self.game.apply(self.state, actor, command, now)
                room_rules.forget(self.room, player_id)
            case AddBots():
                effects = self._add_bots(now)
            case RemoveBots():
                for bot_id in list(self.bots.bots):
                    effects += self.game.apply(self.state, bot_actor(bot_id), Leave(), now)
            case Join() if self.room.occasion is Occasion.PRACTICE and not self.room.bots_made:
                effects = self.game.apply(self.state, actor, command, now) + self._add_bots(now)
                effects += self.game.apply(self.state, ENGINE, Start(), now)
            case _:
                effects = self.game.apply(self.state, actor, command, now)
                self.has_ended |= isinstance(command, End)
        if isinstance(command, Join):
            self.room.people[actor.id] = replace(actor, private_names=())
        return self._accept(effects, shows=command.changes_views)

    def note_blocked(self, actor: Actor, text: str) -> list[Effect]:
        return self._accept([Remark(RemarkKind.BLOCKED, actor.id, text)], shows=True)

    def _bots_wanted(self) -> int:
        """The open room pays whoever comes, so it never has bots to farm with."""
        if self.room.occasion is Occasion.OPEN:
            return 0
        return min(self.game.bots_wanted(self.state), MOST_BOTS - len(self.bots.bots))

    def _add_bots(self, now: float) -> list[Effect]:
        effects: list[Effect] = []
        for _ in range(self._bots_wanted()):
            self.room.bots_made += 1
            actor = bot_actor(-self.room.bots_made)
            for command in (Join(), Connect()):
                effects += self.game.apply(self.state, actor, command, now)
            self.bots.add(actor.id, self.room.bot_seed, now)
        return effects

    def _accept(self, effects: list[Effect], *, shows: bool) -> list[Effect]:
        """Note that the state has changed, and keep the effects that count."""
        self.revision += 1
        if not shows:
            return effects
        self.views_revision += 1
        self._views = None
        self._deadline = self.game.deadline(self.state)
        self.has_ended |= self.game.is_finished(self.state)
        seated = self.seated()
        for bot_id in self.bots.bots.keys() - seated:
            self.bots.remove(bot_id)
        effects = [
            e for e in effects if not (isinstance(e, Award | Bar | Remark) and is_bot(e.player_id))
        ]
        for effect in effects:
            if isinstance(effect, Bar):
                room_rules.bar(self.room, effect)
            elif isinstance(effect, Remark) and effect.kind is not RemarkKind.SAID:
                room_rules.note_incident(self.room, replace(effect, drawing=""))
        for player_id in self.room.people.keys() - seated:
            del self.room.people[player_id]
        if self.room.occasion is Occasion.PRACTICE:
            return [effect for effect in effects if not isinstance(effect, Award | Keep | Remark)]
        return effects

    def views(self) -> Views:
        if self._views is None:
            self._views = self.game.views(self.state) | room_rules.room_views(self.room)
            if not self.game.is_solo:
                bots = room_rules.BotControls(self._bots_wanted(), len(self.bots.bots))
                self._views |= room_rules.desk_views(self.room, bots)
        return self._views

    def audiences(self, viewer: Viewer) -> tuple[Audience, ...]:
        return self.game.audiences(self.state, viewer)

    def seen_by(self, viewer: Viewer) -> dict[str, View]:
        audiences = self.audiences(viewer)
        seen = {}
        for region, views in self.views().items():
            for audience in audiences if views else ():
                if audience in views:
                    seen[region] = views[audience]
                    break
        return seen

    def summary(self, viewer: Viewer, utc_now: float) -> dict[str, Any]:
        return self.game.summary(self.seen_by(viewer), self.clock.now(), utc_now)
