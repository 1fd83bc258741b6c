"""The routes for signing up, signing in with a password or a card, and signing out."""

import re

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from blueprints.accounts.password_check import TooManyTries, check_password
from blueprints.shared.access import Who, allow
from blueprints.shared.forms import AccountForm
from blueprints.shared.sessions import sign_in_as, sign_out
from models.database import Rejected, db, write
from models.people.cards import player_with_card
from models.people.houses import all_houses
from models.people.nicknames import random_nickname
from models.people.passwords import hash_password
from models.people.sign_ups import sign_up
from models.school import the_school
from text.messages import _

blueprint = Blueprint("sign_in", __name__)


class LoginForm(AccountForm):
    unlock_code = StringField(_("Unlock code"))


class SignupForm(AccountForm):
    house = StringField(_("Your house"))


@blueprint.route("/login", methods=["GET", "POST"])
@allow(Who.ANYONE, repeatable=True)
def login() -> ResponseReturnValue:
    form = LoginForm()
    if form.validate_on_submit():
        try:
            typed = (form[name].data or "" for name in ("username", "password", "unlock_code"))
            sign_in_as(player := check_password(*typed))
            return redirect(next_page(url_for("admin.classes.mine") if player.is_staff else "/"))
        except Rejected as reason:
            form.reject(reason)
            is_held_back = isinstance(reason, TooManyTries)
            page = render_template("accounts/login.html", form=form, is_held_back=is_held_back)
            return page, 429 if is_held_back else 401
    return render_template("accounts/login.html", form=form), form.status


@blueprint.route("/signup", methods=["GET", "POST"])
@allow(Who.ANYONE)
def signup() -> ResponseReturnValue:
    if not the_school().signup_is_open:
        abort(403, _("This school makes the accounts. Ask your teacher for yours."))
    form = SignupForm()
    if form.validate_on_submit():
        db.session.close()
        try:
            password_hash = hash_password(form.password.data or "")
            username, house = form.username.data or "", form.house.data
            sign_in_as(write(sign_up, username, password_hash, house, random_nickname))
            return redirect(next_page())
        except Rejected as reason:
            form.reject(reason)
    return render_template("accounts/signup.html", form=form, houses=all_houses()), form.status


@blueprint.route("/card/<token>", methods=["GET", "POST"])
@allow(Who.ANYONE, repeatable=True)
def card(token: str) -> ResponseReturnValue:
    """It takes a press, so that a link sent by somebody else cannot swap a pupil's account."""
    player = player_with_card(token) or abort(
        404, _("That card is out of date. Ask for a new one.")
    )
    if request.method == "GET":
        return render_template("accounts/card.html", player=player)
    sign_in_as(player)
    return redirect(url_for("lobby.home"))


@blueprint.post("/logout")
@allow(Who.ANYONE, repeatable=True)
def logout() -> ResponseReturnValue:
    sign_out()
    return redirect(url_for("lobby.home"))


def next_page(otherwise: str = "/") -> str:
    """Only a path on this site. Browsers read "//", "/\\" and a tab in between as another host."""
    wanted = request.args.get("next", "")
    return wanted if re.fullmatch(r"/(?!/)[\w/.?=&%+-]*", wanted) else otherwise
