"""The groups that the staff pages are in."""

from typing import NamedTuple

from flask import request

from blueprints.shared.access import Who, me, route_permission
from text.messages import _, pgettext


class StaffPage(NamedTuple):
    title: str
    endpoint: str


class Group(NamedTuple):
    title: str
    icon: str
    pages: tuple[StaffPage, ...]
    others: tuple[str, ...] = ()  # blueprints whose pages belong here, but have no link

    @property
    def is_current(self) -> bool:
        linked = (page.endpoint.rpartition(".")[0] for page in self.pages)
        return request.blueprint in (*linked, *self.others)


GROUPS = (
    Group(
        _("Teach"),
        "presentation",
        (
            StaffPage(_("My classes"), "admin.classes.mine"),
            StaffPage(_("Rooms"), "admin.rooms.live_rooms"),
            StaffPage(_("Events"), "events.desk.every_event"),
            StaffPage(_("Sets"), "admin.sets.every_set"),
        ),
        (
            "admin.class_members",
            "admin.new_set",
            "admin.practice",
            "reports.staff",
            "events.pupils",
        ),
    ),
    Group(
        _("People"),
        "users",
        (
            StaffPage(_("Find people"), "admin.people.everyone"),
            StaffPage(pgettext("staff page", "Import"), "admin.roster.form"),
            StaffPage(_("Leavers"), "admin.leavers.everyone"),
        ),
        ("admin.cards", "admin.erasing"),
    ),
    Group(
        _("Points"),
        "trophy",
        (
            StaffPage(_("The ledger"), "admin.points.ledger"),
            StaffPage(_("Assembly"), "admin.assembly.set_up"),
            StaffPage(_("Terms"), "admin.terms.every_term"),
        ),
        ("moles",),
    ),
    Group(
        _("Safety"),
        "shield",
        (
            StaffPage(_("Cases"), "admin.cases.every_case"),
            StaffPage(_("Messages"), "admin.messages.search"),
            StaffPage(_("Audit log"), "admin.audit.log"),
            StaffPage(_("Safeguarding"), "admin.leads.edit"),
            StaffPage(_("Filter and hours"), "admin.safety.edit"),
        ),
    ),
    Group(
        _("Settings"),
        "settings",
        (
            StaffPage(_("School"), "admin.school.edit"),
            StaffPage(_("Games and Cup"), "admin.games.edit"),
            StaffPage(pgettext("staff page", "Sign-in"), "admin.sign_in.overview"),
        ),
    ),
)


def staff_groups() -> list[Group]:
    """With only the pages that this person may open."""
    groups = (each._replace(pages=tuple(filter(_may_open, each.pages))) for each in GROUPS)
    return [each for each in groups if each.pages]


def _may_open(page: StaffPage) -> bool:
    permission = route_permission(page.endpoint)
    return bool(permission and permission.who is not Who.ADMIN) or me().is_admin
