"""Bringing the database up to date at start."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, inspect, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from installation import StartupError
from models.database import Writer


def upgrade_database(writer: Writer) -> None:
    try:
        writer.run(_upgrade)
    except DatabaseError as error:
        raise StartupError(
            f"The database cannot be opened: {str(error.orig).splitlines()[0]}."
        ) from None


def upgrade_file(path: Path, *, must_be_ours: bool = False) -> None:
    """An SQLite file that nothing else is using, such as a backup."""
    engine = create_engine(f"sqlite:///{path}", poolclass=NullPool)
    try:
        with Session(engine) as session, session.begin():
            if must_be_ours and not inspect(session.connection()).has_table("alembic_version"):
                raise StartupError("It is not a Housecup backup.")
            if session.scalar(text("PRAGMA quick_check")) != "ok":
                raise StartupError("It is damaged.")
            _upgrade(session)
    except DatabaseError as error:
        raise StartupError(f"It cannot be read: {error.orig}.") from None


def _upgrade(session: Session) -> None:
    config = Config(attributes={"connection": session.connection()})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(session.connection()).get_current_revision()
    if current is not None and current not in known:
        raise StartupError(
            "The database was made by a newer Housecup. Upgrade this one to open it."
        )
    if current != known[0]:
        command.upgrade(config, "head")
