"""Reading and changing who is in a class, and who teaches it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, select
from sqlalchemy.orm import Session

from models.database import Rejected, db, upsert
from models.people.classes import (
    ClassPupil,
    ClassTeacher,
    SchoolClass,
    add_class,
    drop_if_unused,
    existing_class,
    find_class,
    in_order,
)
from models.people.players import IS_CURRENT_PUPIL, Player, existing_player
from models.school import change_school
from text.messages import _

_CLASS_IDS = (
    select(ClassPupil.class_id).filter_by(player_id=bindparam("id")).order_by(ClassPupil.class_id)
)


class ClassSummary(NamedTuple):
    id: int
    name: str
    pupils: int
    without_a_card: int  # nor any other way to sign in
    teachers: list[str]


def find_classes(which: ColumnElement[bool]) -> list[SchoolClass]:
    return in_order(db.session.scalars(select(SchoolClass).where(which)))


def summaries(classes: Sequence[SchoolClass]) -> list[ClassSummary]:
    ids = [each.id for each in classes]
    way_in = func.coalesce(Player.password_hash, Player.provider_subject)
    counting = select(ClassPupil.class_id, func.count(), func.count() - func.count(way_in))
    counting = counting.join(Player).where(IS_CURRENT_PUPIL, ClassPupil.class_id.in_(ids))
    counts = dict.fromkeys(ids, (0, 0))
    for class_id, pupils, without in db.session.execute(counting.group_by(ClassPupil.class_id)):
        counts[class_id] = (pupils, without)
    teaching = select(ClassTeacher.class_id, Player).join(Player).order_by(Player.username)
    teachers = defaultdict(list)
    for class_id, teacher in db.session.execute(teaching.where(ClassTeacher.class_id.in_(ids))):
        teachers[class_id].append(teacher.real_name)
    return [ClassSummary(c.id, c.name, *counts[c.id], teachers[c.id]) for c in classes]


def has_member(player_id: int) -> ColumnElement[bool]:
    """Of a class: they are in it, or teach it."""
    links = (
        select(link.class_id).filter_by(player_id=player_id) for link in (ClassPupil, ClassTeacher)
    )
    return SchoolClass.id.in_(next(links).union(*links))


def class_ids_of(pupil_id: int) -> tuple[int, ...]:
    return tuple(db.session.scalars(_CLASS_IDS, {"id": pupil_id}))


def is_in_class(class_id: int) -> ColumnElement[bool]:
    members = select(ClassPupil.player_id).filter_by(class_id=class_id)
    return Player.id.in_(members) & IS_CURRENT_PUPIL


def pupils_in(class_id: int, *only: ColumnElement[bool]) -> list[Player]:
    """By first name, as a teacher looks for them."""
    pupils = db.session.scalars(select(Player).where(is_in_class(class_id), *only))
    return sorted(pupils, key=lambda pupil: pupil.name_order)


def teachers_of(class_id: int) -> Sequence[Player]:
    teachers = select(Player).join(ClassTeacher).filter_by(class_id=class_id)
    return db.session.scalars(teachers.order_by(Player.username)).all()


def add_pupils(session: Session, class_id: int, pupil_ids: Collection[int]) -> None:
    """A pupil's first class is their form, which next year's list then moves them out of."""
    existing_class(session, class_id)
    is_in_none = ~exists().where(ClassPupil.player_id == Player.id)
    current = select(Player.id, is_in_none).where(Player.id.in_(pupil_ids), IS_CURRENT_PUPIL)
    found = session.execute(current)
    if rows := [
        {"class_id": class_id, "player_id": n, "is_form": is_first} for n, is_first in found
    ]:
        session.connection().execute(upsert(session, ClassPupil).on_conflict_do_nothing(), rows)


def remove_pupils(session: Session, class_id: int, pupil_ids: Collection[int]) -> None:
    of_the_class = delete(ClassPupil).filter_by(class_id=class_id)
    session.execute(of_the_class.where(ClassPupil.player_id.in_(pupil_ids)))


def set_form(session: Session, pupil_id: int, name: str | None) -> None:
    """They leave the form that they were in. A class of that name is made if there is none."""
    leaving = delete(ClassPupil).filter_by(player_id=pupil_id, is_form=True)
    old_ids = session.scalars(leaving.returning(ClassPupil.class_id)).all()
    if name:
        form = find_class(session, name) or add_class(session, name)
        session.merge(ClassPupil(class_id=form.id, player_id=pupil_id, is_form=True))
    drop_if_unused(session, old_ids)


def add_teacher(session: Session, class_id: int, teacher_id: int) -> None:
    existing_class(session, class_id)
    if not (teacher := existing_player(session, teacher_id)).is_staff:
        raise Rejected(
            _(
                "“%(username)s” is not a member of staff, so can't teach a class.",
                username=teacher.username,
            )
        )
    session.merge(ClassTeacher(class_id=class_id, player_id=teacher_id))


def remove_teacher(session: Session, class_id: int, teacher_id: int) -> None:
    session.execute(delete(ClassTeacher).filter_by(class_id=class_id, player_id=teacher_id))
    change_school(session)  # they may have one of its desks open


def leave_every_class(session: Session, player_id: int) -> None:
    for link in (ClassPupil, ClassTeacher):
        session.execute(delete(link).filter_by(player_id=player_id))
