"""The school: one row of its own settings."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db

LONGEST_NAME = 60


class School(Base):
    __tablename__ = "school"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(LONGEST_NAME))
    time_zone: Mapped[str] = mapped_column(String(64))
    signup_is_open: Mapped[bool]


def the_school() -> School:
    return db.session.get_one(School, 1)


def describe_school(session: Session, name: str, time_zone: str, signup_is_open: bool) -> None:
    school = session.get_one(School, 1)
    school.name, school.time_zone, school.signup_is_open = name, time_zone, signup_is_open
