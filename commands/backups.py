"""`housecup backup` and `housecup restore`."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

import click

from commands.storage import storage
from installation import OWN_FILES, Installation, sqlite_url
from installation.environment import StartupError


@contextmanager
def _scratch(near: Path) -> Iterator[Path]:
    """Beside its destination, so that it can be renamed into place. Only this user can read it."""
    try:
        with tempfile.TemporaryDirectory(dir=near.parent, prefix=".housecup-") as folder:
            yield Path(folder) / "copy.db"
    except OSError as error:
        raise click.ClickException(f"{near} cannot be written: {error.strerror}.") from None


def _unused_name(folder: Path) -> Path:
    """A second restore must not overwrite what the first one set aside."""
    names = chain(["before-restore.db"], (f"before-restore-{n}.db" for n in count(2)))
    return next(folder / name for name in names if not (folder / name).exists())


def _back_up(file: Path) -> None:
    from sqlalchemy import NullPool, create_engine

    from migrations.upgrade import upgrade_file
    from models.backups import begin_consistent_read, copy_tables

    url = Installation.from_environment().database_url
    with _scratch(file) as copy:
        upgrade_file(copy)
        live, new = (create_engine(u, poolclass=NullPool) for u in (url, sqlite_url(copy)))
        with live.connect() as source, new.begin() as target:
            begin_consistent_read(source)
            copy_tables(source, target)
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
    click.echo(f"Backed up to {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace everything with a backup. What was there is first backed up in the data folder."""
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.orm import Session

    from migrations.upgrade import upgrade_file
    from models.backups import restore_tables
    from models.database import write

    with storage() as audited:
        before = _unused_name(Installation.from_environment().folder)
        with _scratch(before) as copy:
            shutil.copyfile(file, copy)
            try:
                upgrade_file(copy, must_be_ours=True)
            except StartupError as error:
                raise click.ClickException(f"{file} cannot be restored. {error}") from None
            _back_up(before)

            def replace_everything(session: Session) -> None:
                with create_engine(sqlite_url(copy), poolclass=NullPool).connect() as source:
                    restore_tables(source, session.connection())

            write(replace_everything)
        audited("Restored a backup", lambda _session: None)
    click.echo(f"Restored {file}. What was there before is in {before}.")
