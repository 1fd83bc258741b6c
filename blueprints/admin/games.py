"""The administrator's settings for the games and the House Cup."""

from typing import Annotated, Any

import msgspec
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from blueprints.access import Who, allow
from blueprints.auditing import Audited
from blueprints.catalogue import CATALOGUE
from models.school import change_school, the_school
from realtime.parsing import describe_settings, settings_from_form
from realtime.refusals import Malformed

blueprint = Blueprint("games", __name__)


class CupSettings(Struct):
    weight: Annotated[float, Meta(ge=0, le=100, title="Weight in the House Cup")]
    daily_cap: Annotated[
        int,
        Meta(
            ge=1,
            le=1_000_000,
            title="Most points a pupil adds to the Cup in a day",
            description="Before the weight. A new cap applies to points earned from now on.",
        ),
    ]


@blueprint.route("/games", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    school = the_school()
    stored: dict[str, dict[str, Struct]] = {
        "cup_rules": {name: CupSettings(*school.cup_rule(name)) for name in CATALOGUE},
        "game_settings": {
            name: front.school_settings()
            for name, front in CATALOGUE.items()
            if front.school_settings_type
        },
    }
    problem = None
    if request.method == "POST":
        try:
            Audited("Changed the games or the Cup").write(
                change_school, **{column: _as_posted(each) for column, each in stored.items()}
            )
            flash("Saved.")
            return redirect(url_for(".edit"))
        except Malformed as error:
            problem = str(error)
    page = render_template(
        "admin/games.html",
        groups=stored.values(),
        describe=describe_settings,
        problem=problem,
    )
    return page, 400 if problem else 200


def _as_posted(by_game: dict[str, Struct]) -> dict[str, Any]:
    """A field is named "<game>.<setting>". One that is left out keeps its value."""
    posted = {}
    for game, values in by_game.items():
        fields = {name: request.form.get(f"{game}.{name}", "") for name in values.__struct_fields__}
        posted[game] = msgspec.to_builtins(settings_from_form(type(values), fields, values))
    return posted
