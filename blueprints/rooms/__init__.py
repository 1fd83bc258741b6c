"""A room's pages and connections, which are the same for every game."""

from flask import Blueprint

from blueprints.rooms import live, pages

blueprint = Blueprint("rooms", __name__, url_prefix="/rooms/<code>")
blueprint.register_blueprint(pages.blueprint)
blueprint.register_blueprint(live.blueprint)
