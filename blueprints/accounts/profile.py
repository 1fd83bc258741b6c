"""A player's own page, /me, where they change their nickname, language and password."""

from collections.abc import Mapping

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user

from blueprints.accounts.password_check import TooManyTries, check_password
from blueprints.catalogue import CATALOGUE
from blueprints.shared.access import Who, allow, me
from models.database import Rejected, db, write
from models.people.accounts import change_player, set_password
from models.people.former_nicknames import rename
from models.people.nicknames import random_nickname
from models.people.passwords import hash_password
from models.people.players import find_player
from models.points.ledger import best_award
from models.points.rankings import Contest, place_of
from models.rewards.badges import badges_of
from models.rooms.saved_work import work_of_player
from text.languages import LANGUAGES
from text.messages import _
from text.reading import reader_language

blueprint = Blueprint("profile", __name__, url_prefix="/me")

MOST_WORK_SHOWN = 12


@blueprint.get("")
@allow(Who.MEMBER)
def page(password_problems: Mapping[str, str] | None = None) -> str:
    if session.pop("has_new_language", False):
        flash(_("Your language has been saved."))
    player = me()
    records = {
        name: {
            "place": place_of(player, Contest.of_game(name)),
            "best": best_award(player.id, name),
            **plugin.showcase(work_of_player(player.id, name, MOST_WORK_SHOWN)),
        }
        for name, plugin in CATALOGUE.items()
    }
    return render_template(
        "accounts/profile.html",
        records=records,
        won=badges_of(player.id),
        problems=password_problems or {},
    )


@blueprint.post("/nickname")
@allow(Who.MEMBER)
def new_nickname() -> ResponseReturnValue:
    write(rename, me().id, random_nickname, reader_language.get())
    return redirect(url_for(".page"))


@blueprint.post("/language")
@allow(Who.MEMBER, repeatable=True)
def choose_language() -> ResponseReturnValue:
    """An empty choice follows the browser, and then the school."""
    language = request.form.get("language")
    if language not in ("", *LANGUAGES):
        abort(400, _("Choose one of the languages on the list."))
    write(change_player, me().id, language=language or None)
    session["has_new_language"] = True  # a flash now would be in the old one
    return redirect(url_for(".page"))


@blueprint.post("/password")
@allow(Who.MEMBER)
def change_password() -> ResponseReturnValue:
    field = "old"
    try:
        username = check_password(me().username, request.form.get("old", "")).username
        field = "new"
        password_hash = hash_password(request.form.get("new", ""))
    except TooManyTries as reason:
        return page({field: str(reason)}), 429
    except Rejected as reason:
        return page({field: _("That isn't your password.") if field == "old" else str(reason)}), 400
    had_a_code = bool(me().card_hash) and not me().is_staff
    write(set_password, username, password_hash)
    login_user(find_player(db.session(), username))
    flash(_("Your password has been changed."))
    if had_a_code:
        flash(_("Your old card doesn't work now, and nor does its QR code. Use your new password."))
    return redirect(url_for(".page"))
