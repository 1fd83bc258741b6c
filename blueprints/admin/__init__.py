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

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
for part in (rooms, logs, people, cards, roster, words, points, games, safety, school):
    blueprint.register_blueprint(part.blueprint)
