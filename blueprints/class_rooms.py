"""Opening a class room."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow, me
from blueprints.auditing import Audited
from blueprints.catalogue import CATALOGUE, front_or_404
from blueprints.finding import directory
from blueprints.rooms.pages import page_of_room
from games.contract import Game, Occasion
from models.rooms import add_class_room
from realtime.parsing import at_a_slower_pace, describe_settings, settings_from_form
from realtime.refusals import Malformed
from realtime.room_rules import Door, SetDoor

blueprint = Blueprint("class_rooms", __name__)


def _class_game(name: str) -> type[Game[Any]]:
    game = front_or_404(name).game
    if game.is_solo:
        abort(400, f"{game.title} is played alone, so it has no rooms.")
    return game


@blueprint.get("/rooms/new/<game>")
@allow(Who.STAFF)
def room_form(game: str, problem: str | None = None) -> str:
    game_type = _class_game(game)
    settings = describe_settings(game_type.settings_type)
    return render_template(
        "lobby/new_room.html", game=game_type, settings=settings, problem=problem
    )


@blueprint.post("/rooms")
@allow(Who.STAFF)
def open_class_room() -> ResponseReturnValue:
    game = _class_game(request.form.get("game", ""))
    try:
        settings = settings_from_form(game.settings_type, request.form)
        settings = CATALOGUE[game.name].with_form_extras(settings)
    except Malformed as problem:
        return room_form(game.name, str(problem)), 400
    if _is_ticked("slower"):
        settings = at_a_slower_pace(game, settings)
    door = Door().after(SetDoor(guests=_is_ticked("guests"), listed=_is_ticked("listed")))
    snapshot = directory().new_snapshot(game.name, settings, Occasion.CLASS, door)
    opening = Audited(f"Opened a class room for {game.title}")
    record = opening.write(add_class_room, game.name, snapshot, me().id, door.is_listed)
    return redirect(page_of_room(record))


def _is_ticked(field: str) -> bool:
    return request.form.get(field, "").lower() in ("1", "on", "true", "y", "yes")
