"""Signing up, in and out."""

import re

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user, logout_user
from wtforms import StringField

from blueprints.access import Who, allow
from blueprints.forms import AccountForm
from blueprints.sign_in import TooManyTries, check_password
from models.cards import player_with_card
from models.database import Rejected, db, write
from models.houses import all_houses
from models.passwords import hash_password
from models.players import sign_up
from models.school import the_school
from school.nicknames import random_nickname

blueprint = Blueprint("auth", __name__)


class SignupForm(AccountForm):
    house = StringField("Your house")


@blueprint.route("/login", methods=["GET", "POST"])
@allow(Who.ANYONE)
def login() -> ResponseReturnValue:
    form = AccountForm()
    if form.validate_on_submit():
        try:
            login_user(check_password(form.username.data or "", form.password.data or ""))
            return redirect(next_page())
        except Rejected as reason:
            form.reject(reason)
            status = 429 if isinstance(reason, TooManyTries) else 401
            return render_template("auth/login.html", form=form), status
    return render_template("auth/login.html", form=form), form.status


@blueprint.route("/signup", methods=["GET", "POST"])
@allow(Who.ANYONE)
def signup() -> ResponseReturnValue:
    if not the_school().signup_is_open:
        abort(403, "This school makes the accounts. Ask your teacher for yours.")
    form = SignupForm()
    if form.validate_on_submit():
        db.session.close()
        try:
            password_hash = hash_password(form.password.data or "")
            username, house = form.username.data or "", form.house.data
            login_user(write(sign_up, username, password_hash, house, random_nickname))
            return redirect(next_page())
        except Rejected as reason:
            form.reject(reason)
    return render_template("auth/signup.html", form=form, houses=all_houses()), form.status


@blueprint.route("/card/<token>", methods=["GET", "POST"])
@allow(Who.ANYONE)
def card(token: str) -> ResponseReturnValue:
    """It takes a press, so that a link sent by somebody else cannot swap a pupil's account."""
    player = player_with_card(token) or abort(404, "That card is out of date. Ask for a new one.")
    if request.method == "GET":
        return render_template("auth/card.html", player=player)
    login_user(player)
    return redirect(url_for("lobby.home"))


@blueprint.post("/logout")
@allow(Who.ANYONE)
def logout() -> ResponseReturnValue:
    logout_user()
    return redirect(url_for("lobby.home"))


def next_page() -> str:
    """Only a path on this site. Browsers read "//", "/\\" and a tab in between as another host."""
    wanted = request.args.get("next", "")
    return wanted if re.fullmatch(r"/(?!/)[\w/.?=&%+-]*", wanted) else url_for("lobby.home")
