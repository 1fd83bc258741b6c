"""What a room has yet to write to the database."""

import msgspec

from games.contract import Actor, Award, Command, Effect, Keep, Remark
from models.audit import StaffAction
from models.keepsakes import NewKeepsake
from models.points import Payment
from models.remarks import NewRemark
from models.room_saves import Record, Save
from models.rooms import RoomRecord
from realtime.match import Match

_WORDS = {"True": "yes", "False": "no"}


class Superseded(Exception):
    """Another process has taken the room, so this one may neither save nor pay."""


class Unsaved:
    def __init__(self, match: Match, room: RoomRecord) -> None:
        self._match = match
        self._room = room
        self.epoch = room.epoch
        self._saved_revision = match.revision
        self._records: list[Record] = []

    def note(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Award(player_id, amount, cause):
                    cause = f"room {self._room.id}, player {player_id}, {cause}"
                    self._records.append(Payment(player_id, amount, cause))
                case Keep(number, content, player_ids):
                    encoded = msgspec.json.encode(content).decode()
                    self._records.append(NewKeepsake(number, encoded, player_ids))
                case Remark(kind, player_id, text, drawing, reporter_id):
                    self._records.append(
                        NewRemark(kind.value, player_id, text, drawing, reporter_id)
                    )

    def note_staff_command(self, actor: Actor, command: Command) -> None:
        fields = msgspec.to_builtins(command)
        name, about_id = fields.pop("do").replace("_", " "), fields.pop("player_id", None)
        details = "".join(
            f", {key}: {_WORDS.get(repr(value), value)}"
            for key, value in fields.items()
            if value is not None
        )
        action = f"Room {self._room.code}: {name}{details}"
        self._records.append(StaffAction(actor.id, action, about_id))

    @property
    def is_urgent(self) -> bool:
        """Points, keepsakes, staff's commands and endings are shown only once they are stored."""
        return self._match.has_ended or any(not isinstance(r, NewRemark) for r in self._records)

    @property
    def is_needed(self) -> bool:
        match = self._match
        has_moved = (
            match.revision != self._saved_revision or match.seconds_to_deadline() is not None
        )
        return has_moved and not match.game.is_solo

    def take(self) -> tuple[Save, int]:
        """Every snapshot carries all that is still owed, so neither can be stored alone."""
        match = self._match
        save = Save(
            room_id=self._room.id,
            epoch=self._room.epoch,
            game=match.game.name,
            room_time=match.clock.now(),
            snapshot=None if match.revision == self._saved_revision else match.snapshot(),
            records=tuple(self._records),
            players=len(match.seated()),
            is_listed=match.room.door.is_listed,
            has_ended=match.has_ended,
        )
        return save, match.revision

    def mark_stored(self, save: Save, revision: int) -> None:
        self._saved_revision = revision
        del self._records[: len(save.records)]
