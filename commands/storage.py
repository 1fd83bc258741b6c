"""The database, for a command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from commands.quick_start import loading_for_good


@contextmanager
def storage() -> Iterator[Callable[..., Any]]:
    """Failures inside become one line and a non-zero exit. It gives a `write` that is audited."""
    with loading_for_good():
        from sqlalchemy.exc import OperationalError

        from installation.storage_app import create_storage_app
        from models.audit import StaffAction, audit
        from models.database import Rejected, write

    def audited(action: str, change: Callable[..., Any], *arguments: Any) -> Any:
        def change_and_log(session: Any) -> Any:
            audit(session, StaffAction(None, f"{action}, on the command line"))
            return change(session, *arguments)

        return write(change_and_log)

    try:
        app = create_storage_app()
        with app.app_context():
            yield audited
        app.extensions["writer"].checkpoint()
    except Rejected as error:
        raise click.ClickException(str(error)) from None
    except OperationalError as error:
        raise click.ClickException(
            f"The database failed: {str(error.orig).splitlines()[0]}."
        ) from None
