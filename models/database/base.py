"""The declarative base, the session that requests read through, and what queries share."""

from datetime import UTC, datetime, timedelta
from functools import cache

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ColumnElement, MetaData
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Mapped, Session

Upsert = postgresql.Insert | sqlite.Insert


class Base(DeclarativeBase):
    # SQLite can alter only the constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base)


class Rejected(Exception):
    """A change that cannot be made. The message is for the person who asked for it."""


def utc_now() -> datetime:
    """Stored times are UTC without a zone, which both databases return unchanged."""
    return datetime.now(UTC).replace(tzinfo=None)


def is_within(time: Mapped[datetime], span: timedelta) -> ColumnElement[bool]:
    """Of the latest span. A time in the future was stored before the clock was set back."""
    now = utc_now()
    return time.between(now - span, now)


def upsert(session: Session, model: type[Base]) -> Upsert:
    """An INSERT that takes an ON CONFLICT clause. The same one each time, so it can be a key."""
    return _upsert(session.get_bind().dialect.name, model)


@cache
def _upsert(dialect: str, model: type[Base]) -> Upsert:
    return postgresql.insert(model) if dialect == "postgresql" else sqlite.insert(model)
