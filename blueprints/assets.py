"""Static files, compressed, under an address that changes whenever any of them does.

The version is a folder rather than a query, so that a file's own relative links carry it too.
"""

import gzip
import hashlib
import mimetypes
from functools import cache

from flask import Blueprint, Flask, Response, abort, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin

from blueprints.access import Who, allow
from installation import SOURCE

blueprint = Blueprint("assets", __name__)

STATIC = SOURCE / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {"js": "text/javascript", "svg": "image/svg+xml", "woff2": "font/woff2"}


class SessionsExceptForAssets(SecureCookieSessionInterface):
    """Flask would add `Vary: Cookie`, and every sign-in would then empty the browser's cache."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure  # a Secure cookie would be thrown away on a school's plain HTTP

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if request.blueprint != blueprint.name:
            super().save_session(app, session, response)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name])


@blueprint.app_template_global()
def asset(name: str) -> str:
    """Unlike `url_for` it needs no request, which a room's fragments do not have."""
    return f"/static/{_version()}/{name}"


@blueprint.get("/static/<version>/<path:name>")
@allow(Who.ANYONE, page=False)
def file(version: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    mimetype = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
    response = Response(_files()[name], mimetype=mimetype or "text/plain")
    if request.accept_encodings["gzip"]:
        response.data = _compressed(name)
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    if version == _version():  # a page from before an upgrade gets today's file, uncached
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
