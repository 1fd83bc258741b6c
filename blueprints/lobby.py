"""Finding a game: the home page, Play, Practise, and the rooms to watch."""

from contextlib import suppress
from functools import cache
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.local import LocalProxy

from blueprints.access import Who, allow, me, member, visitor
from blueprints.catalogue import CATALOGUE, front_or_404
from blueprints.finding import NO_SUCH_ROOM, directory, open_room, running
from blueprints.front import Front
from blueprints.guests import visitor_or_new_guest
from blueprints.pace import at_my_pace
from blueprints.room_lists import room_list
from blueprints.rooms.pages import check_opening_hours, page_of_room, take_seat
from games.contract import End, Occasion
from models.database import db, utc_now, write
from models.rooms import RoomKind, RoomRecord, ensure_sole_room, find_room, find_sole_room
from models.school import the_school
from realtime.match import ENGINE
from realtime.parsing import settings_from_form
from realtime.refusals import Ended
from realtime.room_rules import Door

blueprint = Blueprint("lobby", __name__)


@blueprint.app_context_processor
def for_every_page() -> dict[str, Any]:
    games = {name: front.game for name, front in CATALOGUE.items()}
    school = LocalProxy(cache(the_school))  # a game's pages do not need it
    return {"school": school, "games": games, "member": member()}


@blueprint.get("/")
@allow(Who.ANYONE)
def home() -> str:
    return render_template("lobby/home.html")


@blueprint.post("/join")
@allow(Who.ANYONE)
def join_by_code() -> ResponseReturnValue:
    code = request.form.get("code", "")
    if (record := find_room(code)) and not record.is_private:
        if (player := visitor()) and player.is_staff:
            return redirect(url_for("admin.rooms.desk", code=record.code))
        return take_seat(record)
    return render_template("lobby/home.html", code=code, problem=NO_SUCH_ROOM), 404


@blueprint.route("/play/<game>", methods=["GET", "POST"])
@allow(Who.MEMBER)
def play(game: str) -> ResponseReturnValue:
    """Signing in leads back here by GET, which seats nobody: it offers the game for one press."""
    front, was_pressed = front_or_404(game), request.method == "POST"
    if not front.game.is_solo:
        check_opening_hours()
        record = open_room(front.game)
        return take_seat(record) if was_pressed else redirect(page_of_room(record))
    if not was_pressed:
        return redirect(f"{front.blueprint.url_prefix}/")
    if request.form.get("afresh"):
        _end_my_last(RoomKind.SOLO, game)
    try:
        return take_seat(_own_game(front))
    except Ended:  # the last one was cut short by a restart, or has only just finished
        return take_seat(_own_game(front))


def _own_game(front: Front) -> RoomRecord:
    """The pupil chooses only what the school does not set."""
    base = front.school_settings()
    choices = {k: v for k, v in request.form.items() if k not in base.__struct_fields__}
    settings = settings_from_form(front.game.settings_type, choices, base)
    settings = at_my_pace(front.game, settings)
    snapshot = directory().new_snapshot(front.game.name, settings, Occasion.OPEN, Door())
    return write(ensure_sole_room, RoomKind.SOLO, front.game.name, me().id, snapshot)


@blueprint.post("/practice/<game>")
@allow(Who.ANYONE)
def practice(game: str) -> ResponseReturnValue:
    """Always from the beginning, so it takes the place of the last one."""
    game_type = front_or_404(game).game
    chosen = game_type.settings_type(**game_type.practice_settings)
    settings = settings_from_form(game_type.settings_type, request.form, chosen)
    settings = at_my_pace(game_type, settings)
    player = visitor_or_new_guest()
    _end_my_last(RoomKind.PRACTICE, game)
    snapshot = directory().new_snapshot(game, settings, Occasion.PRACTICE, Door())
    return take_seat(write(ensure_sole_room, RoomKind.PRACTICE, game, player.id, snapshot))


def _end_my_last(kind: RoomKind, game: str) -> None:
    if last := find_sole_room(db.session(), kind, game, me().id):
        with suppress(Ended):
            running(last).submit(ENGINE, End())


@blueprint.get("/watch")
@allow(Who.ANYONE)
def watch_list() -> str:
    for front in CATALOGUE.values():
        if not front.game.is_solo and the_school().is_open_at(utc_now()):
            open_room(front.game)
    return room_list("lobby/watch.html", listed_only=True)
