"""The staff area."""

from flask import Blueprint

from blueprints.admin import games, rooms, school

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
for part in (rooms, school, games):
    blueprint.register_blueprint(part.blueprint)
