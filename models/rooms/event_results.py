"""How an event is going: each house's score, the alerts in its rooms, and its prizes."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session

from models.database import Rejected, db, utc_now
from models.people.houses import House
from models.people.players import IS_CURRENT_PUPIL, Player
from models.points.ledger import Points, add_awards, when
from models.points.rankings import Standing, ranked
from models.points.terms import rolls_for_the_cup
from models.rooms.events import Entrant, Event
from models.rooms.records import RoomRecord
from models.safety.case_reading import IS_WAITING
from models.safety.cases import Case
from models.safety.chat_log import ChatLogEntry
from models.school import AWARDS
from text.messages import _


def _room_ids(event_id: int) -> Select[int]:
    return select(RoomRecord.id).filter_by(event_id=event_id)


def _entrants(session: Session, event_id: int) -> list[tuple[int | None, int | None]]:
    """Each is a player and a house. Whoever left before the start takes no part.

    Merging can leave a pupil with two entries, and the first is the one that counts.
    """
    takes_part = Entrant.room_id.is_not(None) | IS_CURRENT_PUPIL
    entered = select(Entrant.id, Entrant.player_id, Entrant.house_id).filter_by(event_id=event_id)
    latest_first = entered.outerjoin(Player).where(takes_part).order_by(Entrant.id.desc())
    rows = session.execute(latest_first)
    return list({player or -row: (player, house) for row, player, house in rows}.values())


def event_standings(session: Session, event_id: int) -> list[Standing]:
    """Every house, by the ledger's points from the event's rooms for each pupil who took part.

    Points go to the house that their winner entered for, so those of staff go to none.
    """
    entrants = _entrants(session, event_id)
    houses, totals = dict(entrants), Counter[int]()
    won = select(Points.player_id, Points.house_id, func.sum(Points.amount))
    won = won.where(Points.room_id.in_(_room_ids(event_id)))
    for player_id, paid_to, n in session.execute(won.group_by(Points.player_id, Points.house_id)):
        is_erased = player_id is None
        if (house_id := paid_to if is_erased else houses.get(player_id)) is not None:
            totals[house_id] += n
    players = Counter(house_id for _, house_id in entrants if house_id is not None)
    return ranked(session.scalars(select(House).order_by(House.id)).all(), totals, players)


def entrants_by_room(event_id: int) -> Counter[int | None]:
    counts = select(Entrant.room_id, func.count()).filter_by(event_id=event_id)
    return Counter(dict(db.session.execute(counts.group_by(Entrant.room_id)).all()))


def _is_an_alert(event_id: int, kinds: Collection[str]) -> ColumnElement[bool]:
    kind = ChatLogEntry.kind + ""  # or SQLite would read every alert in the school
    return ChatLogEntry.room_id.in_(_room_ids(event_id)) & kind.in_(kinds)


def alerts_in(event_id: int, kinds: Collection[str]) -> Counter[int]:
    """By room."""
    counts = select(ChatLogEntry.room_id, func.sum(ChatLogEntry.times))
    found = counts.where(_is_an_alert(event_id, kinds))
    return Counter(dict(db.session.execute(found.group_by(ChatLogEntry.room_id)).all()))


def latest_alerts(event_id: int, kinds: Collection[str], count: int) -> Sequence[ChatLogEntry]:
    found = select(ChatLogEntry).where(_is_an_alert(event_id, kinds))
    return db.session.scalars(found.order_by((ChatLogEntry.id + 0).desc()).limit(count)).all()


def rooms_with_a_concern(event_id: int) -> set[int | None]:
    waiting = select(Case.room_id).where(IS_WAITING, Case.room_id.in_(_room_ids(event_id)))
    return set(db.session.scalars(waiting))


def pay_prizes(session: Session, event_id: int, prizes: list[int], title: str, by_id: int) -> None:
    """Houses that tie each get their place's prize. One that won nothing gets none."""
    event = session.get_one(Event, event_id)
    if event.prizes:
        raise Rejected(_("The prizes have been paid already."))
    event.prizes = prizes
    shared = {"staff_id": by_id, **when(session, utc_now())}
    rolls = rolls_for_the_cup(session)
    rows = [
        {"house_id": each.house.id, **shared}
        | {"amount": _for_its_size(prizes[each.rank - 1], each.house.id, rolls)}
        | {"cause": _cause(event.id, each.house.id)}
        | {"reason": f"Place {each.rank} in the {title} event {event.code}"}
        for each in event_standings(session, event.id)
        if each.total > 0 and each.rank <= len(prizes) and prizes[each.rank - 1]
    ]
    if not rows:
        raise Rejected(_("No house would get a prize, so none was paid."))
    add_awards(session, AWARDS, rows)


def _cause(event_id: int, house_id: int) -> str:
    return f"event {event_id}, house {house_id}"


def prizes_paid(event_id: int) -> list[tuple[str, int]]:
    """Each house's name and what the ledger says that it was paid, by place."""
    causes = [_cause(event_id, each) for each in db.session.scalars(select(House.id))]
    paid = select(House.name, Points.amount).join_from(Points, House)
    rows = db.session.execute(paid.where(Points.cause.in_(causes)).order_by(Points.id))
    return [(name, amount) for name, amount in rows]


def _for_its_size(prize: int, house_id: int, rolls: dict[int, int] | None) -> int:
    """A Cup for each pupil divides it by the roll, which could make second place worth more."""
    if not rolls or house_id not in rolls:
        return prize
    return max(1, round(prize * rolls[house_id] / fmean(rolls.values())))
