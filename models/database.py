"""The connection to the database, and the one thread that writes to it.

Building a statement costs more than running it. So those that every page or every game needs are
constants, with `bindparam` for what varies.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Engine, MetaData, create_engine, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import DeclarativeBase, Session

from models.threads import Threads

P = ParamSpec("P")
T = TypeVar("T")
Upsert = postgresql.Insert | sqlite.Insert

_WRITING_LOCK = 0x486F7500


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


class Writer:
    """Runs transactions one at a time on a real thread.

    A greenlet that waited for SQLite's lock would stall every room. Here only the caller waits.
    """

    def __init__(self, url: str) -> None:
        self._engine = create_engine(url, pool_size=1, **_options(url))
        self._is_shared = self._engine.dialect.name == "postgresql"
        _tune_sqlite(self._engine, locks_at_once=True)
        self._thread = Threads(1)

    def run(
        self, change: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One at a time across all processes, as on SQLite, so that a change can check first."""

        def in_turn(session: Session) -> T:
            if self._is_shared:
                session.execute(select(func.pg_advisory_xact_lock(_WRITING_LOCK)))
            return change(session, *args, **kwargs)

        return self.run_alongside(in_turn)

    def run_alongside(
        self, change: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For rooms, which are fenced by their epochs and must not queue behind other processes."""

        def transaction() -> T:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return change(session, *args, **kwargs)

        try:
            return self._thread.run(transaction)
        except DBAPIError as error:
            # A connection that was cut can be reported as almost anything.
            if error.connection_invalidated and not isinstance(error, OperationalError):
                raise OperationalError(None, None, error.orig or error) from None
            raise

    def checkpoint(self) -> None:
        """Before exiting, so that somebody who copies SQLite's main file alone gets everything."""

        def fold_log_in() -> None:
            with (
                suppress(sqlite3.Error, DBAPIError),
                closing(self._engine.raw_connection()) as link,
            ):
                link.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")

        if not self._is_shared:
            self._thread.run(fold_log_in)

    def close(self) -> None:
        self._thread.run(self._engine.dispose)
        self._thread.close()


def write(change: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `change` as one transaction, and return what it returns."""
    db.session.close()  # hold no connection while waiting, and read afresh afterwards
    writer: Writer = current_app.extensions["writer"]
    return writer.run(change, *args, **kwargs)


def upsert(session: Session, model: type[Base]) -> Upsert:
    """An INSERT that takes an ON CONFLICT clause. The same one each time, so it can be a key."""
    return _upsert(session.get_bind().dialect.name, model)


@cache
def _upsert(dialect: str, model: type[Base]) -> Upsert:
    return postgresql.insert(model) if dialect == "postgresql" else sqlite.insert(model)


def connect(app: Flask, url: str) -> Writer:
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {**_options(url), "isolation_level": "AUTOCOMMIT"}
    db.init_app(app)
    with app.app_context():
        _tune_sqlite(db.engine, locks_at_once=False)
    writer = app.extensions["writer"] = Writer(url)
    return writer


def _options(url: str) -> dict[str, Any]:
    options: dict[str, Any] = {"hide_parameters": True}  # or an error would log chat
    if url.startswith("postgresql"):
        # A process that freezes in a transaction must not keep its locks past its leases.
        limits = {"connect_timeout": 5, "options": "-c idle_in_transaction_session_timeout=3000"}
        options |= {"pool_pre_ping": True, "connect_args": limits}
    return options


def _tune_sqlite(engine: Engine, *, locks_at_once: bool) -> None:
    if engine.dialect.name != "sqlite":
        return

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: Any, _record: object) -> None:
        for pragma in ("busy_timeout = 15000", "journal_mode = WAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    if locks_at_once:
        # Otherwise another process could write between a transaction's check and its change.
        event.listen(engine, "begin", lambda link: link.exec_driver_sql("BEGIN IMMEDIATE"))
