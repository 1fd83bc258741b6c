"""The application factory."""

import os

from filelock import FileLock
from flask import Flask
from flask_migrate import Migrate
from htmx_flask import Htmx
from werkzeug.middleware.proxy_fix import ProxyFix

from blueprints import (
    access,
    admin,
    assets,
    auth,
    errors,
    leaderboard,
    lobby,
    operations,
    profile,
    provider,
    rooms,
    setup,
)
from blueprints.catalogue import CATALOGUE
from blueprints.dates import local_time
from installation import SOURCE, Installation, StartupError
from migrations.upgrade import upgrade_database
from models.database import connect, db
from models.serving import claim_right_to_serve
from realtime.directory import RoomDirectory
from realtime.websocket import SERVER_OPTIONS


def create_app(installation: Installation | None = None) -> Flask:
    app = create_storage_app(installation)
    app.config.update(
        MAX_CONTENT_LENGTH=256 * 1024,
        SESSION_COOKIE_NAME="housecup",
        SESSION_COOKIE_SAMESITE="Lax",
        SOCK_SERVER_OPTIONS=SERVER_OPTIONS,
        WTF_CSRF_SSL_STRICT=False,  # the token is enough, and scripts send no Referer
        WTF_CSRF_TIME_LIMIT=None,  # a page may stay open all day
    )
    app.jinja_options = {**app.jinja_options, "trim_blocks": True, "lstrip_blocks": True}
    app.session_interface = assets.SessionsExceptForAssets()
    app.add_template_filter(local_time)
    Htmx(app)
    access.init_app(app)
    provider.init_app(app)
    for part in (
        assets,
        errors,
        auth,
        provider,
        profile,
        setup,
        lobby,
        rooms,
        leaderboard,
        admin,
        operations,
    ):
        app.register_blueprint(part.blueprint)
    for front in CATALOGUE.values():
        app.register_blueprint(front.blueprint)
    app.extensions["rooms"] = _room_directory(app)
    if proxies := _proxies_in_front():
        app.wsgi_app = ProxyFix(app.wsgi_app, proxies, proxies, proxies)  # type: ignore[method-assign]
    return app


def _room_directory(app: Flask) -> RoomDirectory:
    installation: Installation = app.extensions["installation"]
    if installation.is_on_postgresql:
        right = claim_right_to_serve(
            installation.database_url, shares_rooms=bool(installation.redis_url)
        )
        if right is None:
            raise StartupError(
                "Another Housecup is serving this database. For several, give them all REDIS_URL."
            )
        app.extensions["right_to_serve"] = right
    parts = (
        app.extensions["writer"],
        {name: front.game for name, front in CATALOGUE.items()},
        {name: front.renderer(app) for name, front in CATALOGUE.items()},
    )
    if not installation.redis_url:
        return RoomDirectory(*parts)
    from realtime.cluster.directory import RedisUnreachable, SharedDirectory

    try:
        return SharedDirectory(installation.redis_url, *parts)
    except RedisUnreachable as error:
        raise StartupError(f"Redis cannot be reached at REDIS_URL: {error}") from None


def _proxies_in_front() -> int:
    count = os.environ.get("HOUSECUP_PROXIES") or "0"
    if not count.isdecimal():
        raise StartupError("HOUSECUP_PROXIES is how many proxies are in front, such as 1.")
    return int(count)


def create_storage_app(installation: Installation | None = None) -> Flask:
    """An up-to-date database and no pages, which is all that most commands need."""
    installation = installation or Installation.from_environment()
    app = Flask(__name__, static_folder=None)
    app.extensions["installation"] = installation
    writer = connect(app, installation.database_url)
    Migrate(app, db, directory=str(SOURCE / "migrations"), render_as_batch=True)
    # A command may be run while the server is starting for the first time.
    with FileLock(installation.folder / "starting.lock"):
        upgrade_database(writer)
        app.secret_key = installation.secret_key()
    return app
