"""The application factory."""

from functools import cache

from flask import Flask
from htmx_flask import Htmx
from werkzeug.middleware.proxy_fix import ProxyFix

from blueprints import (
    access,
    admin,
    assets,
    auth,
    class_rooms,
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
from installation import Installation, environment
from installation.environment import StartupError
from installation.storage_app import create_storage_app
from models.serving import claim_right_to_serve
from realtime.directory import RoomDirectory
from realtime.websocket import SERVER_OPTIONS

__all__ = ["create_app", "create_storage_app"]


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
    app.add_template_global(cache, "cached")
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
        class_rooms,
        rooms,
        leaderboard,
        admin,
        operations,
    ):
        app.register_blueprint(part.blueprint)
    for front in CATALOGUE.values():
        app.register_blueprint(front.blueprint)
    app.extensions["rooms"] = _room_directory(app)
    if proxies := environment.proxies():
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
        raise StartupError(
            f"Redis cannot be reached: {str(error).rstrip('.')}. "
            "Check REDIS_URL, and that Redis is running."
        ) from None
    except TypeError as error:  # redis passes on whatever follows the ? as arguments
        raise StartupError(f"Take the unknown option out of REDIS_URL: {error}.") from None
