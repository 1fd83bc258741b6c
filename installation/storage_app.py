"""An application with an up-to-date database and no pages, which is all that most commands need.

It is apart from app.py so that those commands do not wait for the pages to be imported.
"""

import os
from contextlib import closing

from flask import Flask

from installation import SOURCE, STARTING_LOCK, Installation
from installation.environment import StartupError
from migrations.upgrade import upgrade_database
from models.database import connect, db
from models.schema import whole_schema

LONGEST_UPGRADE_SECONDS = 3600


def create_storage_app(installation: Installation | None = None) -> Flask:
    installation = installation or Installation.from_environment()
    app = Flask("app", root_path=str(SOURCE), instance_path=str(SOURCE), static_folder=None)
    app.extensions["installation"] = installation
    whole_schema()  # a command imports few models, whose keys may refer to any other
    writer = connect(app, installation.database_url)
    # A command may be run while the server is starting for the first time.
    lock = installation.lock(STARTING_LOCK, wait_seconds=LONGEST_UPGRADE_SECONDS)
    if lock is None:
        raise StartupError("Another Housecup has been starting for an hour. Stop it first.")
    with closing(lock):
        upgrade_database(installation, writer)
        app.secret_key = installation.secret_key()
    if os.environ.get("FLASK_RUN_FROM_CLI"):  # only `flask db` needs Alembic every time
        from flask_migrate import Migrate

        Migrate(app, db, directory=str(SOURCE / "migrations"), render_as_batch=True)
    return app
