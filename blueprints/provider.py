"""Signing in with Google or another OpenID Connect provider. It never makes an account."""

import os
from typing import Any, NamedTuple

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.flask_client import OAuth
from flask import Blueprint, Flask, abort, current_app, redirect, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user
from joserfc.errors import JoseError
from requests import RequestException

from blueprints.access import Who, allow
from blueprints.auth import next_page
from installation import StartupError
from models.database import write
from models.people import link_provider

blueprint = Blueprint("provider", __name__, url_prefix="/login/provider")

GOOGLE = "https://accounts.google.com"
UNREACHABLE = "The school's sign-in service can't be reached. Use your username and password."


class Provider(NamedTuple):
    name: str
    issuer: str
    domain: str
    client: Any


def init_app(app: Flask) -> None:
    names = ("CLIENT_ID", "CLIENT_SECRET", "DOMAIN")
    given = {name: os.environ.get(f"HOUSECUP_OIDC_{name}", "").strip() for name in names}
    provider = None
    if any(given.values()):
        if missing := [f"HOUSECUP_OIDC_{name}" for name in names if not given[name]]:
            raise StartupError(f"To sign in through a provider, also set {' and '.join(missing)}.")
        issuer = os.environ.get("HOUSECUP_OIDC_ISSUER", GOOGLE).rstrip("/")
        client = OAuth(app).register(
            "school",
            client_id=given["CLIENT_ID"],
            client_secret=given["CLIENT_SECRET"],
            server_metadata_url=f"{issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid email",
                "code_challenge_method": "S256",
                "default_timeout": 10,
            },
        )
        name = "Google" if issuer == GOOGLE else "my school account"
        provider = Provider(name, issuer, given["DOMAIN"].lower().lstrip("@"), client)
    app.extensions["provider"] = provider
    app.jinja_env.globals["provider_name"] = provider and provider.name


def _provider() -> Provider:
    provider: Provider | None = current_app.extensions["provider"]
    return provider or abort(404, "This school signs in with a username and password.")


@blueprint.get("")
@allow(Who.ANYONE)
def begin() -> ResponseReturnValue:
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
