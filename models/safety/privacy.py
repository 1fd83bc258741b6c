"""Exporting or erasing everything that is stored about one person."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from models.database import db
from models.database.paging import every_row
from models.database.sent_forms import SentForm
from models.learning.answer_reading import answers_of
from models.learning.assignments import Assignment, AssignmentPlay
from models.people.accounts import refuse_if_last_admin
from models.people.class_members import find_classes, has_member
from models.people.former_nicknames import FormerNickname
from models.people.players import Player, sign_out_everywhere
from models.points.daily_cap import fix_what_counts
from models.points.ledger import Points
from models.points.totals import Ranking
from models.rewards.badges import WonBadge
from models.rewards.purchases import Purchase
from models.rooms.attendance import Attendance
from models.rooms.events import Entrant, Event
from models.rooms.records import PRIVATE_KINDS, RoomRecord
from models.rooms.saved_work import Remains, SavedWork, SavedWorkPlayer, all_work, take_down
from models.safety.audit import AuditEntry
from models.safety.case_reading import every_entry
from models.safety.cases import Case, CaseEntry
from models.safety.chat_log import ChatLogEntry

ONLY_FOR_LEADS = "Only a safeguarding lead's export says whether there are any cases."
_ACCOUNT = (
    *("username", "nickname", "role", "given_name", "family_name", "email", "school_id"),
    *("year", "class_name", "has_slower_pace", "provider_subject", "created_at", "left_at"),
    *("look", "language"),
)


def everything_about(player: Player, *, for_a_lead: bool) -> dict[str, Any]:
    """The long parts are iterators, which read the database as they go."""

    def rows(model: Any, *names: str, where: ColumnElement[bool]) -> Iterator[dict[str, Any]]:
        names = ("created_at", *names)
        query = select(model.id, *(getattr(model, name) for name in names)).where(where)
        return (dict(zip(names, row[1:], strict=True)) for row in every_row(query, model.id))

    said, reported = ChatLogEntry.player_id == player.id, ChatLogEntry.reporter_id == player.id
    entered = select(Entrant.event_id).filter_by(player_id=player.id)
    return {
        "account": {name: getattr(player, name) for name in _ACCOUNT},
        "house": player.house.name if player.house else None,
        "classes": [each.name for each in find_classes(has_member(player.id))],
        "former_nicknames": rows(
            FormerNickname, "nickname", where=FormerNickname.player_id == player.id
        ),
        "points": rows(Points, "game", "amount", "reason", where=Points.player_id == player.id),
        "rooms": rows(RoomRecord, "game", where=_attended_by(player.id)),
        "events": rows(Event, "game", where=Event.id.in_(entered)),
        "messages": rows(ChatLogEntry, "kind", "text", "drawing", where=said),
        "reports_made": rows(ChatLogEntry, where=reported),
        "drawings_and_stories": (
            {"created_at": k.created_at, "game": k.game, "content": msgspec.json.decode(k.content)}
            for k in all_work(_kept_by(player.id))
        ),
        "answers": answers_of(player),
        "practice": _practice_of(player.id),
        "purchases": _rewards(Purchase, player.id, "item_id", "price"),
        "badges": _rewards(WonBadge, player.id, "game", "badge_id"),
        "staff_actions": rows(
            AuditEntry, "action", "details", where=AuditEntry.about_id == player.id
        ),
        "safeguarding": _cases_about(player.id) if for_a_lead else ONLY_FOR_LEADS,
    }


def _rewards(model: Any, player_id: int, *names: str) -> list[dict[str, Any]]:
    rows = select(model.created_at, *(getattr(model, name) for name in names))
    found = db.session.execute(rows.filter_by(player_id=player_id).order_by(model.created_at))
    return [dict(row) for row in found.mappings()]


def _practice_of(player_id: int) -> Iterator[dict[str, Any]]:
    play = AssignmentPlay
    columns = (Assignment.title, Assignment.due_on, play.games, play.asked, play.right)
    rows = select(*columns, play.played_at).join(play).where(play.player_id == player_id)
    yield from map(dict, db.session.execute(rows.order_by(play.id)).mappings().all())


def _cases_about(player_id: int) -> Iterator[dict[str, Any]]:
    columns = (CaseEntry.case_id, Case.status, CaseEntry.created_at, CaseEntry.kind, CaseEntry.text)
    for row in every_entry(Case.player_id == player_id, *columns):
        yield dict(zip((each.key for each in columns), row[:-1], strict=True))


def _kept_by(player_id: int) -> ColumnElement[bool]:
    return SavedWork.id.in_(select(SavedWorkPlayer.work_id).filter_by(player_id=player_id))


def _attended_by(player_id: int) -> ColumnElement[bool]:
    return RoomRecord.id.in_(select(Attendance.room_id).filter_by(player_id=player_id))


def live_rooms_of(player_id: int) -> list[int]:
    plays_alone_in = (RoomRecord.host_id == player_id) & RoomRecord.sole_key.is_not(None)
    theirs = _attended_by(player_id) | plays_alone_in
    return list(db.session.scalars(select(RoomRecord.id).where(theirs).filter_by(ended_at=None)))


def erase_player(
    session: Session, player_id: int, own_work_games: Collection[str], remains: Remains
) -> None:
    """Their points stay with their house, as nobody's. So do their words in shared stories."""
    player = session.get(Player, player_id)
    if player is None:  # a colleague has just done it
        return
    refuse_if_last_admin(session, player)
    sign_out_everywhere(session, player)
    take_down(session, _kept_by(player_id) & SavedWork.game.in_(own_work_games), remains)
    has_ended = RoomRecord.ended_at.is_not(None)
    session.execute(
        update(RoomRecord).where(_attended_by(player_id), has_ended).values(snapshot="")
    )
    session.execute(update(SentForm).values(reply=None))  # any of them may be their card
    about_them = update(AuditEntry).filter_by(about_id=player_id)
    session.execute(about_them.values(details="", details_message=None))
    fix_what_counts(session, player_id)
    session.execute(update(Points).filter_by(player_id=player_id).values(player_id=None, reason=""))
    session.execute(delete(Ranking).filter_by(player_id=player_id))
    hosted = RoomRecord.host_id == player_id
    session.execute(delete(RoomRecord).where(hosted, RoomRecord.kind.in_(PRIVATE_KINDS)))
    session.delete(player)
