"""Passwords at sign-in: slowed by account, but less for a browser that has done it before."""

import secrets

from flask import Response, after_this_request, current_app, request, session
from itsdangerous import BadSignature, URLSafeSerializer

from models.database import Rejected, db, utc_now, write
from models.login_failures import account_key, forgive, take_try
from models.passwords import password_matches
from models.players import Player, find_player

KNOWN_COOKIE = "housecup_known"
MOST_KNOWN_ACCOUNTS = 40  # a trolley's Chromebook serves many
KNOWN_SECONDS = 365 * 24 * 3600


class TooManyTries(Rejected):
    pass


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(str(current_app.secret_key), salt=KNOWN_COOKIE)


def _known_browser() -> tuple[str, list[str]]:
    """This browser's name, and the accounts that it has signed in to."""
    try:
        browser, accounts = _signer().loads(request.cookies.get(KNOWN_COOKIE, ""))
    except BadSignature:
        return session.setdefault("browser", secrets.token_hex(8)), []
    return browser, accounts


def check_password(username: str, password: str) -> Player:
    account, (browser, known) = account_key(username), _known_browser()
    if not write(take_try, account, browser, account in known, utc_now()):
        raise TooManyTries("That's too many wrong tries. Wait a minute, or scan your card.")
    player = find_player(db.session(), username)
    db.session.close()  # a class signing in would otherwise hold every connection
    if not password_matches(player.password_hash if player else None, password) or player is None:
        raise Rejected("That username and password don't match. Check them and try again.")
    write(forgive, account, browser)

    @after_this_request
    def remember_browser(response: Response) -> Response:
        accounts = [*(each for each in known if each != account), account][-MOST_KNOWN_ACCOUNTS:]
        value = _signer().dumps([browser, accounts])
        response.set_cookie(
            KNOWN_COOKIE,
            value,
            KNOWN_SECONDS,
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response

    return player
