"""What a room has yet to write to the database."""

import msgspec

from games.contract import Award, Effect, Keep
from models.keepsakes import NewKeepsake
from models.points import Payment
from models.rooms import Save
from realtime.match import Match


class Superseded(Exception):
    """Another process has taken the room, so this one may neither save nor pay."""


class Unsaved:
    def __init__(self, match: Match, room_id: int, epoch: int) -> None:
        self._match = match
        self._room_id = room_id
        self._epoch = epoch
        self._saved_revision = match.revision
        self._payments: list[Payment] = []
        self._keepsakes: list[NewKeepsake] = []

    def note(self, effects: list[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Award):
                cause = f"room {self._room_id}, player {effect.player_id}, {effect.cause}"
                self._payments.append(Payment(effect.player_id, effect.amount, cause))
            elif isinstance(effect, Keep):
                content = msgspec.json.encode(effect.content).decode()
                self._keepsakes.append(NewKeepsake(effect.number, content, effect.player_ids))

    @property
    def is_urgent(self) -> bool:
        """Points, keepsakes and endings are shown only once they are stored."""
        return bool(self._payments or self._keepsakes) or self._match.has_ended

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
            room_id=self._room_id,
            epoch=self._epoch,
            game=match.game.name,
            room_time=match.clock.now(),
            snapshot=None if match.revision == self._saved_revision else match.snapshot(),
            payments=tuple(self._payments),
            keepsakes=tuple(self._keepsakes),
            has_ended=match.has_ended,
        )
        return save, match.revision

    def mark_stored(self, save: Save, revision: int) -> None:
        self._saved_revision = max(self._saved_revision, revision)
        self._payments = [payment for payment in self._payments if payment not in save.payments]
        self._keepsakes = [each for each in self._keepsakes if each not in save.keepsakes]
