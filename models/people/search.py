"""Finding people by name or class, and listing them for export."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, exists, false, func, select, true

from models.database import db
from models.database.paging import every_row
from models.people.class_members import is_in_class
from models.people.classes import NO_CLASS, ClassPupil, find_class
from models.people.former_nicknames import FormerNickname
from models.people.houses import House
from models.people.players import IS_CURRENT_PUPIL, IS_STAFF, Player, Rank
from models.people.reach import Reach
from text.folding import fold

MOST_WORDS = 5
IS_ON_THE_ROLL = (Player.role != Rank.GUEST) & Player.left_at.is_(None)

_NEWEST_PUPIL = select(Player.id).filter_by(role=Rank.PUPIL).order_by(Player.id.desc()).limit(1)
_NAMES = select(Player.id, Player.username, Player.nickname, Player.given_name, Player.family_name)


def is_called(search: str) -> ColumnElement[bool]:
    """Every word is part of a name of theirs, or of one former nickname, however it is typed.

    The two databases cannot compare so, and a school's names are few enough to go through here.
    """
    if not search.strip():
        return true()
    if not (words := [folded for word in search.split()[:MOST_WORDS] if (folded := fold(word))]):
        return false()
    everyone = db.session.connection().execute(_NAMES)
    names = {id_: _folded(*names) for id_, *names in everyone}
    now = [id_ for id_, text in names.items() if all(word in text for word in words)]
    once = select(FormerNickname.player_id).where(*map(FormerNickname.folded.contains, words))
    return Player.id.in_({*now, *db.session.scalars(once.distinct())})


@lru_cache(maxsize=20_000)
def _folded(*names: str | None) -> str:
    return " ".join(fold(name or "") for name in names)


def is_in_class_named(reach: Reach, name: str) -> ColumnElement[bool]:
    if not name:
        return true()
    if name == NO_CLASS:
        return IS_CURRENT_PUPIL & ~exists().where(ClassPupil.player_id == Player.id)
    found = find_class(db.session(), name)
    return is_in_class(found.id) if found and reach.has_class(found.id) else false()


def find_people(
    reach: Reach, *which: ColumnElement[bool], count: int | None = None, skip: int = 0
) -> Sequence[Player]:
    people = select(Player).where(reach.covers(), *which)
    in_order = people.order_by(Player.class_name, Player.family_name, Player.username)
    return db.session.scalars(in_order.limit(count).offset(skip)).all()


def people_called(reach: Reach, name: str, count: int) -> Sequence[Player]:
    """A whole username means that one account, even if it is part of other names."""
    exact = find_people(reach, Player.username == name.lower())
    return exact or find_people(reach, is_called(name), count=count)


def count_people(reach: Reach, *which: ColumnElement[bool]) -> int:
    counting = select(func.count(Player.id)).where(reach.covers(), *which)
    return db.session.execute(counting).scalar_one()


def all_staff() -> Sequence[Player]:
    return sorted(db.session.scalars(select(Player).where(IS_STAFF)), key=lambda p: p.name_order)


def every_person(
    reach: Reach, which: ColumnElement[bool], columns: Sequence[Any]
) -> Iterator[Row[*tuple[Any, ...]]]:
    """By username, which is one of the columns. They may include the house's."""
    people = select(*columns).select_from(Player).outerjoin(House)
    return every_row(people.where(and_(reach.covers(), which)), Player.username)


def pupils_names() -> Sequence[tuple[str | None, str | None, str]]:
    """For the filter."""
    names = select(Player.given_name, Player.family_name, Player.username)
    return db.session.execute(names.where(IS_CURRENT_PUPIL)).all()


def newest_pupil_id() -> int | None:
    return db.session.scalar(_NEWEST_PUPIL)
