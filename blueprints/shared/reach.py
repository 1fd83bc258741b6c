"""What the signed-in member of staff may see, for routes and templates."""

from flask import Flask, abort, g

from blueprints.shared.access import me, visitor
from models.database import db
from models.people.class_members import find_classes, has_member
from models.people.classes import SchoolClass, class_named
from models.people.players import Player
from models.people.reach import Reach
from models.rooms.records import RoomRecord, may_moderate
from text.messages import _

NOT_MY_PUPIL = _("That pupil isn't in one of your classes.")
NOT_MY_CLASS = _("That isn't one of your classes.")


def init_app(app: Flask) -> None:
    for function in (my_reach, i_manage, i_moderate):
        app.add_template_global(function)


def my_reach() -> Reach:
    if "reach" not in g:
        g.reach = Reach.of(me())
    reach: Reach = g.reach
    return reach


def i_manage(person: Player) -> bool:
    if person.is_staff or not my_reach().is_limited:
        return me().is_admin or not person.is_staff
    if "my_pupils" not in g:  # a list asks for every row
        g.my_pupils = my_reach().pupil_ids()
    return person.id in g.my_pupils


def i_moderate(room: RoomRecord) -> bool:
    player = visitor()
    if player is None or not player.is_staff:
        return False
    known: dict[int, bool] = g.setdefault("my_rooms", {})
    if room.id not in known:
        known[room.id] = may_moderate(my_reach(), room.id)
    return known[room.id]


def person_or_404(player_id: int) -> Player:
    person = db.session.get(Player, player_id) or abort(404, _("There is no such account."))
    if not i_manage(person):
        is_staff = person.is_staff
        abort(
            403,
            _("Only an administrator can manage a member of staff.") if is_staff else NOT_MY_PUPIL,
        )
    return person


def class_or_404(class_id: int) -> SchoolClass:
    found = db.session.get(SchoolClass, class_id) or abort(404, _("There is no such class."))
    return found if my_reach().has_class(class_id) else abort(403, NOT_MY_CLASS)


def class_called(name: str) -> SchoolClass:
    return class_or_404(class_named(db.session(), name).id)


def classes_to_choose_from() -> dict[str, list[SchoolClass]]:
    """For a form that offers my own classes first, and then the rest that I may see."""
    is_mine = has_member(me().id)
    return {
        "my_classes": find_classes(is_mine),
        "other_classes": find_classes(~is_mine & my_reach().covers_class()),
    }


def require_the_whole_school() -> None:
    if my_reach().is_limited:
        abort(403, _("Only staff who can see the whole school can change that."))
