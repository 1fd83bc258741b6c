"""The details of an account that staff can set."""

from wtforms import BooleanField, SelectField, StringField
from wtforms.validators import Length, Optional, Regexp

from blueprints.access import me
from blueprints.forms import Form, tidied
from models.houses import all_houses
from models.players import Player, Rank
from school.rosters.records import LONGEST_CLASS, LONGEST_EMAIL, LONGEST_NAME
from school.rosters.values import read_class

ROLES = (Rank.PUPIL, Rank.MODERATOR, Rank.ADMIN)


class PersonForm(Form):
    given_name = StringField("First name", [Length(max=LONGEST_NAME)], filters=[tidied])
    family_name = StringField("Last name", [Length(max=LONGEST_NAME)], filters=[tidied])
    # Spelled as an import spells it, or saving would move a pupil from "Robins" to another class.
    class_name = StringField("Class", [Length(max=LONGEST_CLASS)], filters=[tidied, read_class])
    house_id = SelectField(
        "House", coerce=lambda value: None if value in ("", None) else int(value)
    )
    email = StringField(
        "Email",
        [
            Optional(),
            Length(max=LONGEST_EMAIL),
            Regexp(r"[^@\s]+@[^@\s]+$", message="That isn't an address."),
        ],
        filters=[tidied, str.lower],
    )
    has_slower_pace = BooleanField("A slower pace in whack-a-mole")
    role = SelectField("Role", choices={each.value: each.value.capitalize() for each in ROLES})

    @classmethod
    def about(cls, person: Player | None) -> "PersonForm":
        """A moderator can make and change only pupils."""
        form = cls(obj=person, role=Rank.PUPIL)
        form.house_id.choices = {"": "None", **{str(each.id): each.name for each in all_houses()}}
        if not me().is_admin:
            form.role.choices = {Rank.PUPIL.value: "Pupil"}
        return form

    def columns(self) -> dict[str, object]:
        texts = ("given_name", "family_name", "class_name", "email")
        columns = {name: self[name].data or None for name in texts}
        columns["has_slower_pace"] = self.has_slower_pace.data
        return {**columns, "house_id": self.house_id.data, "role": Rank(self.role.data)}
