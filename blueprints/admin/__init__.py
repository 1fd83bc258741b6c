"""The staff pages, under /admin. Each group of the navigation has a package."""

from flask import Blueprint

from blueprints.admin.navigation import staff_groups
from blueprints.admin.people import accounts, cards, erasing, leavers, roster
from blueprints.admin.points import assembly, ledger, terms
from blueprints.admin.safety import audit, cases, filter_and_hours, leads, messages
from blueprints.admin.settings import games, school, sign_in
from blueprints.admin.teaching import (
    class_members,
    classes,
    new_set,
    practice,
    rooms,
    set_questions,
    sets,
    words,
)
from importing.tables.rows import MOST_BYTES

_TEACHING = (classes, class_members, practice, rooms, sets, new_set, set_questions, words)
_PEOPLE = (accounts, cards, roster, leavers, erasing)
_POINTS = (ledger, terms, assembly)
_SAFETY = (cases, messages, audit, leads, filter_and_hours)
_SETTINGS = (school, games, sign_in)

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(MOST_FILE_BYTES=MOST_BYTES))
blueprint.add_app_template_global(staff_groups)
for part in (*_TEACHING, *_PEOPLE, *_POINTS, *_SAFETY, *_SETTINGS):
    blueprint.register_blueprint(part.blueprint)
