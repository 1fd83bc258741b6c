"""The staff area."""

from flask import Blueprint

from blueprints.admin import (
    cards,
    games,
    logs,
    people,
    points,
    rooms,
    roster,
    safety,
    school,
    words,
)
from school.rosters.rows import MOST_BYTES

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(MOST_FILE_BYTES=MOST_BYTES))
for part in (rooms, logs, people, cards, roster, words, points, games, safety, school):
    blueprint.register_blueprint(part.blueprint)
