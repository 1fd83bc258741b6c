"""The form for the details of an account that staff can set."""

from wtforms import BooleanField, SelectField, StringField
from wtforms.validators import Length, Optional, Regexp

from blueprints.shared.access import me
from blueprints.shared.forms import Form, tidied
from blueprints.shared.reach import my_reach
from blueprints.shared.stale_forms import Edit
from importing.rosters.records import LONGEST_EMAIL, LONGEST_NAME
from importing.rosters.values import read_class
from models.database import Rejected, db
from models.people import classes
from models.people.houses import all_houses
from models.people.players import Player, Rank
from models.safety.audit import ROLE_NAMES
from text.messages import _, pgettext

ROLES = {Rank.PUPIL: _("Pupil"), Rank.MODERATOR: _("Teacher (moderator)"), Rank.ADMIN: _("Admin")}

TEXTS = ("given_name", "family_name", "class_name", "email")
COLUMNS = (*TEXTS, "has_slower_pace", "house_id", "role")


def _as_spelled(class_name: str) -> str:
    """As the school has it or, for a new class, as an import would."""
    known = classes.find_class(db.session(), class_name) if class_name else None
    return known.name if known else read_class(class_name)


class PersonForm(Form):
    edit: Edit

    given_name = StringField(_("First name"), [Length(max=LONGEST_NAME)], filters=[tidied])
    family_name = StringField(_("Last name"), [Length(max=LONGEST_NAME)], filters=[tidied])
    class_name = StringField(
        _("Class"), [Length(max=classes.LONGEST_NAME)], filters=[tidied, _as_spelled]
    )
    house_id = SelectField(
        _("House"), coerce=lambda value: None if value in ("", None) else int(value)
    )
    email = StringField(
        _("Email"),
        [
            Optional(),
            Length(max=LONGEST_EMAIL),
            Regexp(r"[^@\s]+@[^@\s]+$", message=_("That isn't an address.")),
        ],
        filters=[tidied, str.lower],
    )
    has_slower_pace = BooleanField(_("A slower pace in whack-a-mole and in practice"))
    role = SelectField(_("Role"), choices={each.value: label for each, label in ROLES.items()})

    @classmethod
    def about(cls, person: Player | None, **options: object) -> "PersonForm":
        """A moderator can make and change only pupils."""
        form = cls(obj=person, role=Rank.PUPIL, **options)
        houses = {str(each.id): each.name for each in all_houses()}
        form.house_id.choices = {"": pgettext("house", "None"), **houses}
        if not me().is_admin:
            form.role.choices = {Rank.PUPIL.value: ROLES[Rank.PUPIL]}
        if person:
            stored = {name: getattr(person, name) for name in COLUMNS}
            form.edit = Edit(stored, {name: form[name].label.text for name in COLUMNS})
        return form

    def columns(self) -> dict[str, object]:
        columns = {name: self[name].data or None for name in TEXTS}
        columns["has_slower_pace"] = self.has_slower_pace.data
        return {**columns, "house_id": self.house_id.data, "role": Rank(self.role.data)}

    def check_class_is_mine(self) -> None:
        if my_reach().is_limited:
            chosen = classes.find_class(db.session(), self.class_name.data or "")
            if not (chosen and my_reach().has_class(chosen.id)):
                raise Rejected(_("Give one of your own classes. An administrator can choose any."))

    def describe(self, changes: dict[str, object]) -> str:
        houses = {each.id: each.name for each in all_houses()}
        return self.edit.describe(changes, {"house_id": houses, "role": ROLE_NAMES})
