"""Bringing the database up to date at start."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from installation import StartupError
from models.database import Writer


def upgrade_database(writer: Writer) -> None:
    try:
        writer.run(_upgrade)
    except DatabaseError as error:
        raise StartupError(f"The database cannot be opened: {error.orig}.") from None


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
