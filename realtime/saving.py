"""What a room has yet to write to the database."""

from games.contract import Award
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

    def owe(self, award: Award) -> None:
        cause = f"room {self._room_id}, player {award.player_id}, {award.cause}"
        self._payments.append(Payment(award.player_id, award.amount, cause))

    @property
    def is_urgent(self) -> bool:
        """Points and endings are shown only once they are stored."""
        return bool(self._payments) or self._match.has_ended

    @property
    def is_needed(self) -> bool:
        match = self._match
        return match.revision != self._saved_revision or match.seconds_to_deadline() is not None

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
            has_ended=match.has_ended,
        )
        return save, match.revision

    def mark_stored(self, save: Save, revision: int) -> None:
        self._saved_revision = max(self._saved_revision, revision)
        self._payments = [payment for payment in self._payments if payment not in save.payments]
