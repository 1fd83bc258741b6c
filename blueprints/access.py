"""Who may use each route, and the guards that every request passes.

A route states its permission with `allow`. One that does not is refused to everybody.
"""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, current_user
from flask_wtf import CSRFProtect
from werkzeug.routing import IntegerConverter

from blueprints.turnstile import Turnstile
from models.players import Player, player_for_session

RouteT = TypeVar("RouteT", bound=Callable[..., Any])

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Who(Enum):
    ANYONE = "anyone"
    SIGNED_IN = "signed in"  # guests too
    MEMBER = "member"
    STAFF = "staff"
    ADMIN = "admin"


class Permission(NamedTuple):
    who: Who
    is_page: bool
    most_bytes: int | None


def allow(
    who: Who, *, page: bool = True, most_bytes: int | None = None
) -> Callable[[RouteT], RouteT]:
    """A route that is not a page gives its errors as plain text, and never redirects to sign in."""

    def state(route: RouteT) -> RouteT:
        route.permission = Permission(who, page, most_bytes)  # type: ignore[attr-defined]
        return route

    return state


def route_permission() -> Permission | None:
    return getattr(current_app.view_functions.get(request.endpoint or ""), "permission", None)


def visitor() -> Player | None:
    return me() if current_user.is_authenticated else None


def member() -> Player | None:
    """A guest is signed in only to hold a seat, and to every other page is a stranger."""
    player = visitor()
    return None if player is None or player.is_guest else player


def me() -> Player:
    """The signed-in player, on a route that requires one."""
    return cast(Player, current_user._get_current_object())


def init_app(app: Flask) -> None:
    LoginManager(app).user_loader(player_for_session)
    app.url_map.converters["id"] = _IdConverter
    app.wsgi_app = Turnstile(app.wsgi_app)  # type: ignore[method-assign]
    app.before_request(_check_socket_origin)
    app.before_request(_check_permission)
    CSRFProtect(app)
    app.after_request(_add_security_headers)


class _IdConverter(IntegerConverter):
    regex = r"[0-9]{1,9}"  # anything longer overflows a database's integer


def _check_socket_origin() -> None:
    """A browser always sends Origin with a socket. A script need not, and borrows no cookies."""
    origin = request.headers.get("Origin")
    if origin is not None and request.url_rule and request.url_rule.websocket:
        try:
            is_ours = urlsplit(origin).netloc.lower() == request.host.lower()
        except ValueError:
            is_ours = False
        if not is_ours:
            abort(403, "That page belongs to another site.")


def _check_permission() -> ResponseReturnValue | None:
    if request.routing_exception:
        return None
    permission = route_permission()
    if permission is None:
        abort(403)
    if permission.who is Who.ANYONE:
        return None
    player = visitor()
    if player is None or (player.is_guest and permission.who is not Who.SIGNED_IN):
        if not permission.is_page:
            abort(401, "Sign in first.")
        back_to = request.full_path.rstrip("?") if _can_be_loaded() else None
        return redirect(url_for("auth.login", next=back_to))
    if permission.who is Who.STAFF and not player.is_staff:
        abort(403, "That is for teachers only.")
    if permission.who is Who.ADMIN and not player.is_admin:
        abort(403, "That is for the school's administrators only.")
    if permission.most_bytes:
        request.max_content_length = request.max_form_memory_size = permission.most_bytes
    return None


def _can_be_loaded() -> bool:
    return request.url_rule is not None and "GET" in (request.url_rule.methods or ())


def _add_security_headers(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    # Chromebooks are shared: Back must not show the last pupil's page.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
