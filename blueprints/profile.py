"""A page of my own."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import login_user

from blueprints.access import Who, allow, me
from blueprints.catalogue import CATALOGUE
from blueprints.sign_in import check_password
from models.database import db, write
from models.keepsakes import keepsakes_of_player
from models.passwords import hash_password
from models.players import find_player, rename, set_password
from models.points import best_award
from models.rankings import Contest, place_of
from school.nicknames import random_nickname

blueprint = Blueprint("profile", __name__, url_prefix="/me")

LATEST_KEEPSAKES = 12


@blueprint.get("")
@allow(Who.MEMBER)
def page() -> str:
    player = me()
    records = {
        name: {
            "place": place_of(player, Contest.of_game(name)),
            "best": best_award(player.id, name),
            **front.showcase(keepsakes_of_player(player.id, name, LATEST_KEEPSAKES)),
        }
        for name, front in CATALOGUE.items()
    }
    return render_template("profile/page.html", records=records)


@blueprint.post("/nickname")
@allow(Who.MEMBER)
def new_nickname() -> ResponseReturnValue:
    write(rename, me().id, random_nickname)
    return redirect(url_for(".page"))


@blueprint.post("/password")
@allow(Who.MEMBER)
def change_password() -> ResponseReturnValue:
    username = check_password(me().username, request.form.get("old", "")).username
    write(set_password, username, hash_password(request.form.get("new", "")))
    login_user(find_player(db.session(), username))
    flash("Your password has been changed.")
    return redirect(url_for(".page"))
