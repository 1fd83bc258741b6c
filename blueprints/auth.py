"""Signing up, in and out."""

import re

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user, logout_user
from wtforms import StringField

from blueprints.access import Who, allow
from blueprints.forms import AccountForm
from models.database import Rejected, db, write
from models.houses import all_houses
from models.passwords import hash_password, password_matches
from models.players import Rank, add_player, find_player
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
        player = find_player(db.session(), form.username.data or "")
        db.session.close()  # a class signing in would otherwise hold every connection
        if password_matches(player.password_hash if player else None, form.password.data or ""):
            login_user(player)
            return redirect(_next_page())
        form.reject("That username and password don't match. Check them and try again.")
        return render_template("auth/login.html", form=form), 401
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
            login_user(
                write(add_player, username, password_hash, Rank.PUPIL, house, random_nickname)
            )
            return redirect(_next_page())
        except Rejected as reason:
            form.reject(reason)
    return render_template("auth/signup.html", form=form, houses=all_houses()), form.status


@blueprint.post("/logout")
@allow(Who.ANYONE)
def logout() -> ResponseReturnValue:
    logout_user()
    return redirect(url_for("lobby.home"))


def _next_page() -> str:
    """Only a path on this site. Browsers read "//", "/\\" and a tab in between as another host."""
    wanted = request.args.get("next", "")
    return wanted if re.fullmatch(r"/(?!/)[\w/.?=&%+-]*", wanted) else url_for("lobby.home")
