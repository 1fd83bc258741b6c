"""Signing in with Google or another OpenID Connect provider. It never makes an account.

Authlib and what it brings are slow to import, so only a school that has a provider imports them.
"""

from typing import Any, NamedTuple

from flask import Blueprint, Flask, abort, current_app, redirect, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user

from blueprints.access import Who, allow
from blueprints.auth import next_page
from installation import environment
from installation.environment import GOOGLE
from models.database import write
from models.people import link_provider

blueprint = Blueprint("provider", __name__, url_prefix="/login/provider")

UNREACHABLE = "The school's sign-in service can't be reached. Use your username and password."


class Provider(NamedTuple):
    name: str
    issuer: str
    domain: str
    client: Any


def init_app(app: Flask) -> None:
    provider = None
    if settings := environment.provider():
        from authlib.integrations.flask_client import OAuth

        client = OAuth(app).register(
            "school",
            client_id=settings.client_id,
            client_secret=settings.client_secret,
            server_metadata_url=f"{settings.issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid email",
                "code_challenge_method": "S256",
                "default_timeout": 10,
            },
        )
        name = "Google" if settings.issuer == GOOGLE else "my school account"
        provider = Provider(name, settings.issuer, settings.domain, client)
    app.extensions["provider"] = provider
    app.jinja_env.globals["provider_name"] = provider and provider.name


def _provider() -> Provider:
    provider: Provider | None = current_app.extensions["provider"]
    return provider or abort(404, "This school signs in with a username and password.")


@blueprint.get("")
@allow(Who.ANYONE)
def begin() -> ResponseReturnValue:
    from authlib.common.errors import AuthlibBaseError
    from requests import RequestException

    provider = _provider()
    session["after_provider"] = next_page()
    try:
        response: ResponseReturnValue = provider.client.authorize_redirect(
            url_for(".finish", _external=True), hd=provider.domain, prompt="select_account"
        )
    except (RequestException, AuthlibBaseError):
        abort(502, UNREACHABLE)
    return response


@blueprint.get("/done")
@allow(Who.ANYONE)
def finish() -> ResponseReturnValue:
    from authlib.common.errors import AuthlibBaseError
    from joserfc.errors import JoseError
    from requests import RequestException

    provider = _provider()
    try:
        claims = provider.client.authorize_access_token().get("userinfo") or {}
    except RequestException:
        abort(502, UNREACHABLE)
    except (AuthlibBaseError, JoseError):
        abort(400, "That sign-in didn't finish. Start it again.")
    if not is_schools(claims, provider.issuer, provider.domain):
        abort(403, f"Use your school account: the one that ends in @{provider.domain}.")
    player = write(link_provider, f"{provider.issuer} {claims['sub']}", claims["email"].lower())
    if player is None:
        abort(403, "Your account isn't on a class list yet. Ask your teacher to add it.")
    login_user(player)
    return redirect(session.pop("after_provider", url_for("lobby.home")))


def is_schools(claims: dict[str, Any], issuer: str, domain: str) -> bool:
    """Anyone can make a Google account with any address; only `hd` says that the school runs it."""
    return (
        str(claims.get("email", "")).lower().endswith(f"@{domain}")
        and claims.get("email_verified") not in (False, "false")
        and str(claims.get("hd", "" if issuer == GOOGLE else domain)).lower() == domain
    )
