"""The live rooms, as the Watch page and the staff area list them."""

import htmx_flask
from flask import render_template

from models.rooms import live_rooms


def room_list(template: str, *, listed_only: bool, **context: object) -> str:
    """A page that lists rooms, or only its list when htmx asks for a fresh one."""
    rooms = live_rooms(listed_only=listed_only)
    template = "rooms/list.html" if htmx_flask.request.htmx else template
    return render_template(template, rooms=rooms, for_staff=not listed_only, **context)
