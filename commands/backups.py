"""The commands `housecup backup` and `housecup restore`."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from commands.storage import storage
from installation.data_folder import DATABASE, OWN_FILES, RESTORING_LOCK, Installation, sqlite_url
from installation.environment import StartupError

if TYPE_CHECKING:
    from sqlalchemy import Engine


@contextmanager
def _scratch(near: Path) -> Iterator[Path]:
    """Beside its destination, so that it can be renamed into place. Only this user can read it."""
    try:
        with tempfile.TemporaryDirectory(dir=near.parent, prefix=".housecup-") as folder:
            yield Path(folder) / "copy.db"
    except OSError as error:
        raise click.ClickException(f"{near} cannot be written: {error.strerror}.") from None


def _engine(url: str) -> "Engine":
    """With no pool, so that a file is closed along with its connection."""
    from sqlalchemy import NullPool, create_engine

    return create_engine(url, poolclass=NullPool)


def _unused_name(folder: Path) -> Path:
    """A second restore must not overwrite what the first one set aside."""
    names = chain(["before-restore.db"], (f"before-restore-{n}.db" for n in count(2)))
    return next(folder / name for name in names if not (folder / name).exists())


def _back_up(file: Path) -> None:
    from sqlalchemy.exc import StatementError

    from installation.upgrade import upgrade_file
    from models.database.backup_checks import fault_in_values
    from models.database.backups import begin_consistent_read, copy_tables

    url = Installation.from_environment().database_url
    with _scratch(file) as copy:
        upgrade_file(copy)
        live, new = _engine(url), _engine(sqlite_url(copy))
        with live.connect() as source, new.begin() as target:
            begin_consistent_read(source)
            try:
                copy_tables(source, target)
            except (LookupError, TypeError, ValueError, StatementError):
                if source.dialect.name == "sqlite" and (fault := fault_in_values(source)):
                    raise click.ClickException(
                        f"The database in use cannot be backed up. {fault} "
                        f"To restore over it, stop the server and move {DATABASE} away first."
                    ) from None
                raise
        copy.chmod(0o600)
        copy.replace(file)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write a consistent copy of the database, even while serving."""
    with storage():
        folder = Installation.from_environment().folder
        if file.resolve() in (folder / name for name in OWN_FILES):
            raise click.ClickException("That is the server's own file. Choose another name.")
        _back_up(file)
    click.echo(f"Backed up to {click.format_filename(file)}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace everything with a backup. What was there is first backed up in the data folder."""
    from text.messages import _

    with storage() as audited:
        installation = Installation.from_environment()
        lock = installation.lock(RESTORING_LOCK, wait_seconds=1)
        if lock is None:
            raise click.ClickException("Another backup is being restored. Try again afterwards.")
        with closing(lock):
            before = _unused_name(installation.folder)
            with _scratch(before) as copy:
                shutil.copyfile(file, copy)
                try:
                    _check(copy, installation)
                    _back_up(before)
                    warnings = _what_it_undoes(copy, before)
                    _replace_everything(copy)
                except StartupError as error:
                    before.unlink(missing_ok=True)
                    raise click.ClickException(f"{file} cannot be restored. {error}") from None
        audited(_("Restored a backup"), lambda _session: None)
    click.echo(f"Restored {click.format_filename(file)}. What was there before is in {before}.")
    for warning in warnings:
        click.echo(f"Warning: {warning}")


def _what_it_undoes(copy: Path, before: Path) -> list[str]:

    from models.people.restored_accounts import undone_by_restoring

    old, new = _engine(sqlite_url(copy)), _engine(sqlite_url(before))
    with old.connect() as backup, new.connect() as replaced:
        undone = undone_by_restoring(backup, replaced)
    warnings = {
        "These accounts were erased or merged after the backup, and are back": undone.erased,
        "These accounts have the password and card that they had then": undone.passwords,
        "These accounts have the role that they had then": undone.roles,
        "These leavers can sign in again": undone.leavers,
    }
    return [f"{what}: {', '.join(names)}." for what, names in warnings.items() if names]


def _check(copy: Path, installation: Installation) -> None:

    from installation.upgrade import upgrade_file
    from models.database.backup_checks import fault_in_school, fault_in_values

    upgrade_file(copy, must_be_ours=True)
    with _engine(sqlite_url(copy)).connect() as source:
        fault = fault_in_values(source, for_postgresql=installation.is_on_postgresql)
        if fault := fault or fault_in_school(source):
            raise StartupError(fault)


def _replace_everything(copy: Path) -> None:
    from flask import current_app
    from sqlalchemy.exc import DataError, IntegrityError
    from sqlalchemy.orm import Session

    from models.database.backups import restore_tables

    def replace(session: Session) -> None:
        with _engine(sqlite_url(copy)).connect() as source:
            restore_tables(source, session.connection())

    try:
        current_app.extensions["writer"].run_restore(replace)
    except (DataError, IntegrityError) as error:
        raise StartupError(f"The database refused it: {str(error.orig).splitlines()[0]}.") from None
