"""The database, for a command."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from installation import StartupError


@contextmanager
def storage() -> Iterator[None]:
    """Failures inside become one line and a non-zero exit."""
    from sqlalchemy.exc import OperationalError

    from app import create_storage_app
    from models.database import Rejected

    try:
        with create_storage_app().app_context():
            yield
    except (Rejected, StartupError) as error:
        raise click.ClickException(str(error)) from None
    except OperationalError as error:
        raise click.ClickException(f"The database failed: {error.orig}.") from None
