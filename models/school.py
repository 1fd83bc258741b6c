"""The school: one row of its own settings, and its terms."""

from datetime import UTC, date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import JSON, String, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, utc_now

LONGEST_NAME = 60


class CupRule(NamedTuple):
    """How one game counts towards the House Cup."""

    weight: float = 1
    daily_cap: int = 500  # of one pupil's points, before the weight


class School(Base):
    __tablename__ = "school"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(LONGEST_NAME))
    time_zone: Mapped[str] = mapped_column(String(64))
    signup_is_open: Mapped[bool]
    # Both by game, so that a new game needs no migration.
    game_settings: Mapped[dict[str, dict[str, Any]]] = mapped_column(JSON, server_default="{}")
    cup_rules: Mapped[dict[str, dict[str, Any]]] = mapped_column(JSON, server_default="{}")

    def cup_rule(self, game: str) -> CupRule:
        return CupRule(**self.cup_rules.get(game, {}))

    def local(self, stored: datetime) -> datetime:
        return stored.replace(tzinfo=UTC).astimezone(ZoneInfo(self.time_zone))

    def today(self) -> date:
        return self.local(utc_now()).date()


class Term(Base):
    __tablename__ = "terms"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(LONGEST_NAME))


def the_school(session: Session | None = None) -> School:
    return (session or db.session).get_one(School, 1)


def current_term(session: Session) -> Term:
    return session.scalars(select(Term).order_by(Term.id.desc()).limit(1)).one()


def change_school(session: Session, /, **columns: Any) -> None:
    school = the_school(session)
    for name, value in columns.items():
        setattr(school, name, value)
