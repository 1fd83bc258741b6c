"""The form and the route with which a moderator opens a class room."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.catalogue import CATALOGUE, plugin_or_404
from blueprints.lobby.setups import (
    as_posted,
    at_the_pace,
    describe_setup,
    is_ticked,
    posted_settings,
)
from blueprints.rooms.pages import page_of_room
from blueprints.rooms.seating import actor_for
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.chosen_set import my_sets
from blueprints.shared.confirming import ask_first
from blueprints.shared.game_settings import describe_settings
from blueprints.shared.reach import class_called, classes_to_choose_from, i_moderate
from blueprints.shared.room_lookup import new_room, record_or_404, running
from games.contract import End, Game, Occasion
from models.people.classes import SchoolClass
from models.rooms.lessons import last_setup, live_lessons
from models.rooms.records import add_class_room, find_room
from realtime.refusals import Ended, Malformed
from realtime.rooms.door import Door, SetDoor
from text.messages import _, joined

blueprint = Blueprint("class_rooms", __name__)
blueprint.add_app_template_global(describe_setup)
blueprint.add_app_template_global(my_sets)


def _asked_class() -> SchoolClass | None:
    name = request.values.get("class", "").strip()
    return class_called(name) if name else None


@blueprint.get("/rooms/new/<game>")
@allow(Who.STAFF)
def room_form(game: str) -> str:
    """It is filled in for a `set`, or `like` a past room or, for a class, as it last was."""
    game_type, school_class = plugin_or_404(game).game, _asked_class()
    if "like" in request.args:
        setup = record_or_404(request.args["like"], game).setup
    else:
        setup = last_setup(me().id, game, school_class.id) if school_class else {}
    if "set" in request.args:
        style = request.args.get("style", "choose")
        setup = {"mode": "set", "set": request.args["set"], "style": style}
    return settings_form(game_type, school_class, setup)


def settings_form(
    game: type[Game[Any]],
    school_class: SchoolClass | None,
    chosen: Mapping[str, str],
    problem: str = "",
    *,
    is_event: bool = False,
) -> str:
    described = describe_settings(game.settings_type)
    return render_template(
        "lobby/new_room.html",
        game=game,
        settings=[
            each for each in described if not (is_event and each.name in game.event_settings)
        ],
        extra_fields=CATALOGUE[game.name].extra_fields,
        usual=CATALOGUE[game.name].usual_settings(),
        school_class=school_class,
        chosen=chosen,
        problem=problem,
        is_event=is_event,
        **classes_to_choose_from(),
    )


def _end_the_lesson_in_play(school_class: SchoolClass) -> None:
    """Or its pupils would wait in a room that their teacher has left. It asks first."""
    lesson = live_lessons().get(school_class.id)
    record = find_room(lesson.code) if lesson else None
    if record and record.players and i_moderate(record):
        names = {"name": school_class.name, "game": CATALOGUE[record.game].game.title}
        ask_first(
            _("Pupils of %(name)s are in %(game)s. End that first?", **names),
            [_("They keep what they have won, and the new game will be on their home pages.")],
            button=_("End it, and open the new game"),
            back=url_for("admin.rooms.desk", code=record.code),
        )
        with suppress(Ended):
            running(record).submit(actor_for(me(), record), End())


@blueprint.post("/rooms")
@allow(Who.STAFF)
def open_class_room() -> ResponseReturnValue:
    plugin, school_class = plugin_or_404(request.form.get("game", "")), _asked_class()
    game = plugin.game
    try:
        settings, setup = posted_settings(plugin)
    except Malformed as problem:
        return settings_form(game, school_class, as_posted(), str(problem)), 400
    settings, pace = at_the_pace(game, settings, is_slower=is_ticked("slower"))
    if school_class and is_ticked("replaces"):
        _end_the_lesson_in_play(school_class)
    door = Door().after(SetDoor(guests=is_ticked("guests"), listed=is_ticked("listed")))
    details: list[str] = [_("Class: %(name)s", name=school_class.name)] if school_class else []
    details += describe_setup(game.name, setup)
    opening = _("Opened a class room for %(game)s", game=game.title)
    record = Audited(opening, details=joined(details, "; ")).write(
        add_class_room,
        **new_room(game.name, settings, Occasion.CLASS, door, pace)._asdict(),
        host_id=me().id,
        is_listed=door.is_listed,
        class_id=school_class.id if school_class else None,
        setup=setup,
    )
    return redirect(page_of_room(record))
